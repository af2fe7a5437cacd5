import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFile } from "../shop/scratch.ts";
import { fixture, replay } from "./program.ts";

/** The recordings in which the desk has changed on purpose, and what the replay must say of each. */
const CHANGED: Record<string, RegExp> = {
  // The subscription is read again, so that the customer is told its true end.
  "subscription.json": /recorded: "cancelSubscription"\s+now: +"account"/,
};

const NAMES = readdirSync(fixture("recordings"));
const read = (name) => readFileSync(fixture(`recordings/${name}`), "utf8");

test.each(NAMES)("%s replays exactly, or shows the change that was meant", async (name) => {
  const { difference = "none", events } = await replay(fixture(`recordings/${name}`));
  expect(difference).toMatch(CHANGED[name] ?? /^none$/);
  const written = (log) =>
    log.filter(({ type }) => type === "message_received").map(({ text }) => text);
  expect(written(events)).toEqual(written(JSON.parse(read(name)).events));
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
