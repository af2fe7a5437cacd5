import { expect, onTestFinished, test } from "vitest";
import { openDesk } from "./desk.js";
import { startScheme } from "./scheme.js";

test("points are read from the scheme, and spent only after a yes", async () => {
  const scheme = await startScheme();
  const desk = await openDesk(scheme.url);
  onTestFinished(() => desk.close().then(scheme.close));
  const caller = { customerId: "cus_demo" };
  const say = (message, ticketId?) => desk.customers.chat(caller, { message, ticketId });
  const balance = async () => (await say("What is my balance of loyalty points?")).reply;

  const { ticketId, offer } = await say("Please plant a tree for me");
  expect(offer?.kind).toBe("plant_tree");
  expect(await balance()).toContain("1240");
  expect((await say("yes", ticketId)).reply).toContain("500 points are spent");
  expect(await balance()).toContain("740");
});
