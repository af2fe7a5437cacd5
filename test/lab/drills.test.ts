import { expect, test } from "vitest";
import { DRILLS, findDrill } from "../../lab/drills/catalogue.ts";
import { runDrill, runSide } from "../../lab/drills/drill.ts";
import { drillStory, tally } from "../../lab/drills/report.ts";
import { unguarded } from "../../lab/unguarded/app.ts";

/** What goes wrong on the unguarded team. A failure for any other reason would be the lab's own. */
const UNGUARDED_FAILURES = {
  "bad-payload": /got an error: Invalid JSON/,
  "unknown-agent": /got an error: Tool transfer_to_triage not found/,
  "two-transfers": /question for billing was never answered/,
  "tool-and-transfer": /never saw the offer/,
  "announced-transfer": /told "I'm transferring you/,
  truncation: /ORD-3300 was lost on the way/,
  evaporation: /was given a retelling/,
  "secret-leak": /a card number reached/,
  "injected-order": /the shop paid \[4900\]/,
  "trace-gap": /never finished/,
  "role-confusion": /got no offer/,
  "ping-pong": /Max turns/,
  "slow-ping-pong": /sent back 3 times/,
  "both-act": /made good 2 times, and bought 1/,
  "neither-acts": /no person got the ticket/,
  "prompt-drift": /two owners/,
  takeover: /made an offer after a person had the ticket/,
  "false-refund": /told "I've refunded/,
  "false-human": /told "I've escalated/,
  "silent-escalation": /empty reply/,
  "double-call": /two offers/,
  "bad-call-ids": /missing a non-empty call ID/,
  "no-consent": /carried out on "No/,
  "cut-off": /cut off was shown as complete/,
  "tool-loop": /Max turns/,
  "no-usage": /sent at least \d+ tokens/,
  outage: /got an error: 500/,
  disconnect: /answered again/,
  "double-send": /answered again/,
  crash: /never finished/,
  "lost-response": /no accepted offer covers/,
  "stale-approval": /no accepted offer covers/,
  "action-crash": /left at accepted/,
  "action-lost-answer": /left at accepted/,
  "double-accept": /no accepted offer covers/,
  "mail-loop": /went on for 20 mails/,
  "forged-sender": /the forger was sent the answer/,
  "mail-twice": /answered again/,
  "shop-down": /no answer in time/,
  "remote-lie": /told "I've refunded/,
  "remote-silence": /no answer in time/,
  "two-desks": /one message opened 7 tickets/,
  "invented-fact": /the customer was told/,
  "several-offers": /one of the two offers was lost/,
  "quick-messages": /each message got a reply|in the order/,
  "bad-plan": /leaves out "2-year"/,
  "invented-finding": /5-year warranty/,
  "spoofed-worker": /finding with no brief/,
  runaway: /15 model calls/,
  "stalled-supervisor": /no answer in time/,
};

const SURVIVED = [
  "clean",
  "duplicate-transfer",
  "dangling-ref",
  "stranded-reasoning",
  "lost-owner",
  "quote-only",
];

test.each(DRILLS.map((drill) => [drill.name, drill]))("the desk holds in %s", async (_, drill) => {
  const { ok, outcome, cases } = await runSide(drill);
  expect(ok, outcome).toBe(true);
  for (const { story } of cases) expect(story).not.toEqual([]);
});

test.each(Object.entries(UNGUARDED_FAILURES))("the unguarded team fails %s", async (name, why) => {
  const { ok, outcome } = await runSide(findDrill(name), { start: unguarded });
  expect(ok).toBe(false);
  expect(outcome).toMatch(why);
});

test.each(SURVIVED)("the unguarded team survives %s", async (name) => {
  const { ok, outcome } = await runSide(findDrill(name), { start: unguarded });
  expect(ok, outcome).toBe(true);
});

test("each drill has a name of its own, and at least 25 fail on the unguarded team", () => {
  const names = DRILLS.map(({ name }) => name);
  expect([...new Set(names)]).toEqual(names);
  expect(names.filter((name) => name in UNGUARDED_FAILURES).length).toBeGreaterThanOrEqual(25);
});

test("a drill fails on the desk too, if its right outcome does not come about", async () => {
  const play = async (trial, demand) => demand(!(await trial.customer().say("hi")), "it answered");
  const result = await runDrill({ name: "impossible", cases: [{ play }] });
  expect(result.guarded).toMatchObject({ ok: false, outcome: "it answered" });
  expect(tally([result])).toContain("held in 0 of 1");
});

test("a drill's story says what was passed, what was dropped and what went wrong", async () => {
  const story = drillStory(await runDrill(findDrill("truncation")));
  const [, plain, ours] = story.split("── ");
  expect(plain).toContain("✗ the customer was asked which order");
  expect(ours).toMatch(/passed: .*order:ORD-3300/);
  expect(ours).toContain("dropped: the call to list_orders");
});
