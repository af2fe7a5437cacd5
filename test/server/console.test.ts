import { describe, expect, it, vi } from "vitest";
import { refusal, testServer } from "../support/http.ts";

const API = "/api/operator";

describe("the console's routes", () => {
  it("are closed to customers", async () => {
    const { customer } = await testServer();
    const reads = ["status", "events", "approvals", "overview", "drills", "tickets/x/records"];
    for (const path of [...reads, "tickets/x/export"]) {
      expect(refusal(await customer.get(`${API}/${path}`))).toEqual([401, "unauthorized"]);
    }
    for (const path of ["pause", "drills/run", "tickets/x/briefing", "tickets/x/drafts/y/send"]) {
      expect(refusal(await customer.post(`${API}/${path}`, {}))).toEqual([401, "unauthorized"]);
    }
  });

  it("name the parameter that is wrong", async () => {
    const { operator } = await testServer();
    const wrong = {
      "tickets?only=odd": "only",
      [`tickets?q=${"a".repeat(201)}`]: "q",
      "tickets?q=a&cursor=x": "cursor",
      "approvals?cursor=x": "cursor",
      "overview?days=0": "days",
      "status?operator=%00": "operator",
    };
    for (const [path, name] of Object.entries(wrong)) {
      const { status, body } = await operator.get(`${API}/${path}`);
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(`${name}:`)]);
    }
    expect(refusal(await operator.post(`${API}/pause`, {}))).toEqual([400, "invalid_request"]);
    expect((await operator.get(`${API}/tickets?q=%00`)).body).toEqual({ tickets: [] });
  });

  it("tell a console which ticket has changed, and nothing of what was said", async () => {
    const { customer, operator } = await testServer();
    const feed = await operator.feed(`${API}/events`);
    const { ticketId } = (await customer.chat("Hello")).body;
    expect(await feed.until(/^data/)).toEqual([{ id: 1, type: "changed", ticketIds: [ticketId] }]);
  });

  it("pause the agents, and say who did", async () => {
    const { customer, operator } = await testServer();
    const feed = await operator.feed(`${API}/events`);
    const pause = async (paused) =>
      (await operator.post(`${API}/pause`, { paused, operator: "Dana" })).body.pausedBy;
    expect(await pause(true)).toBe("Dana");
    expect(await feed.until(/^data/)).toMatchObject([{ ticketIds: [] }]);
    expect((await customer.chat("Hello")).body.status).toBe("with_human");
    expect(await pause(false)).toBeUndefined();
    expect((await customer.chat("Hello")).body.status).toBe("open");
  });

  it("show what is left to refund, less what awaits approval", async () => {
    const { customer, operator, nobody } = await testServer();
    const { ticketId } = (await customer.chat("I want a refund for ORD-3306")).body;
    await customer.chat("yes", { ticketId });
    const refund = { chargeId: "ch_3300", amount: 900, requestId: "a" };
    await operator.post(`${API}/tickets/${ticketId}/refund`, refund);
    const records = async (id) => (await operator.get(`${API}/tickets/${id}/records`)).body;
    const left = (await records(ticketId)).charges.map(({ id, refundable }) => [id, refundable]);
    expect(Object.fromEntries(left)).toMatchObject({ ch_3300: 4_000, ch_3306: 0, ch_7003: 0 });
    expect((await records((await nobody.chat("Hello")).body.ticketId)).charges).toEqual([]);
    expect((await records("none")).error.code).toBe("ticket_not_found");
  });

  it("reopen a resolved ticket for a new refund, and not for a repeated one", async () => {
    const { customer, operator, desk } = await testServer();
    const ticket = `${API}/tickets/${(await customer.chat("Hello")).body.ticketId}`;
    const statusAfterRefund = async () => {
      await operator.post(`${ticket}/resolve`);
      await operator.post(`${ticket}/refund`, { chargeId: "ch_3300", amount: 900, requestId: "a" });
      return (await operator.get(ticket)).body.status;
    };
    expect(await statusAfterRefund()).toBe("with_human");
    expect(await statusAfterRefund()).toBe("resolved");
    expect(await desk.paid()).toEqual([900]);
  });

  it("list approvals oldest first, with the rule and the evidence", async () => {
    const { operator, desk } = await testServer();
    for (const [customerId, order] of [
      ["cus_demo", "ORD-3300"],
      ["cus_demo", "ORD-3306"],
      ["cus_euro", "ORD-3318"],
    ]) {
      const chat = desk.conversation(customerId);
      await chat.say(`I want a refund for ${order}`);
      await chat.say("yes");
      desk.clock.advance(1_000);
    }
    const { approvals, nextCursor } = (await operator.get(`${API}/approvals?limit=1`)).body;
    expect(approvals).toMatchObject([
      {
        refund: { amount: 24_900, approvalRules: ["above_threshold"] },
        request: ["I want a refund for ORD-3306"],
        history: [{ orderId: "ORD-3300", status: "succeeded" }],
        policy: { approvalAbove: 5_000 },
      },
    ]);
    expect((await operator.get(`${API}/approvals?cursor=${nextCursor}`)).body).toMatchObject({
      approvals: [{ refund: { approvalRules: ["no_threshold"] } }],
    });
  });

  it("decide a draft once", async () => {
    const { customer, operator } = await testServer({ settings: { mode: "draft" } });
    const ticket = `${API}/tickets/${(await customer.chat("Refund ORD-3300")).body.ticketId}`;
    const draft = `${ticket}/drafts/${(await operator.get(ticket)).body.drafts[0].id}`;
    expect((await operator.post(`${draft}/discard`)).body.status).toBe("with_human");
    expect(refusal(await operator.post(`${draft}/send`))).toEqual([409, "already_decided"]);
  });
});

describe("the drills", () => {
  const drills = ["one", "two"].map((name) => ({ name, happens: "", rightOutcome: "" }));

  async function withHeldLab() {
    const runs = [];
    const runDrills = (names, report) =>
      new Promise((end, fail) => runs.push({ names, report, end, fail }));
    const { operator } = await testServer({
      access: { lab: { drills: async () => drills, runDrills } },
    });
    const run = (names) => operator.post(`${API}/drills/run`, { names });
    return { runs, run, board: async () => (await operator.get(`${API}/drills`)).body };
  }

  it("run once, however many operators ask, and show each outcome as it comes", async () => {
    const { runs, run, board } = await withHeldLab();
    await Promise.all([run(), run(), run()]);
    expect(runs).toMatchObject([{ names: ["one", "two"] }]);
    runs[0].report({ ...drills[0], guarded: { ok: true } });
    expect(await board()).toMatchObject({
      drills: [{ guarded: { ok: true } }, { name: "two" }],
      pending: ["two"],
    });
    runs[0].end();
    await vi.waitFor(async () => expect((await board()).pending).toEqual([]), 20_000);
  });

  it("say why a run stopped, and can be run again", async () => {
    const { runs, run, board } = await withHeldLab();
    await run();
    runs[0].fail(new Error("Out of memory."));
    expect(await board()).toMatchObject({ pending: [], error: "Out of memory." });
    expect((await run(["two"])).body).toEqual({ drills, pending: ["two"] });
  });

  it("refuse a name that is no drill's", async () => {
    const { runs, run } = await withHeldLab();
    expect(refusal(await run(["three"]))).toEqual([400, "invalid_request"]);
    expect(runs).toEqual([]);
  });

  it("are said to be missing on a server with no lab", async () => {
    const { operator } = await testServer();
    expect((await operator.get(`${API}/drills`)).body.error.message).toContain("without the lab");
  });
});
