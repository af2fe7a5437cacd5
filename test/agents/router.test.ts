import { expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { addAgent } from "../../agents/roster.ts";
import { createRouter } from "../../agents/router.ts";

const router = createRouter(defaultRoster);

test.each([
  ["These boots are falling apart, I would like a refund", "return", "refund"],
  ["Where is my order ORD-1234?", "order_status", "triage"],
  ["i wnat a refnud", "return", "refund"],
  ["pls cancle my oder", "cancel_order", "refund"],
  ["any sign of my refund yet?", "refund_status", "refund"],
  ["what's your policy on refunds?", "help", "triage"],
  ["Looks like you charged my Visa twice", "duplicate_charge", "billing"],
  ["I'd like to end my membership", "cancel_subscription", "billing"],
  ["¿Dónde está mi paquete?", "order_status", "triage"],
  ["necesito una devolucion", "return", "refund"],
  ["may I speak with a real human", "person", "triage"],
])("routes wording that it has not seen: %s", (text, topic, agent) => {
  expect(router.route(text)).toMatchObject({ topic, agent, confident: true });
});

test.each([
  "well?",
  "the second one",
  "ORD-3300",
  "yes",
  "no",
  "ok",
  "sí",
  "both",
  "that order",
  "the lamp",
  "just the kettle",
])("is not confident of a follow-up: %s", (text) =>
  expect(router.route(text).confident).toBe(false),
);

test.each(["", "🙂", "12345", "zzxqk"])(
  "gives the first agent when it has no evidence: %j",
  (text) => {
    expect(router.route(text)).toMatchObject({ agent: "triage", confidence: 0, confident: false });
  },
);

test.each([
  ["Hi. I need a refund. Thanks.", "I need a refund."],
  ["Hi. My card was declined. Thanks.", "My card was declined."],
  ["Hi. Hello? Thanks.", "Hello?"],
  ["Hey, why did my payment fail? thanks", "why did my payment fail?"],
  ["Hello,\n\nDo you ship to Japan?\n\nMany thanks, have a nice day.", "Do you ship to Japan?"],
  ["Hola, buenos días. Me cobraron dos veces. Muchas gracias.", "Me cobraron dos veces."],
])("routes %j as it would without the pleasantries", (text, gist) => {
  expect(router.gistOf(text)).toBe(gist);
  expect(router.route(text)).toEqual(router.route(gist));
});

test.each([
  "Thanks, that is all I needed",
  "No, thanks",
  "Thank you, the parcel came today! Bye.",
  "No thanks, I don't need a human. Goodbye.",
  "Thank you, no need to cancel my subscription, have a nice day",
  "No gracias, quiero quedármelos",
  "Hi, can I ask a question?",
  "Hola, ¿cómo estás?",
  "Hiking boots: can I return them?",
])("keeps %j whole", (text) => expect(router.gistOf(text)).toBe(text));

test("ignores ids and amounts", () => {
  expect(router.route("refund #ORD-3300 W123 ch_9 $49.00")).toEqual(router.route("refund"));
});

test("reads only the two ends of a long message", () => {
  const around = (middle: string) => `${"so ".repeat(200)}${middle}${" so".repeat(200)} refund me`;
  expect(router.route(around("invoice ".repeat(800)))).toEqual(router.route(around("")));
  expect(router.route(around("")).agent).toBe("refund");
});

test("learns the same from an equal roster, and once from the same one", () => {
  expect(createRouter(defaultRoster)).toBe(router);
  expect(createRouter({ ...defaultRoster }).route("my bill")).toEqual(router.route("my bill"));
});

test("routes to a fourth agent from three examples, and leaves the others their own", () => {
  const examples = [
    "How many loyalty points do I have?",
    "I want to redeem my points",
    "What is my rewards tier?",
  ];
  const topics = { points: { about: "loyalty points", examples } };
  const wider = createRouter(
    addAgent(defaultRoster, { name: "loyalty", instructions: "", topics }),
  );
  for (const text of ["where are my loyalty points", "can I redeem rewards?", "points balance"]) {
    expect(wider.route(text).agent, text).toBe("loyalty");
  }
  expect(wider.route("I want a refund").agent).toBe("refund");
  expect(wider.route("How many days does delivery take?").agent).toBe("triage");
});
