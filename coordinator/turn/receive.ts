import { detectLanguage } from "../../domain/intent.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Caller } from "../../domain/wire.ts";
import type { StoredTurn } from "../../store/ticket-reader.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { firstAgent, type Parts } from "../parts.ts";
import { acceptText } from "../safe-text.ts";

export interface Incoming {
  message: string;
  messageId: string;
  ticketId?: string;
}

/**
 * Step 1 of a turn: takes the secrets out of a message and commits it. A message id that this
 * customer has used before gives the turn that it started then.
 */
export async function receive(
  parts: Parts,
  caller: Caller,
  incoming: Incoming,
): Promise<StoredTurn> {
  const { messageId, ticketId } = incoming;
  const { text, found } = acceptText(incoming.message, parts.settings.limits.messageChars);
  const language = detectLanguage(text, parts.languages)?.code;

  return parts.store.transact(async (tx) => {
    const earlier = await tx.tickets.turn(caller.customerId, messageId);
    if (earlier) return earlier;

    const log = ticketId ? await tx.log(ticketId) : openTicket(parts, tx, caller);
    requireOwn(caller, log.ticket);
    if (log.ticket.resolved) log.append({ type: "reopened", owner: firstAgent(parts) });
    const number = log.ticket.messages + 1;
    log.append({
      type: "message_received",
      number,
      messageId,
      text,
      language: language ?? log.ticket.language,
      redacted: found,
    });
    return { ticketId: log.ticket.id, message: number };
  });
}

/** Another customer's ticket looks exactly like one that does not exist. */
export function requireOwn(caller: Caller, ticket: Ticket | undefined): Ticket {
  if (ticket?.customerId === caller.customerId && ticket.guest === Boolean(caller.guest)) {
    return ticket;
  }
  throw ticketNotFound();
}

export function openTicket(
  parts: Parts,
  tx: Transaction,
  caller: Caller,
  id = parts.newId("tkt"),
): TicketLog {
  return tx.open(id, {
    type: "ticket_opened",
    customerId: caller.customerId,
    guest: Boolean(caller.guest),
    owner: firstAgent(parts),
    language: parts.languages[0].code,
    traceId: parts.newId("trace"),
    rosterVersion: parts.roster.version,
  });
}
