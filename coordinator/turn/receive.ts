import { detectLanguage } from "../../domain/intent.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Caller } from "../../domain/wire.ts";
import type { StoredTurn } from "../../store/ticket-reader.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { firstAgent, type Uses } from "../dependencies.ts";
import { acceptText } from "../safe-text.ts";

export type OpenerUses = Uses<"team" | "roster" | "languages" | "newId">;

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
  uses: OpenerUses & Uses<"store" | "settings">,
  caller: Caller,
  incoming: Incoming,
): Promise<StoredTurn> {
  const { messageId, ticketId } = incoming;
  const { text, found } = acceptText(incoming.message, uses.settings.limits.messageChars);
  const language = detectLanguage(text, uses.languages)?.code;

  return uses.store.transact(async (tx) => {
    const earlier = await tx.tickets.turn(caller.customerId, messageId);
    if (earlier) return earlier;

    const log = ticketId ? await tx.log(ticketId) : openTicket(uses, tx, caller);
    requireOwn(caller, log.ticket);
    if (log.ticket.resolved) log.append({ type: "reopened", owner: firstAgent(uses) });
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

/** Opens a ticket under an id that was chosen elsewhere, unless it is open already. */
export async function ensureTicket(
  uses: OpenerUses & Uses<"store">,
  ticketId: string,
  caller: Caller,
): Promise<void> {
  const { store } = uses;
  if (await store.tickets.get(ticketId)) return;
  try {
    await store.transact((tx) => openTicket(uses, tx, caller, ticketId));
  } catch (error) {
    // Another instance may have opened it in the same moment.
    if (!(await store.tickets.get(ticketId))) throw error;
  }
}

function openTicket(
  uses: OpenerUses,
  tx: Transaction,
  caller: Caller,
  id = uses.newId("tkt"),
): TicketLog {
  return tx.open(id, {
    type: "ticket_opened",
    customerId: caller.customerId,
    guest: Boolean(caller.guest),
    owner: firstAgent(uses),
    language: uses.languages[0].code,
    traceId: uses.newId("trace"),
    rosterVersion: uses.roster.version,
  });
}
