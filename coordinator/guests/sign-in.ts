import { DAY_MS, later } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { SIGNED_IN_MARK } from "../../domain/guest.ts";
import { statusOf, type Ticket } from "../../domain/ticket.ts";
import type { Caller } from "../../domain/wire.ts";
import { Conversations } from "../../store/conversations.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import type { Uses } from "../dependencies.ts";
import type { TurnQueue } from "../turn/queue.ts";

export type SignInUses = Uses<"store"> & { turns: TurnQueue };

/** Gives a guest's tickets to the customer that they have signed in as. Returns them, latest first. */
export async function signIn(uses: SignInUses, caller: Caller, guest: Caller): Promise<string[]> {
  if (caller.guest) throw new DeskError("unauthorized", "Send the signed-in customer's token.");
  const tickets = await new Conversations(uses.store.db).of({ ...guest, guest: true });
  const movable = tickets.filter(({ ticket }) => mayMove(ticket, guest, caller));
  const ids = movable.map(({ ticket }) => ticket.id);
  // The latest goes last, so that nothing is left to move while its turn runs.
  for (const id of ids.toReversed()) await moveTicket(uses, id, guest, caller, id === ids[0]);
  return ids;
}

/** With `takeUp`, a request that may have been waiting for this gets a turn. */
export async function moveTicket(
  { store, turns }: SignInUses,
  ticketId: string,
  guest: Caller,
  { customerId }: Caller,
  takeUp: boolean,
): Promise<void> {
  const message = await store.change(ticketId, async (log, tx) => {
    if (!mayMove(log.ticket, guest, { customerId })) return undefined;
    if (log.ticket.unanswered.length > 0) {
      throw new DeskError("turn_in_progress", "A message is being answered. Try again shortly.");
    }
    const pending = takeUp && (await mayBeWaiting(log, tx));
    log.append({ type: "signed_in", customerId });
    if (!pending) return undefined;
    const { messages, language } = log.ticket;
    const mark = { messageId: messageIdOf(ticketId), text: SIGNED_IN_MARK, language, redacted: [] };
    log.append({ type: "message_received", number: messages + 1, ...mark });
    return messages + 1;
  });
  if (message === undefined) return;
  await turns.answer(
    { ticketId, message },
    async () => (await store.tickets.turn(customerId, messageIdOf(ticketId)))?.answer,
  );
}

/** A ticket that has reached another customer's orders stays the guest's. */
function mayMove(ticket: Ticket, guest: Caller, { customerId }: Caller): boolean {
  const reached = ticket.proven?.customerId ?? customerId;
  return ticket.guest && ticket.customerId === guest.customerId && reached === customerId;
}

/** A guest who has given their code, or got an answer from an article, needed no account for it. */
async function mayBeWaiting({ ticket, now }: TicketLog, tx: Transaction): Promise<boolean> {
  if (statusOf(ticket) !== "open" || ticket.proven) return false;
  const [last] = await tx.tickets.messages(ticket.id, ticket.messages, ticket.messages);
  return last?.type === "message_sent" && !last.citations?.length && last.at > later(now, -DAY_MS);
}

function messageIdOf(ticketId: string): string {
  return `signed-in:${ticketId}`;
}
