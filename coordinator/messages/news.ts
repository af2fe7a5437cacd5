import { wordStatus } from "../../actions/tell.ts";
import type { Offer } from "../../domain/offer.ts";
import { HUMAN, type Ticket } from "../../domain/ticket.ts";
import type { Voice } from "../../domain/voice.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { type Uses, voiceOf, type Wording } from "../dependencies.ts";
import { type Cause, escalate } from "./escalate.ts";
import { DESK, type MessagePart, send, textOf } from "./send.ts";

/** The news of an offer, marked as such so that the log knows that the customer has it. */
export function newsOf(offer: Offer, voice: Voice): Pick<MessagePart, "text" | "reports"> {
  return { text: wordStatus(offer, voice), reports: [{ offerId: offer.id, status: offer.status }] };
}

/** Why a person must be called about an offer that has come to rest in this state. */
export function needsPerson(offer: Offer, ticket: Ticket): Cause | undefined {
  const { id, status, cause, orderCancelled, itemsCancelled, settledBy } = offer;
  const withPerson = ticket.owner === HUMAN && !ticket.resolved;
  // A person who already has the ticket must still hear what money did behind their back.
  if (status === "failed") {
    if (withPerson && cause === "given_up") return undefined;
    return { reason: "offer_failed", detail: `Offer ${id} failed: ${cause}.` };
  }
  if (cause === "paid_late") {
    const detail = `The shop has carried out offer ${id}, which ${settledBy ?? "the desk"} had given up. Check whether it was also done another way.`;
    return { reason: "paid_late", detail };
  }
  if (withPerson) return undefined;
  if (status === "rejected" && (orderCancelled || itemsCancelled)) {
    const detail = `Refund ${id} was rejected, but its ${orderCancelled ? "order is" : "items are"} already cancelled.`;
    return { reason: "refund_rejected", detail };
  }
  if (status === "accepted" || status === "paying") {
    const detail = `The shop has not confirmed offer ${id}. The desk keeps trying: do not pay it by hand.`;
    return { reason: "shop_unavailable", detail };
  }
  return undefined;
}

/** Tells the customer, outside any turn, where an offer stands. Returns what was said. */
export async function announce(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  offer: Offer,
): Promise<string> {
  const parts: MessagePart[] = [{ ...DESK, ...newsOf(offer, voiceOf(wording, log.ticket)) }];
  const cause = needsPerson(offer, log.ticket);
  if (cause) parts.push({ ...DESK, text: await escalate(wording, log, tx, cause) });
  send(log, parts);
  return textOf(parts);
}

/** Announces an offer's state, unless the customer has heard it or it has moved on since. */
export function announceOnce(
  uses: Wording & Uses<"store">,
  offer: Offer,
): Promise<string | undefined> {
  return uses.store.change(offer.ticketId, (log, tx) => {
    const entry = log.ticket.money.find(({ offerId }) => offerId === offer.id);
    return entry?.status === offer.status && !entry.told
      ? announce(uses, log, tx, offer)
      : undefined;
  });
}
