import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DEMO_SHOP } from "../../app/paths.ts";
import { client, refusal, testServer } from "../support/http.ts";

const DEMO = { defaultCustomer: "cus_demo", customerTokenSecret: undefined };

describe("the demo's routes", () => {
  it("let a visitor be any of its customers, and see inside that one's tickets only", async () => {
    const { url, nobody } = await testServer({ access: DEMO });
    const { customers, agents } = (await nobody.get("/api/demo")).body;
    expect(agents.map(({ name }) => name)).toEqual(["triage", "billing", "refund"]);
    const eva = client(url, customers.find(({ id }) => id === "cus_euro").token);
    const { ticketId, offer } = (await eva.chat("I want a refund for ORD-3318")).body;
    expect(offer.currency).toBe("EUR");

    const path = `/api/demo/tickets/${ticketId}`;
    const trace = (await eva.get(path)).body;
    expect(trace).toMatchObject({ owner: "refund", used: { hopsPerTurn: 1, bounces: 0 } });
    expect(trace.transfers[0].passed).toContain("order:ORD-3318");
    expect(trace.used.tokensPerTicket).toBeGreaterThan(0);
    expect(refusal(await nobody.get(path))).toEqual([404, "ticket_not_found"]);

    await eva.chat("I want to talk to a person", { ticketId });
    expect((await eva.get(path)).body).toMatchObject({
      escalatedFrom: "refund",
      used: { hopsPerTurn: 0, modelCallsPerTurn: 0 },
    });
  });

  it.each([
    ["no default customer", { access: { customerTokenSecret: undefined } }],
    ["a secret", { access: { defaultCustomer: "cus_demo" } }],
    ["a shop file", { access: DEMO, shop: JSON.parse(readFileSync(DEMO_SHOP, "utf8")) }],
  ])("do not exist with %s", async (_name, options) => {
    const { url, nobody } = await testServer(options);
    const { ticketId } = (await nobody.chat("Hello")).body;
    for (const path of ["/api/demo", `/api/demo/tickets/${ticketId}`]) {
      expect(refusal(await nobody.get(path))).toEqual([404, "not_found"]);
    }
    expect(refusal(await client(url, "demo:cus_euro").chat("Hello"))).toEqual([
      401,
      "invalid_token",
    ]);
    expect((await nobody.get("/api/chat/config")).body.demo).toBe(false);
  });
});
