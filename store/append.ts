import type { TicketEvent } from "../domain/events.ts";
import { costOf, holdsMoney, type Offer } from "../domain/offer.ts";
import { offersToFinish, statusOf, TICKET_SHAPE, type Ticket } from "../domain/ticket.ts";
import { Audit } from "./audit.ts";
import { Ledger } from "./ledger.ts";
import { MailClaims } from "./mail-claims.ts";
import { queueRank } from "./queue-rank.ts";
import { execute, insert } from "./statement.ts";
import type { Db, Tables } from "./tables.ts";

/**
 * Writes events, and the projections that follow from them. `ticket` has them applied. The key on
 * (ticket, seq) makes this a compare-and-set: a writer that read a stale ticket fails here.
 */
export async function append(db: Db, ticket: Ticket, events: TicketEvent[]): Promise<void> {
  await insert(
    db,
    "events",
    events.map((event) => eventRow(ticket.id, event)),
  );
  const row = ticketRow(ticket);
  if (events[0]?.type === "ticket_opened") {
    await insert(db, "tickets", [{ id: ticket.id, customer_id: ticket.customerId, ...row }]);
  } else {
    await execute(
      db,
      `update tickets set status = $1, queue_rank = $2, unfinished = $3, shape = $4, state = $5
       where id = $6`,
      row.status,
      row.queue_rank,
      row.unfinished,
      row.shape,
      row.state,
      ticket.id,
    );
  }
  for (const event of events) await project(db, ticket, event);
  await new MailClaims(db).project(ticket, events);
}

async function project(db: Db, ticket: Ticket, event: TicketEvent): Promise<void> {
  if (event.type === "message_received") {
    const key = { customer_id: ticket.customerId, message_id: event.messageId };
    await insert(db, "turns", [{ ...key, ticket_id: ticket.id, message_number: event.number }]);
  } else if (event.type === "turn_ended") {
    const query = "update turns set answer = $1 where customer_id = $2 and message_id = $3";
    await execute(db, query, JSON.stringify(event.answer), ticket.customerId, event.messageId);
  } else if (event.type === "signed_in") {
    const owner = [event.customerId, ticket.id];
    await execute(db, "update tickets set customer_id = $1 where id = $2", ...owner);
    await execute(db, "update ticket_reports set customer_id = $1 where ticket_id = $2", ...owner);
  } else if (event.type === "offer_made") {
    await insert(db, "offers", [offerRow(event.offer)]);
  } else if (event.type === "offer_changed") {
    const offer = await new Ledger(db).get(event.offerId);
    if (!offer) throw new Error(`The ledger has no offer ${event.offerId}.`);
    await rewriteOffer(db, { ...offer, ...event.change });
    await new Audit(db).addDecision(offer, event.change, event.at);
  }
}

/** Only for a log's own projection, and for erasure. */
export async function rewriteOffer(db: Db, offer: Offer): Promise<void> {
  const { status, unattended_at, data } = offerRow(offer);
  await db
    .updateTable("offers")
    .set({ status, unattended_at, data })
    .where("id", "=", offer.id)
    .execute();
}

function eventRow(ticketId: string, event: TicketEvent): Tables["events"] {
  const { seq, at, type, ...data } = event;
  const number = "number" in data ? data.number : null;
  return { ticket_id: ticketId, seq, at, type, message_number: number, data: JSON.stringify(data) };
}

function ticketRow(ticket: Ticket): Omit<Tables["tickets"], "id" | "customer_id"> {
  const { updatedAt, unanswered } = ticket;
  return {
    status: statusOf(ticket),
    queue_rank: queueRank(ticket, updatedAt),
    unfinished: Number(unanswered.length > 0 || offersToFinish(ticket).length > 0),
    shape: TICKET_SHAPE,
    state: JSON.stringify(ticket),
  };
}

function offerRow(offer: Offer): Tables["offers"] {
  const unattended = holdsMoney(offer.status) && offer.decidedBy === undefined;
  return {
    id: offer.id,
    ticket_id: offer.ticketId,
    customer_id: offer.customerId,
    kind: offer.terms.kind,
    status: offer.status,
    amount: costOf(offer.terms),
    currency: offer.terms.currency,
    offered_at: offer.offeredAt,
    expires_at: offer.expiresAt,
    unattended_at: (unattended && offer.payingAt) || null,
    data: JSON.stringify(offer),
  };
}
