import type { EventOf } from "../../domain/events.ts";
import { say } from "../../domain/phrases.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import type { Attempt } from "../../outbox/sender.ts";

type Sent = EventOf<"message_sent">;

/**
 * What a mail to `address` may hold of these messages. A guest in the chat can leave anyone's address,
 * or mistype their own. So where the agents' words are not safe there, it only says that they wait in the chat.
 */
export async function mailable(
  messages: Sent[],
  address: string,
  attempt: Attempt,
  { store, languageOf }: Dependencies,
): Promise<Sent[]> {
  const last = messages.findLast(({ role }) => role === "agent");
  if (!last || (await isSafeFor(address, attempt, store))) return messages;
  const { type, seq, at, number, role, author } = last;
  const text = say(languageOf(attempt.ticket), "mailAnswerInChat");
  return messages
    .filter((it) => it.role !== "agent" || it === last)
    .map((it) => (it === last ? { type, seq, at, number, role, author, text } : it));
}

async function isSafeFor(
  address: string,
  { ticket, delivery }: Attempt,
  { tickets }: Dependencies["store"],
): Promise<boolean> {
  const { guest, mailedFrom, proven, found } = ticket;
  if (!guest || mailedFrom || proven) return true;
  // No operator has read an answer after a hand-back, and it may repeat whatever the guest wrote.
  if (delivery.kind === "agent.replied") return false;
  if (!found) return true;
  // Any answer may tell of an order that the guest has named.
  const events = await tickets.events(ticket.id);
  return events.every(
    (it) => it.type !== "order_found" || it.buyer.email === address.toLowerCase(),
  );
}
