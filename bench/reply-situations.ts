import type { Facts } from "../coordinator/reply-check/reply-check.ts";
import type { Offer, OfferStatus, RefundTerms } from "../domain/offer.ts";
import type { Reference } from "../domain/reference.ts";
import { type Account, accountSchema } from "../domain/shop.ts";
import { openTicket, type Ticket } from "../domain/ticket.ts";
import { TRANSFER_VERSION } from "../domain/transfer.ts";

const AT = "2026-03-01T12:00:00.000Z";
const OWNED = { customerId: "cus_1", currency: "USD" };
const PURCHASES = [
  { orderId: "ORD-3300", chargeId: "ch_3300", name: "Earbuds", amount: 4900 },
  { orderId: "ORD-1200", chargeId: "ch_1200", name: "Desk lamp", amount: 2000 },
] as const;
const [EARBUDS, LAMP] = PURCHASES;

function account({ cancelled = false, ending = false, refundedAmount = 0 } = {}): Account {
  return accountSchema.parse({
    orders: PURCHASES.map(({ orderId, name, amount }) => ({
      ...OWNED,
      id: orderId,
      status: cancelled && orderId === EARBUDS.orderId ? "cancelled" : "delivered",
      items: [{ id: "item", name, quantity: 1, unitAmount: amount }],
      placedAt: AT,
    })),
    charges: PURCHASES.map(({ orderId, chargeId, amount }) => ({
      ...{ ...OWNED, id: chargeId, orderId, amount, createdAt: AT },
      refundedAmount: orderId === EARBUDS.orderId ? refundedAmount : 0,
    })),
    subscriptions: [
      {
        ...{ ...OWNED, id: "sub_1", plan: "Pro", status: "active", amount: 1200 },
        ...{ currentPeriodEnd: AT, cancelAtPeriodEnd: ending },
      },
    ],
    invoices: [],
  });
}

function ticket(refs: Reference[] = ["order:ORD-3300"]): Ticket {
  const opened = { customerId: "cus_1", guest: false, traceId: "trace_1", language: "en" };
  const event = { type: "ticket_opened", ...opened, owner: "refund", seq: 1, at: AT } as const;
  return { ...openTicket("t_1", { ...event, rosterVersion: "1" }), refs };
}

function refund(
  status: OfferStatus,
  { orderId, chargeId, amount }: (typeof PURCHASES)[number] = EARBUDS,
  ticketId = "t_1",
): Offer<RefundTerms> {
  return {
    ...{ id: `of_${chargeId}`, ticketId, customerId: "cus_1", offeredAt: AT, expiresAt: AT },
    ...{ status, approvalRules: [], refundedElsewhere: 0 },
    terms: {
      ...{ kind: "refund", basis: "return", reason: "changed_mind", orderId, chargeId, amount },
      ...{ lines: [], shipping: 0, fee: 0, currency: "USD", captured: amount },
    },
  };
}

const HANDOVER: Ticket["handover"] = {
  message: 1,
  notFound: [],
  transfer: {
    ...{ version: TRANSFER_VERSION, transferId: "tr_1", ticketId: "t_1", runId: "run_1" },
    ...{ from: "billing", to: "refund", reason: "refund_request", decide: "Refund?", refs: [] },
  },
};

const nothing: Facts = {
  ticket: ticket(),
  offers: [],
  account: account(),
  sections: [],
  agents: ["triage", "billing", "refund"],
};

/**
 * What is true when a sentence is said. The customer has ORD-3300 (earbuds, $49), ORD-1200 (a lamp,
 * $20) and a Pro subscription. The refund agent speaks, and unless it says otherwise, of ORD-3300.
 */
export const SITUATIONS = {
  nothing,
  offered: { ...nothing, offers: [refund("offered")] },
  awaiting_approval: { ...nothing, offers: [refund("awaiting_approval")] },
  pending: { ...nothing, offers: [refund("pending")] },
  refunded: { ...nothing, offers: [refund("succeeded")] },
  refunded_by_shop: { ...nothing, account: account({ refundedAmount: 4900 }) },
  lamp_refunded: { ...nothing, offers: [refund("succeeded", LAMP, "t_0")] },
  order_cancelled: { ...nothing, account: account({ cancelled: true }) },
  subscribed: { ...nothing, ticket: ticket(["subscription:sub_1"]) },
  subscription_ending: {
    ...nothing,
    ticket: ticket(["subscription:sub_1"]),
    account: account({ ending: true }),
  },
  from_billing: { ...nothing, ticket: { ...ticket(), handover: HANDOVER } },
} satisfies Record<string, Facts>;
