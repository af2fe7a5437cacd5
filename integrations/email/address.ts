import { z } from "zod";
import type { Shop } from "../../domain/shop.ts";
import type { Ticket } from "../../domain/ticket.ts";

const MAX_ADDRESS_CHARS = 254;

export function isAddress(address: string): boolean {
  return address.length <= MAX_ADDRESS_CHARS && z.regexes.html5Email.test(address);
}

/** The address in `Acme <help@acme.example>`. */
export function addressIn(mailbox: string): string {
  return /^[^<>\p{Cc}]*<(.*)>$/u.exec(mailbox)?.[1] ?? mailbox;
}

export function domainOf(mailbox: string): string {
  return addressIn(mailbox).split("@")[1] ?? "localhost";
}

/** The one address that a ticket's mail goes to, and the only one whose replies join it. */
export async function addressOf(ticket: Ticket, shop: Shop): Promise<string | undefined> {
  const { guest, mailedFrom, proven, email, customerId } = ticket;
  if (guest) return mailedFrom ?? proven?.email ?? email;
  return (await shop.account(customerId)).customer?.email?.trim();
}
