import { expect, test } from "vitest";
import { fold, offersToFinish, statusOf, withRefs } from "../../domain/ticket.ts";
import { changed, note, OPENED, offered, received, sent } from "../store/events.ts";

/** Each event's time is `t` and its place in the log. */
function ticketAfter(...bodies) {
  const events = [OPENED, ...bodies].map((body, n) => ({ ...body, seq: n + 1, at: `t${n + 1}` }));
  return fold("a", events);
}

const TAKEN = { type: "taken", operator: "Ana" };
const RELEASED = { type: "released", operator: "Ana", owner: "triage" };
const RESOLVED = { type: "resolved" };
const told = (status) => sent(1, { reports: [{ offerId: "o", status }] });

function transferred(from, to, fields = {}) {
  const transfer = { from, to, refs: [] };
  return { type: "transferred", transfer, dropped: { refs: [] }, bounce: false, ...fields };
}

test("a log without its beginning is refused", () => {
  expect(() => fold("a", [note("x")])).toThrow("lost its beginning");
});

test.each([
  ["open", [offered("o")]],
  ["awaiting_approval", [changed("o", "awaiting_approval")]],
  ["with_human", [changed("o", "awaiting_approval"), TAKEN]],
  ["open", [TAKEN, RELEASED]],
  ["resolved", [TAKEN, RESOLVED]],
  ["with_human", [RESOLVED, TAKEN]],
  ["open", [TAKEN, RESOLVED, { type: "reopened", owner: "triage" }]],
])("the status is %s (case %#)", (status, events) => {
  expect(statusOf(ticketAfter(...events))).toBe(status);
});

test.each([
  [["o"], [changed("o", "accepted")]],
  [["o"], [changed("o", "awaiting_approval")]],
  [[], [changed("o", "awaiting_approval"), told("awaiting_approval")]],
  [["o"], [changed("o", "pending"), told("pending")]],
  [["o"], [changed("o", "succeeded"), told("paying")]],
  [[], [changed("o", "succeeded"), told("succeeded")]],
  [[], [changed("o", "declined")]],
])("an offer is owed work until it rests and the customer knows: %j (case %#)", (ids, events) => {
  expect(offersToFinish(ticketAfter(offered("o"), ...events))).toEqual(ids);
});

test("news of an older offer leaves the open one open", () => {
  expect(ticketAfter(offered("new"), changed("old", "succeeded")).openOffers).toEqual(["new"]);
  expect(ticketAfter(offered("new"), changed("new", "accepted")).openOffers).toEqual([]);
});

test("a question stands until something else is said, or a person comes", () => {
  const asked = sent(1, { asks: { about: "person" } });
  expect(ticketAfter(asked, received(2)).question).toEqual({ about: "person", message: 1 });
  expect(ticketAfter(asked, sent(2)).question).toBeUndefined();
  expect(ticketAfter(asked, TAKEN).question).toBeUndefined();
});

test("the end of a turn answers its own message only, and resets the turn's caps", () => {
  const call = { type: "model_called", inputTokens: 7, outputTokens: 3 };
  const ticket = ticketAfter(received(1), received(2), call, { type: "turn_ended", message: 1 });
  expect(ticket).toMatchObject({ unanswered: [2], turn: { modelCalls: 0 }, tokens: 10 });
});

test("the wait for a person runs until an operator replies", () => {
  const replied = sent(2, { role: "operator" });
  expect(ticketAfter(TAKEN, received(1)).waitingSince).toBe("t2");
  expect(ticketAfter(TAKEN, received(1), replied).waitingSince).toBeUndefined();
  expect(ticketAfter(TAKEN, received(1), replied, received(3)).waitingSince).toBe("t5");
});

test("a takeover and a hand-back both count, so that a turn from before either has lost the ticket", () => {
  expect(ticketAfter(TAKEN, RELEASED)).toMatchObject({ owner: "triage", takeovers: 2 });
});

test.each([
  ["a plain reply", sent(1), 1],
  ["an offer", offered("o"), 0],
  ["a cited answer", sent(1, { citations: [{ ref: "article:refunds#window" }] }), 0],
  ["a new source", { type: "references_established", refs: ["order:A"] }, 0],
  ["a new request", transferred("triage", "refund", { newRequest: "refund" }), 0],
])("a bounce and then %s leaves the count right", (_, event, bounces) => {
  const bounced = transferred("billing", "triage", { bounce: true });
  expect(ticketAfter(bounced, event).request.bounces).toBe(bounces);
});

test("references are kept latest last, once each, and bounded", () => {
  expect(withRefs(["order:A", "order:B"], ["order:A", "order:A"])).toEqual(["order:B", "order:A"]);
  const many = Array.from({ length: 30 }, (_, n) => `order:${n}`);
  expect(withRefs([], many)).toEqual(many.slice(6));
});

test("the subject is the first message, never cut inside a character", () => {
  const { subject } = ticketAfter(received(1, `${"a".repeat(119)}😀`), received(2));
  expect(subject).toMatch(/^a{119}/);
  expect(subject.isWellFormed()).toBe(true);
});
