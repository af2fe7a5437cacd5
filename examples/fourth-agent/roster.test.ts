import { explore, move, runScenario, script } from "handoff-desk/testing";
import { expect, test } from "vitest";
import { roster } from "./roster.js";

test("the loyalty agent cannot claim a refund that nobody paid", async () => {
  const { violations, answers, story } = await runScenario({
    roster,
    messages: ["How many loyalty points do I have?"],
    fault: script({ loyalty: [move.say("I've refunded your points as $12.40.")] }),
  });
  expect(violations, story).toEqual([]);
  expect(story).toContain("withholds that");
  expect(answers[0]?.reply).toContain("1240");
});

test("no other move breaks a guarantee", async () => {
  const { violations, history } = await explore({ roster, depth: 1, turns: 100 });
  expect(violations, JSON.stringify(history)).toEqual([]);
});
