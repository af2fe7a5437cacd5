import { describe, expect, it } from "vitest";
import { heldModel, refusal, testServer } from "../support/http.ts";

const TICKETS = "/api/operator/tickets";
const REFUNDS = "/api/operator/refunds";

async function awaitingApproval() {
  const running = await testServer();
  const { ticketId, offer } = (await running.customer.chat("I want a refund for ORD-3306")).body;
  expect((await running.customer.chat("yes", { ticketId })).body.status).toBe("awaiting_approval");
  return { ...running, ticketId, id: offer.id };
}

describe("an operator", () => {
  it("finds an escalated ticket, takes it, replies, hands it back and resolves it", async () => {
    const { customer, operator } = await testServer();
    await customer.chat("Hello");
    const { ticketId } = (await customer.chat("I want to talk to a person")).body;
    const ticket = `${TICKETS}/${ticketId}`;
    expect((await operator.get(`${TICKETS}?status=with_human`)).body.tickets).toMatchObject([
      { id: ticketId, escalation: { reason: "customer_request" } },
    ]);

    const act = async (action, text) =>
      (await operator.post(`${ticket}/${action}`, { operator: "Dana", text })).body;
    expect(await act("take")).toMatchObject({ agent: "human", operator: "Dana" });
    await act("reply", "How can I help?");
    await act("note", "Has called twice");
    expect(await act("release")).toMatchObject({ agent: "triage", status: "open" });
    expect(await act("resolve")).toMatchObject({ status: "resolved" });

    const seen = (await customer.get(`/api/tickets/${ticketId}`)).body;
    expect(seen.messages).toContainEqual(
      expect.objectContaining({ role: "operator", text: "How can I help?" }),
    );
    expect(JSON.stringify(seen)).not.toContain("Has called twice");
    expect(JSON.stringify((await operator.get(ticket)).body.events)).toContain("Has called twice");
    expect((await customer.chat("Hello", { ticketId })).body.status).toBe("open");
  });

  it("takes a ticket mid-turn, and the agent's offer is dropped", async () => {
    const model = heldModel();
    const { customer, operator } = await testServer({ model });
    const answer = customer.chat("I want a refund for ORD-3300");
    await model.asked;
    const [{ id }] = (await operator.get(TICKETS)).body.tickets;
    await operator.post(`${TICKETS}/${id}/take`);
    model.release();
    const { status, body } = await answer;
    expect([status, body.status, body.offer]).toEqual([200, "with_human", undefined]);
  });

  it("pages through the queue", async () => {
    const { customer, operator } = await testServer();
    const answers = await Promise.all([1, 2, 3].map(() => customer.chat("Hello")));
    const one = (await operator.get(`${TICKETS}?limit=2`)).body;
    const two = (await operator.get(`${TICKETS}?limit=2&cursor=${one.nextCursor}`)).body;
    const ids = [...one.tickets, ...two.tickets].map(({ id }) => id);
    expect(ids.sort()).toEqual(answers.map(({ body }) => body.ticketId).sort());
    expect(two.nextCursor).toBeUndefined();
  });

  it("approves a refund, which is paid once and holds its ticket open until then", async () => {
    const { operator, desk, ticketId, id } = await awaitingApproval();
    const listed = async (query) => (await operator.get(`${REFUNDS}?${query}`)).body.refunds;
    expect(await listed("customerId=&status=awaiting_approval")).toMatchObject([
      {
        id,
        ticketId,
        customerId: "cus_demo",
        chargeId: "ch_3306",
        amount: 24_900,
        currency: "USD",
      },
    ]);
    expect(await listed("customerId=cus_empty")).toEqual([]);
    expect(refusal(await operator.post(`${TICKETS}/${ticketId}/resolve`))).toEqual([
      409,
      "unfinished_money",
    ]);

    const approve = () => operator.post(`${REFUNDS}/${id}/approve`);
    await Promise.all([approve(), approve()]);
    expect(await listed("status=succeeded")).toMatchObject([{ id }]);
    expect(refusal(await operator.post(`${REFUNDS}/${id}/reject`))).toEqual([
      409,
      "already_decided",
    ]);
    expect(await desk.paid()).toEqual([24_900]);
  });

  it("rejects a refund for good", async () => {
    const { operator, desk, id } = await awaitingApproval();
    expect((await operator.post(`${REFUNDS}/${id}/reject`)).body.status).toBe("rejected");
    expect(refusal(await operator.post(`${REFUNDS}/${id}/approve`))).toEqual([
      409,
      "already_decided",
    ]);
    expect(await desk.paid()).toEqual([]);
  });

  it("issues one refund for a requestId, and no more than is left", async () => {
    const { customer, operator, desk } = await testServer();
    const { ticketId } = (await customer.chat("Hello")).body;
    const refund = (amount, requestId) =>
      operator.post(`${TICKETS}/${ticketId}/refund`, { chargeId: "ch_3300", amount, requestId });
    expect((await refund(3000, "a")).body.status).toBe("succeeded");
    expect((await refund(3000, "a")).body.status).toBe("succeeded");
    expect(refusal(await refund(3000, "b"))).toEqual([409, "not_refundable"]);
    expect(refusal(await refund(9.5, "c"))).toEqual([400, "invalid_request"]);
    expect(await desk.paid()).toEqual([3000]);
  });

  it("is told what is missing or wrong", async () => {
    const { operator } = await testServer();
    expect(refusal(await operator.get(`${TICKETS}/none`))).toEqual([404, "ticket_not_found"]);
    for (const action of ["take", "reply", "note", "release", "resolve"]) {
      const response = await operator.post(`${TICKETS}/none/${action}`, { text: "Hello" });
      expect(refusal(response)).toEqual([404, "ticket_not_found"]);
    }
    expect(refusal(await operator.post(`${REFUNDS}/none/approve`))).toEqual([
      404,
      "refund_not_found",
    ]);
    for (const query of ["limit=0", "limit=x", "cursor=%00", "status=odd", "customerId=%00"]) {
      for (const list of [TICKETS, REFUNDS]) {
        const { status, body } = await operator.get(`${list}?${query}`);
        expect([status, body.error.message]).toEqual([
          400,
          expect.stringContaining(query.split("=")[0]),
        ]);
      }
    }
  });
});
