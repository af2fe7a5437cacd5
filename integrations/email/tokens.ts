import { createHmac } from "node:crypto";
import type { EventOf } from "../../domain/events.ts";
import { isSameSecret } from "../../domain/same-secret.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { addressOf } from "./address.ts";

/** `reply` is a mail's `Message-ID`, and `thread` its stand-in among the `References`. The rest are links. */
export type Purpose = "reply" | "thread" | "offer" | "rate" | "chat";

const TOKEN = /(reply|thread|offer|rate|chat)\.([\w-]{1,64})\.(\d{1,9})\.[0-9a-f]{32}/g;

/** One mail to a customer. `seq` is that of its last message. */
export interface SentMail {
  ticketId: string;
  seq: number;
  address: string;
}

/** What a good token shows: that its bearer has seen this mail. */
export interface Proof {
  purpose: Purpose;
  ticket: Ticket;
  message: EventOf<"message_sent">;
  /** In lower case. */
  address: string;
}

export function keyedHash(key: string, ...parts: unknown[]): string {
  const digest = createHmac("sha256", key).update(JSON.stringify(["mail", ...parts]));
  return digest.digest("hex").slice(0, 32);
}

/** A token is worked out when it is sent and when it is checked, and is never stored. */
export function tokenOf(key: string, purpose: Purpose, mail: SentMail): string {
  const { ticketId, seq, address } = mail;
  const signature = keyedHash(key, purpose, ticketId, seq, address.toLowerCase());
  return [purpose, ticketId, seq, signature].join(".");
}

/** It stops being good once the ticket's mail goes to another address. */
export async function checkToken(
  token: string,
  { store, shop }: Pick<Dependencies, "store" | "shop">,
): Promise<Proof | undefined> {
  const [[whole, named, ticketId = "", number] = []] = token.matchAll(TOKEN);
  const ticket = whole === token ? await store.tickets.get(ticketId) : undefined;
  const address = ticket && (await addressOf(ticket, shop))?.toLowerCase();
  if (!ticket || !address) return undefined;
  const [purpose, seq] = [named as Purpose, Number(number)];
  const right = tokenOf(store.guestKey, purpose, { ticketId, seq, address });
  if (!isSameSecret(token, right)) return undefined;
  const [message] = await store.tickets.events(ticketId, seq - 1);
  return message?.type === "message_sent" ? { purpose, ticket, message, address } : undefined;
}

/** The tokens that identify mails, in the order of the text. */
export function replyTokensIn(text: string): string[] {
  return [...text.matchAll(TOKEN)].flatMap(([token, purpose]) =>
    purpose === "reply" || purpose === "thread" ? token : [],
  );
}

/** A reply quotes our links. Whoever read them in the log could act as the customer. */
export function withoutTokens(text: string): string {
  return text.replace(TOKEN, "…");
}
