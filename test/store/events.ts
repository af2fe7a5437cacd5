export const OPENED = {
  type: "ticket_opened",
  customerId: "cus_demo",
  guest: false,
  owner: "triage",
  language: "en",
  traceId: "trace_1",
  rosterVersion: "1",
};

export const note = (text) => ({ type: "note_added", operator: "Ana", text });

export function received(number, text = "Hello") {
  const messageId = `msg_${number}`;
  return { type: "message_received", number, messageId, text, language: "en", redacted: [] };
}

export function sent(number, fields = {}) {
  return { type: "message_sent", number, role: "agent", author: "triage", text: "Hi", ...fields };
}

export function offered(id, { amount = 1000, currency = "USD", ...fields } = {}) {
  const offer = {
    id,
    ticketId: "a",
    customerId: OPENED.customerId,
    status: "offered",
    terms: { kind: "refund", amount, currency },
    offeredAt: "2026-06-10T10:00:00.000Z",
    expiresAt: "2026-06-11T10:00:00.000Z",
    ...fields,
  };
  return { type: "offer_made", offer };
}

export function changed(offerId, status, fields = {}) {
  return { type: "offer_changed", offerId, change: { status, ...fields } };
}
