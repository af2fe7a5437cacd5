import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, it, vi } from "vitest";
import { heldModel, refusal, testServer } from "../support/http.ts";

const REFUND = "I want a refund for ORD-3300";

describe("a conversation over HTTP", () => {
  it("hands over, offers, and pays once however often the button is pressed", async () => {
    const { customer, desk } = await testServer();
    const { status, body } = await customer.chat(REFUND);
    expect(status).toBe(200);
    expect(body).toMatchObject({
      agent: "refund",
      status: "open",
      transfers: [{ from: "triage", to: "refund", reason: "refund_request" }],
      offer: { amount: 4900, currency: "USD" },
    });
    const ticket = `/api/tickets/${body.ticketId}`;
    const accept = () =>
      customer.send(`${ticket}/offers/${body.offer.id}/accept`, { method: "POST" });
    for (const answer of await Promise.all([accept(), accept(), accept()])) {
      expect(answer.body.offer.status).toBe("succeeded");
    }
    expect(await desk.paid()).toEqual([4900]);
    expect((await customer.get(ticket)).body.messages).toMatchObject([
      { role: "customer", text: REFUND },
      { role: "agent", text: body.reply },
      { text: expect.stringContaining("$49.00") },
    ]);
  });

  it("closes a declined offer, and knows no other", async () => {
    const { customer, desk } = await testServer();
    const { ticketId, offer } = (await customer.chat(REFUND)).body;
    const offers = `/api/tickets/${ticketId}/offers`;
    expect((await customer.post(`${offers}/${offer.id}/decline`)).body.offer.status).toBe(
      "declined",
    );
    expect(refusal(await customer.post(`${offers}/${offer.id}/accept`))).toEqual([
      409,
      "offer_closed",
    ]);
    expect(refusal(await customer.post(`${offers}/off_1/accept`))).toEqual([
      404,
      "offer_not_found",
    ]);
    expect(await desk.paid()).toEqual([]);
  });

  it("gives a repeated messageId its first answer, with or without a ticketId", async () => {
    const { customer, stranger } = await testServer();
    const messageId = "m1";
    const { body } = await customer.chat(REFUND, { messageId });
    const { ticketId } = body;
    await customer.chat("yes", { ticketId });
    expect((await customer.chat(REFUND, { messageId })).body).toEqual(body);
    expect((await customer.chat("Other words", { messageId, ticketId })).body).toEqual(body);
    expect((await customer.get(`/api/tickets/${ticketId}`)).body.messages).toHaveLength(4);
    expect((await stranger.chat("Hello", { messageId })).body.ticketId).not.toBe(ticketId);
  });

  it("takes one turn for a message that is sent twice at once", async () => {
    const { customer, operator } = await testServer();
    const send = () => customer.chat(REFUND, { messageId: "m1" });
    const [one, two] = await Promise.all([send(), send()]);
    expect([one.status, one.body]).toEqual([200, two.body]);
    expect((await operator.get("/api/operator/tickets")).body.tickets).toHaveLength(1);
  });

  it("answers each of two messages that are sent at once", async () => {
    const { customer } = await testServer();
    const { ticketId } = (await customer.chat("Hello")).body;
    const [shipping, warranty] = await Promise.all([
      customer.chat("How long does standard shipping take?", { ticketId }),
      customer.chat("How long is the warranty on earbuds?", { ticketId }),
    ]);
    expect(shipping.body.reply).toContain("3 to 5");
    expect(warranty.body.reply).toMatch(/2.year/);
  });

  it("finishes the turn of a client that left, and keeps the reply for it", async () => {
    const model = heldModel();
    const { customer, desk, logs } = await testServer({ model });
    const body = { message: REFUND, messageId: "m1" };
    const request = customer.open("/api/chat", { method: "POST", body });
    await model.asked;
    request.destroy();
    await vi.waitFor(() => expect(logs).toMatchObject([{ route: "/api/chat" }]), 20_000);
    expect(logs[0]).not.toHaveProperty("status");
    model.release();
    await desk.idle();
    const { answer } = await desk.store.tickets.turn("cus_demo", "m1");
    expect(answer.offer.amount).toBe(4900);
    expect((await customer.post("/api/chat", body)).body).toEqual(answer);
  });

  it("serves the health check and the desk's name to anyone", async () => {
    const { nobody } = await testServer({ settings: { shopName: "Initech" } });
    const health = await nobody.get("/healthz");
    expect(health.headers.get("content-security-policy")).toContain("default-src 'self'");
    expect(health.body).toEqual({ status: "ok" });
    expect((await nobody.get("/api/desk")).body).toEqual({
      shopName: "Initech",
      model: "stub",
      demo: true,
    });
  });
});

describe("closing the server", () => {
  it("answers the request in progress, and refuses the next on its connection", async () => {
    const model = heldModel();
    const { server, url } = await testServer({ model, access: { defaultCustomer: "cus_demo" } });
    const socket = connect(new URL(url).port, "127.0.0.1");
    const body = JSON.stringify({ message: REFUND });
    const headers = `Host: desk\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
    const request = `POST /api/chat HTTP/1.1\r\n${headers}\r\n\r\n${body}`;
    socket.write(request);
    await model.asked;
    const closed = server.close();
    await new Promise((sent) => socket.write(request, sent));
    model.release();
    expect(await text(socket)).toMatch(
      /^HTTP\/1.1 200.*"amount":4900.*HTTP\/1.1 503.*shutting_down/s,
    );
    await closed;
  });
});
