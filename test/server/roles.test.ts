import { expect, it } from "vitest";
import { parseSettings } from "../../app/settings-file.ts";
import { requireWithinLimit } from "../../domain/money-limit.ts";
import { Feeds } from "../../server/feeds.ts";
import { routeTable } from "../../server/routes/table.ts";
import { refusal, testServer } from "../support/http.ts";
import { signedIn } from "../support/staff.ts";

const limited = (agent) => testServer({ settings: { staff: { limits: { agent } } } });

async function awaitingApproval({ customer }) {
  const { ticketId, offer } = (await customer.chat("I want a refund for ORD-3306")).body;
  await customer.chat("yes", { ticketId });
  return { ticketId, offer };
}

it("logs the signed-in person's name whatever the request says, and the token's as it says", async () => {
  const server = await testServer();
  const maya = await signedIn(server, "Maya");
  const { ticketId } = (await server.customer.chat("I want to talk to a person")).body;
  const take = (who, body) => who.post(`/api/operator/tickets/${ticketId}/take`, body);
  expect((await take(maya, { operator: "Omar" })).body.operator).toBe("Maya");
  expect((await take(server.operator, { operator: "Omar" })).body.operator).toBe("Omar");
  expect((await take(maya)).body.operator).toBe("Maya");
  expect((await take(server.operator)).body.operator).toBe("Support");
});

it("refuses every route to the roles below its own, and says so in OpenAPI", async () => {
  const server = await testServer();
  const [agent, lead] = [await signedIn(server, "Ana"), await signedIn(server, "Lee", "lead")];
  const below = { lead: [agent], admin: [agent, lead] };
  const table = routeTable(server.desk, { keys: {}, feeds: new Feeds() });
  for (const { at, role } of table) {
    const [method, path] = at.split(" ");
    for (const who of below[role] ?? []) {
      expect(refusal(await who.send(path, { method })), at).toEqual([403, "forbidden"]);
    }
  }
  const { paths } = (await server.nobody.get("/openapi.json")).body;
  const roles = ["pause", "staff", "offers/{id}/settle", "offers/{id}/approve"].map(
    (path) => paths[`/api/operator/${path}`].post["x-role"],
  );
  expect(roles).toEqual(["lead", "admin", "lead", "agent"]);
  expect((await lead.post("/api/operator/pause", { paused: true })).body.pausedBy).toBe("Lee");
  expect((await agent.get("/api/tickets/x")).status).toBe(401);
});

it("leaves an approval above the limit to a colleague, by either route", async () => {
  const server = await limited({ USD: 1_000 });
  const [agent, lead] = [await signedIn(server, "Ana"), await signedIn(server, "Lee", "lead")];
  const { offer } = await awaitingApproval(server);
  for (const kind of ["offers", "refunds"]) {
    const refused = await agent.post(`/api/operator/${kind}/${offer.id}/approve`);
    expect(refusal(refused)).toEqual([403, "over_limit"]);
    expect(refused.body.error.message).toContain("your limit is $10.00");
  }
  expect(await server.desk.paid()).toEqual([]);
  const { body } = await lead.post(`/api/operator/offers/${offer.id}/approve`, { operator: "Ana" });
  expect([body.decidedBy, await server.desk.paid()]).toEqual(["Lee", [offer.amount]]);
});

it("lets anyone reject, whatever the amount", async () => {
  const server = await limited({ USD: 0 });
  const { offer } = await awaitingApproval(server);
  const agent = await signedIn(server, "Ana");
  expect((await agent.post(`/api/operator/offers/${offer.id}/reject`)).body.status).toBe(
    "rejected",
  );
});

it("counts refunds by hand on one charge together, and a repeated request once", async () => {
  const server = await limited({ USD: 1_000 });
  const agent = await signedIn(server, "Ana");
  const { ticketId } = (await server.customer.chat("Hello")).body;
  const refund = (amount, requestId) =>
    agent.post(`/api/operator/tickets/${ticketId}/refund`, {
      chargeId: "ch_3300",
      amount,
      requestId,
    });
  expect(refusal(await refund(1_001, "a"))).toEqual([403, "over_limit"]);
  expect([(await refund(600, "b")).status, (await refund(600, "b")).status]).toEqual([200, 200]);
  expect((await refund(401, "c")).body.error.message).toMatch(/With the \$6.00 .* \$10.01/);
  expect((await refund(400, "d")).status).toBe(200);
  expect(await server.desk.paid()).toEqual([600, 400]);
});

it("counts an approval with what staff gave on the charge, and says so in a quote", async () => {
  const server = await limited({ USD: 20_000 });
  const [agent, lead] = [await signedIn(server, "Ana"), await signedIn(server, "Lee", "lead")];
  const { ticketId } = (await server.customer.chat("Hello")).body;
  const post = (who, path, body) => who.post(`/api/operator/tickets/${ticketId}/${path}`, body);
  await post(agent, "refund", { chargeId: "ch_3306", amount: 10_000, requestId: "a" });
  const asked = { input: { ref: "ORD-3306", reason: "changed_mind" } };
  const quoted = async (who) => (await post(who, "actions/refund/quote", asked)).body.overLimit;
  expect([await quoted(agent), await quoted(lead)]).toEqual([
    expect.stringMatching(/With the \$100.00 .* \$249.00/),
    undefined,
  ]);

  const { offer } = await awaitingApproval(server);
  const approve = (who) => who.post(`/api/operator/offers/${offer.id}/approve`);
  expect([offer.amount, ...refusal(await approve(agent))]).toEqual([14_900, 403, "over_limit"]);
  await approve(lead);
  expect((await approve(agent)).body).toMatchObject({ decidedBy: "Lee", worth: 14_900 });
  expect(await server.desk.paid()).toEqual([10_000, 14_900]);
});

it.each([
  ["a refund at the limit", { amount: 100 }, true],
  ["goods sent for nothing", { amount: 0, cost: 101 }, false],
  ["a payment taken from the customer", { amount: 0, due: 101 }, false],
  ["a currency with no limit set", { amount: 1, currency: "EUR" }, false],
  ["an action with no money", { amount: 0, currency: "XXX" }, true],
])("weighs %s", (_, terms, allowed) => {
  const check = (limit) => () => requireWithinLimit(limit, { currency: "USD", ...terms });
  if (allowed) expect(check({ USD: 100 })).not.toThrow();
  else expect(check({ USD: 100 })).toThrow("Ask a colleague");
  expect(check(undefined)).not.toThrow();
});

it("reads limits from the settings, and names a wrong one", () => {
  const read = (limits) => parseSettings({ staff: { limits } }, "desk.yaml").staff.limits;
  expect(read({ agent: { eur: "500" }, lead: "Unlimited" })).toEqual({
    agent: { USD: 10_000, EUR: 500 },
    lead: "unlimited",
    admin: "unlimited",
  });
  expect(() => read({ agent: 500 })).toThrow(/staff.limits.agent.*USD: 10000/);
  expect(() => read({ agent: { USD: 49.5 } })).toThrow(/staff.limits.agent.*minor units/);
});
