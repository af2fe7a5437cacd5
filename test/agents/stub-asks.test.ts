import { expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { asksIn } from "../../agents/models/stub/asks.ts";
import { createRouter } from "../../agents/router.ts";
import { account, startChat } from "./stub-chat.ts";

const topicsIn = (text) => asksIn(text, createRouter(defaultRoster)).map(({ topic }) => topic);

test.each([
  ["Tell me about refunds, the earbuds warranty and shipping", ["help", "help", "help"]],
  ["where is my order and how much do I owe", ["order_status", "invoice"]],
  ["Hi! Do you ship to Japan? Please cancel my subscription.", ["help", "cancel_subscription"]],
])("finds the parts of: %s", (text, topics) => {
  expect(topicsIn(text)).toEqual(topics);
});

test.each([
  "Return the lamp, the kettle and two mugs from ORD-3303",
  "I was charged twice, and I want a refund",
  "Where is my order? When will it arrive?",
  "ORD-3305 never arrived, I want my money back",
  "Why did my payment fail? What should I do?",
  "Hello, how are you? What is your return policy?",
])("takes as one request: %s", (text) => {
  expect(topicsIn(text)).toEqual([]);
});

test("does not say that a paused subscription renews", async () => {
  const subscriptions = [{ ...account.subscriptions[0], status: "paused" }];
  const chat = startChat({ account: { ...account, subscriptions } });
  const { reply } = await chat.say("When does my subscription renew?");
  expect(reply).toContain("paused");
  expect(reply).not.toContain("renews");
});
