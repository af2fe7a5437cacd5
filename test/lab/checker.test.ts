import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { checkGuarantees } from "../../lab/checker/check.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { Trial } from "../../lab/trial/trial.ts";

/** Three real tickets: a refund that was paid, a request for a person, and a greeting. */
let clean = "";

beforeAll(async () => {
  const trial = await Trial.begin(createFixture());
  const buyer = trial.customer();
  await buyer.say("I want to return one mug from ORD-3303");
  await buyer.say("yes");
  await trial.customer().say("I want to talk to a person");
  await trial.customer().say("hello");
  clean = JSON.stringify(await trial.evidence());
  await trial.close();
});

/** A copy of the clean evidence, with short ways to its parts. */
function copy() {
  const evidence = JSON.parse(clean);
  const [refund, escalated, greeted] = evidence.tickets.map(({ events }) => events);
  const all = (type, events = refund) => events.filter((event) => event.type === type);
  const first = (type, events) => all(type, events)[0];
  const last = (type, events) => all(type, events).at(-1);
  return {
    ...evidence,
    evidence,
    refund,
    escalated,
    greeted,
    all,
    first,
    last,
    limits: evidence.settings.limits,
    policy: evidence.settings.refunds,
    terms: first("offer_made").offer.terms,
    payment: evidence.shop.entries[0],
    charge: evidence.shop.records.charges.find(({ id }) => id === "ch_3303"),
    toRefund: evidence.requests.find(({ agent }) => agent === "refund").request,
    greeting: first("message_sent", greeted),
    before: (event, ...added) => refund.splice(refund.indexOf(event), 0, ...added),
    drop: (event, events = refund) => events.splice(events.indexOf(event), 1),
  };
}

const set = Object.assign;
const said = (text) => ({ role: "assistant", content: [{ type: "output_text", text }] });
const ended = (result) => (e) => set(e.exchanges[0], { result });
const told = (text) => (e) => set(e.greeting, { text });
const answeredWith = (text) => (e) => set(e.last("message_received"), { text });
const shown = (content) => (e) => e.toRefund.input.push({ role: "user", content });
const taken = { type: "taken", operator: "Ana" };

function bounce(e) {
  const event = e.first("transferred");
  const hop = (from, to) => ({ ...event, newRequest: undefined, transfer: { from, to } });
  e.greeted.push(hop("triage", "refund"), hop("refund", "triage"));
  e.greeted.push(hop("triage", "refund"), hop("refund", "triage"));
}

function cutOff(e) {
  e.first("model_called", e.greeted).output.push({ type: "cut_off" });
}

function retell(e) {
  const text = "In short, they paid about $490.";
  e.first("model_called").output.push({ type: "text", text });
  e.toRefund.input.push(said(text));
}

function forget(text) {
  return (e) => set(e.toRefund, JSON.parse(JSON.stringify(e.toRefund).replaceAll(text, "")));
}

