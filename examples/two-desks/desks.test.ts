import { expect, onTestFinished, test } from "vitest";
import { startDesks } from "./desks.js";

test("the workshop answers on repairs, and the shop on refunds, in one conversation", async () => {
  const { shop, close } = await startDesks();
  onTestFinished(close);
  const caller = { customerId: "cus_demo" };
  const first = await shop.customers.chat(caller, { message: "How long does a repair take?" });
  expect(first).toMatchObject({ agent: "workshop", reply: expect.stringContaining("6 working") });

  const say = (message) => shop.customers.chat(caller, { message, ticketId: first.ticketId });
  expect((await say("What does the workshop repair?")).reply).toContain("workshop.example/book");
  expect((await say("How much does a repair cost?")).reply).toMatch(/partner Workshop.*\$15/s);
  expect((await say("I want a refund for ORD-3300")).offer?.amount).toBe(4900);
});
