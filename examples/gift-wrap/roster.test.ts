import { createDesk } from "handoff-desk";
import { explore, runScenario } from "handoff-desk/testing";
import { expect, test } from "vitest";
import { roster, warehouse } from "./roster.js";

const message = "Please gift-wrap ORD-3304";

test("an order is wrapped after a yes, and not before", async () => {
  warehouse.clear();
  const desk = await createDesk({ roster, databaseUrl: ":memory:" });
  const caller = { customerId: "cus_demo" };
  const { ticketId, offer } = await desk.customers.chat(caller, { message });
  expect([offer?.kind, warehouse.size]).toEqual(["gift_wrap", 0]);

  const { reply } = await desk.customers.chat(caller, { message: "yes", ticketId });
  expect(reply).toBe("ORD-3304 will be gift-wrapped.");
  expect([...warehouse.values()]).toEqual(["ORD-3304"]);
  await desk.close();
});

test("a lost answer breaks no guarantee, and a drill never reaches the warehouse", async () => {
  warehouse.clear();
  const messages = [message, "yes"];
  const { violations, story } = await runScenario({ roster, messages, shopFault: "lost_response" });
  expect(violations, story).toEqual([]);
  expect(story).toMatch(/no usable answer to performAction.*is succeeded/s);
  expect(warehouse.size).toBe(0);
});

test("no other move breaks a guarantee", async () => {
  const { violations, history } = await explore({ roster, depth: 1, turns: 100 });
  expect(violations, JSON.stringify(history)).toEqual([]);
});