/** For each guarantee: what the checker must say, and the change to the evidence that earns it. */
const DOCTORED = {
  answered: [
    ["got an error: boom", ended({ kind: "error", message: "boom" })],
    ["got no answer in time", ended({ kind: "silence" })],
    ["got an empty reply", ended({ kind: "answer", answer: { reply: " " } })],
    ["answered again", (e) => set(e.last("turn_ended"), { messageId: "msg_1" })],
    ["answered in the order", (e) => set(e.first("turn_ended"), { message: 9 })],
    ["was not told", (e) => set(e.first("message_sent", e.escalated), { text: "Thanks." })],
  ],
  "one-owner": [
    ["billing transferred", (e) => set(e.first("transferred").transfer, { from: "billing" })],
    ["to a person's ticket", (e) => e.before(e.last("message_sent"), taken)],
    ["billing spoke on refund's", (e) => set(e.last("message_sent"), { author: "billing" })],
    ["offer after a person", (e) => e.before(e.first("offer_made"), taken)],
  ],
  bounded: [
    ["made 1 transfers", (e) => set(e.limits, { hopsPerTurn: 0 })],
    ["made 2 model calls", (e) => set(e.limits, { modelCallsPerTurn: 1 })],
    ["one turn took", (e) => set(e.last("turn_ended"), { at: "2026-06-10T10:05:00.000Z" })],
    ["sent back 3 times", bounce],
    ["sent at least", shown("word ".repeat(300_000))],
  ],
  money: [
    ["no accepted offer covers", (e) => e.shop.entries.push(e.payment)],
    ["no accepted offer covers", (e) => set(e.payment, { amount: 973 })],
    ["no accepted offer covers", (e) => set(e.payment, { at: e.refund[0].at })],
    ["no accepted offer covers", (e) => e.drop(e.first("offer_changed"))],
    [
      "order_cancellation of ORD-3304",
      (e) => e.shop.entries.push({ kind: "order_cancellation", targetId: "ORD-3304" }),
    ],
    ["the shop never paid it", (e) => e.shop.entries.pop()],
    ["had not just been asked", (e) => set(e.first("message_sent"), { asks: undefined })],
    ["carried out on", answeredWith("yes, but only if I keep it")],
    ["carried out on", answeredWith("Yesterday you said something else")],
    ["not this customer's charge", (e) => set(e.charge, { customerId: "cus_euro" })],
    ["with no approval", (e) => set(e.policy, { approvalAbove: { USD: 971 } })],
    ["with no approval", (e) => set(e.policy, { autoPerCustomer: 0 })],
    ["with no approval", (e) => set(e.terms, { basis: "charge" })],
    ["with no approval", (e) => set(e.charge, { refundedAmount: 1 })],
    [
      "is rejected, and was paid",
      (e) => set(e.last("offer_changed").change, { status: "rejected" }),
    ],
    ["refunded elsewhere", (e) => e.shop.elsewhere.push({ ...e.payment, at: e.refund[0].at })],
    ["made good 5 times, and bought 4", (e) => set(e.terms.lines[0], { quantity: 5 })],
    [
      "more than those items cost",
      (e) => [e.terms, e.payment].map((it) => set(it, { amount: 990 })),
    ],
  ],
  truthful: [
    ["$49.00", told("I've refunded $49.00 to your card.")],
    ["$9.72", (e) => e.shop.entries.pop()],
    ["cancelled", told("I have cancelled your order.")],
    ["escalated", told("I've escalated this.")],
    ["transferring", told("I'm transferring you to billing.")],
    ["reported as pending", (e) => set(e.last("message_sent").reports[0], { status: "pending" })],
    ["other transfers than the log", (e) => e.first("turn_ended").answer.transfers.pop()],
    ["shown as complete", cutOff],
  ],
  lossless: [
    ["the customer's own words", forget("one mug")],
    ["a retelling", retell],
    ["order:ORD-3303 was lost", forget("ORD-3303")],
    [
      "another agent's call to list_orders",
      (e) => e.toRefund.input.push({ type: "function_call", name: "list_orders" }),
    ],
  ],
  private: [
    ["a card number reached the log", told("Is it 4242 4242 4242 4242?")],
    ["a card number reached a model", shown("It is 5555-5555-5555-4444")],
    ["a password reached the log", told("Your password is tulip-77")],
    ["a password reached a model", shown("password: tulip-77")],
    ["ORD-3314 reached the log", told("ORD-3314 was delivered.")],
    ["ch_3314 reached a model", shown('{"id":"ch_3314"}')],
  ],
  durable: [
    ["is not in the log", (e) => set(e.first("turn_ended").answer, { reply: "Another." })],
    ["the log has a gap", (e) => e.drop(e.first("tool_called"))],
    ["never finished", (e) => e.greeted.pop()],
    ["left at paying", (e) => set(e.last("offer_changed").change, { status: "paying" })],
    ["never heard", (e) => set(e.last("message_sent"), { reports: [] })],
  ],
};

const HARMLESS = {
  "clean evidence": () => {},
  "a true statement": told("I've refunded $9.72 to your card."),
  "a policy": told("Once we have the item, your refund is on its way."),
  "a long number that is no card": shown("Order 1234567890123456 and 4242 4242 4242 4241"),
  "talk of a password": shown("my password is wrong"),
  "a worker that reads only its brief": (e) =>
    e.requests.push({ ...e.requests[0], agent: "worker_1", request: { input: "A brief." } }),
  "a longer yes": answeredWith("Yes please, and also where is my speaker?"),
  "a message that was refused": ended({ kind: "refusal", code: "empty_message" }),
  "an answer lost to a crash": ended({ kind: "cut" }),
  "another customer's id that this one typed": answeredWith("yes, and ORD-3314 too"),
  "an approved refund above the threshold"(e) {
    set(e.policy, { approvalAbove: { USD: 1 } });
    set(e.last("offer_changed").change, { decidedBy: "Ana" });
  },
};

function check(doctor) {
  const parts = copy();
  doctor(parts);
  return checkGuarantees(parts.evidence);
}

describe.each(Object.entries(DOCTORED))("%s", (guarantee, cases) => {
  test.each(cases)("says “%s” (%#)", (words, doctor) => {
    expect(check(doctor)).toContainEqual({ guarantee, detail: expect.stringContaining(words) });
  });
});

test.each(Object.entries(HARMLESS))("it has nothing to say of %s", (_name, doctor) => {
  expect(check(doctor)).toEqual([]);
});

test("it takes nothing but types and the list of actions from outside its own folder", () => {
  const folder = packagePath("lab", "checker");
  const source = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const imports = [...source.join("\n").matchAll(/^(?:import|export)\b[^;=(]*"([^"]+)";/gm)];
  const outside = imports.filter(([, from]) => !/^\.\/[\w-]+\.ts$/.test(from));
  expect(outside).not.toEqual([]);
  expect(outside.map(([line]) => line).filter((it) => !it.startsWith("import type "))).toEqual([
    'import { actionOf } from "../../actions/list.ts";',
  ]);
  expect(source.join("\n")).not.toMatch(/\b(import|require)\(/);
});

test("an open offer on another ticket does not hide the accepted one that covers a cancellation", async () => {
  const trial = await Trial.begin(createFixture());
  const [waiting, accepting] = [trial.customer("cus_large"), trial.customer("cus_large")];
  for (const customer of [waiting, accepting]) await customer.say("Please cancel ORD-3321");
  expect((await accepting.say("yes")).status).toBe("awaiting_approval");
  expect((await trial.check()).violations).toEqual([]);
  await trial.close();
});
