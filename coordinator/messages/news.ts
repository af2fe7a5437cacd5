import type { Offer } from "../../domain/offer.ts";
import { HUMAN, type Ticket } from "../../domain/ticket.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { languageOf, type Parts } from "../parts.ts";
import { type Voice, wordStatus } from "../wording.ts";
import { type Cause, escalate } from "./escalate.ts";
import { DESK, type Passage, send } from "./send.ts";

export function voiceOf(parts: Parts, ticket: Ticket): Voice {
  return { language: languageOf(parts, ticket), settings: parts.settings };
}

/** The news of an offer, marked as such so that the log knows that the customer has it. */
export function newsOf(offer: Offer, voice: Voice): Pick<Passage, "text" | "reports"> {
  return { text: wordStatus(offer, voice), reports: [{ offerId: offer.id, status: offer.status }] };
}

/** Why an offer that has come to rest in this state cannot be left to the agents. */
export function needsPerson({ id, status, cause, orderCancelled }: Offer): Cause | undefined {
  if (status === "failed")
    return { reason: "offer_failed", detail: `Offer ${id} failed: ${cause}.` };
  if (status === "rejected" && orderCancelled) {
    const detail = `Refund ${id} was rejected, but its order is already cancelled.`;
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
  parts: Parts,
  log: TicketLog,
  tx: Transaction,
  offer: Offer,
): Promise<string> {
  const passages: Passage[] = [{ ...DESK, ...newsOf(offer, voiceOf(parts, log.ticket)) }];
  const cause = needsPerson(offer);
  // A person who already has the ticket must still hear that money failed to move.
  const withPerson = log.ticket.owner === HUMAN && !log.ticket.resolved;
  if (cause && (!withPerson || cause.reason === "offer_failed")) {
    passages.push({ ...DESK, text: await escalate(parts, log, tx, cause) });
  }
  send(log, passages);
  return passages.map(({ text }) => text).join("\n\n");
}

/** Announces an offer's state, unless the customer has heard it or it has moved on since. */
export function announceOnce(parts: Parts, offer: Offer): Promise<string | undefined> {
  return parts.store.change(offer.ticketId, (log, tx) => {
    const entry = log.ticket.money.find(({ offerId }) => offerId === offer.id);
    return entry?.status === offer.status && !entry.told
      ? announce(parts, log, tx, offer)
      : undefined;
  });
}
