import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFile } from "../shop/scratch.ts";
import { fixture, replay } from "./program.ts";

const each = (names, difference) => names.split(" ").map((name) => [`${name}.json`, difference]);

/** The recordings in which the desk has changed on purpose, and what the replay must say of each. */
const CHANGED: Record<string, RegExp> = Object.fromEntries([
  // An offer says where the money goes, and whether the goods must come back.
  ...each("approved cancelled-order rejected", /now: .*The money goes back/),
  ...each("declined expired failed late-return paying pending succeeded", /now: .*You do not have/),
  ...each("spanish", /now: .*El dinero vuelve/),
  ...each("duplicate", /offer\.terms\.paidFor/),
  // An escalation says what was passed on.
  ...each("guest model-down operator-refund", /now: .*They can read our whole conversation/),
  // A worker's sources write dates as customers read them, and this finding has an ISO date.
  ...each("several-questions", /now: +claim_dropped: .*2026-05-01/),
  // A cancellation is logged as under way before the shop is called.
  ...each("subscription", /now: +offer_changed: .* is paying/),
]);

const NAMES = readdirSync(fixture("recordings"));
const read = (name) => readFileSync(fixture(`recordings/${name}`), "utf8");

/** What no change of wording may touch. */
function outcomeOf(log) {
  const all = (type) => log.filter((it) => it.type === type);
  return {
    written: all("message_received").map(({ text }) => text),
    offered: all("offer_made").map(({ offer }) => offer.terms.amount),
    ended: Object.fromEntries(all("offer_changed").map((it) => [it.offerId, it.change.status])),
    escalated: all("escalated").map(({ escalation }) => escalation.reason),
  };
}

test.each(NAMES)("%s replays exactly, or shows the change that was meant", async (name) => {
  const { difference = "none", events } = await replay(fixture(`recordings/${name}`));
  expect(difference).toMatch(CHANGED[name] ?? /^none$/);
  expect(outcomeOf(events)).toEqual(outcomeOf(JSON.parse(read(name)).events));
});

test("each recording that is listed as changed exists", () => {
  expect(NAMES).toEqual(expect.arrayContaining(Object.keys(CHANGED)));
});

test("under another policy a recording shows the difference, and can be updated", async () => {
  const recording = JSON.parse(read("declined.json"));
  recording.settings.refunds.windowDays = 1;
  const file = scratchFile("declined.json", JSON.stringify(recording));
  expect((await replay(file)).difference).toContain("offer_made");
  expect(await replay(file, true)).toMatchObject({ difference: undefined, missing: [] });
  expect((await replay(file)).difference).toBeUndefined();
});
