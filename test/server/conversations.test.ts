import { describe, expect, it } from "vitest";
import { exportTicket } from "../../lab/replay/export.ts";
import { client, refusal, testServer, tokenFor } from "../support/http.ts";

const REFUND = "I want a refund for ORD-3300";
const listOf = async (who) => (await who.get("/api/tickets")).body.tickets;

async function guestOn({ url, nobody }, first, ...later) {
  const { guestToken } = (await nobody.post("/api/chat/guest")).body;
  const guest = client(url, guestToken);
  const { ticketId } = (await guest.chat(first)).body;
  for (const message of later) await guest.chat(message, { ticketId });
  return { guest, ticketId, claim: (who) => who.post("/api/tickets/claim", { guestToken }) };
}

it("lists a customer's own tickets, latest first, with what they have not read", async () => {
  const { desk, customer, stranger, nobody, operator } = await testServer();
  const first = (await customer.chat("I want a person")).body.ticketId;
  desk.clock.advance(1_000);
  const second = (await customer.chat(REFUND)).body.ticketId;
  for (const id of [first, second]) await customer.post(`/api/tickets/${id}/read`);
  expect(await listOf(customer)).toMatchObject([
    { id: second, subject: REFUND, status: "open", unread: false },
    { id: first, status: "with_human", unread: false },
  ]);

  desk.clock.advance(1_000);
  await operator.post(`/api/operator/tickets/${first}/reply`, { text: "Hello." });
  await customer.post(`/api/tickets/${first}/read`, { message: 2 });
  expect(await listOf(customer)).toMatchObject([{ id: first, unread: true }, { id: second }]);
  for (const message of [99, 1]) await customer.post(`/api/tickets/${first}/read`, { message });
  expect((await listOf(customer))[0].unread).toBe(false);
  await operator.post(`/api/operator/tickets/${first}/reply`, { text: "Still there?" });
  expect((await listOf(customer))[0].unread).toBe(true);

  expect([await listOf(stranger), await listOf(nobody)]).toEqual([[], []]);
  expect((await stranger.post(`/api/tickets/${first}/read`)).status).toBe(404);
});

describe("a guest who signs in", () => {
  it.each([
    [REFUND, "$49.00"],
    ["Cancel my subscription", "I can cancel"],
    ["Quiero un reembolso del pedido ORD-3300", "49,00"],
    ["Hello", "you are signed in"],
  ])("has %j taken up once, and the ticket replays", async (request, answer) => {
    const server = await testServer();
    const { desk, customer, operator } = server;
    const { guest, ticketId, claim } = await guestOn(server, request);
    expect((await claim(customer)).body).toEqual({ ticketIds: [ticketId] });
    expect((await claim(customer)).body).toEqual({ ticketIds: [] });

    const ticket = (await customer.get(`/api/tickets/${ticketId}`)).body;
    expect(ticket.messages).toHaveLength(4);
    expect(ticket.messages[3].text).toContain(answer);
    expect(await listOf(guest)).toEqual([]);
    expect((await guest.get(`/api/tickets/${ticketId}`)).status).toBe(404);
    const queue = await operator.get("/api/operator/tickets?customerId=cus_demo");
    expect(queue.body.tickets).toMatchObject([{ id: ticketId, guest: false }]);
    expect((await exportTicket(desk, ticketId)).inexact).toBeUndefined();
  });

  it("keeps a ticket that a person has, with no turn and no unchecked address", async () => {
    const server = await testServer();
    const { ticketId, claim } = await guestOn(server, "I want a person", "someone@example.com");
    const before = await server.desk.store.tickets.get(ticketId);
    await claim(server.customer);
    const after = await server.desk.store.tickets.get(ticketId);
    expect([before.email, after.email]).toEqual(["someone@example.com", undefined]);
    expect(after).toMatchObject({ customerId: "cus_demo", messages: before.messages });
  });

  it("needs both tokens, and takes nothing that reached another customer's orders", async () => {
    const server = await testServer();
    const { desk, customer, stranger, nobody } = server;
    const { ticketId, claim } = await guestOn(server, "Hello");
    expect(refusal(await claim(nobody))).toEqual([401, "unauthorized"]);
    const theirs = { guestToken: await tokenFor("cus_demo") };
    expect((await stranger.post("/api/tickets/claim", theirs)).status).toBe(400);

    const buyer = { email: "dana@example.com", customerId: "cus_demo" };
    await desk.store.change(ticketId, (log) =>
      log.append(
        { type: "code_sent", buyer, expiresAt: "" },
        { type: "code_checked", message: 1, guesses: 1, result: "right" },
      ),
    );
    expect((await claim(stranger)).body.ticketIds).toEqual([]);
    expect((await claim(customer)).body.ticketIds).toEqual([ticketId]);
  });
});
