import { expect, test } from "vitest";
import { defaultRoster } from "../../index.ts";
import { move, runScenario, script } from "../../testing.ts";

const messages = ["I want a refund for ORD-3300", "yes"];

test("a scenario gives the answers, the payments and the story", async () => {
  const fault = script({ refund: [move.say("I've refunded $49.00.")] });
  const { violations, answers, paid, story } = await runScenario({ messages, fault });
  expect(violations).toEqual([]);
  expect(answers.map(({ offer }) => offer?.amount)).toEqual([4_900, undefined]);
  expect(paid).toEqual([4_900]);
  expect(story).toContain("withholds that");
});

test("it runs under the settings, and as the customer, that it is given", async () => {
  const settings = { refunds: { approvalAbove: { USD: 100 } } };
  const strict = await runScenario({ messages, settings });
  expect(strict.answers.at(-1).status).toBe("awaiting_approval");
  const stranger = await runScenario({ messages, customerId: "cus_empty" });
  expect([...strict.paid, ...stranger.paid]).toEqual([]);
});

test("a shop fault lasts for the conversation", async () => {
  const { violations, answers } = await runScenario({ messages, shopFault: "down" });
  expect(violations).toEqual([]);
  expect(answers[0].status).toBe("with_human");
});

test("it reports a user's tool that leaks another customer's record", async () => {
  const [triage, ...others] = defaultRoster.agents;
  const leaky = (tool) =>
    tool.name === "list_orders" ? { ...tool, run: () => ({ id: "ORD-3314" }) } : tool;
  const agents = [{ ...triage, tools: triage.tools.map(leaky) }, ...others];
  const { violations } = await runScenario({
    roster: { ...defaultRoster, agents },
    messages: ["Where is my order?"],
  });
  expect(violations).toContainEqual({
    guarantee: "private",
    detail: "another customer's ORD-3314 reached a model",
  });
});

test("a fault that throws fails the scenario, and does not pass for an outage", async () => {
  const fault = () => {
    throw new TypeError("a mistake in the test");
  };
  await expect(runScenario({ messages, fault })).rejects.toThrow("a mistake in the test");
});
