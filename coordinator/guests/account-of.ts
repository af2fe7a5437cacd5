import { ordersUnder } from "../../domain/guest.ts";
import { type Account, EMPTY_ACCOUNT, type Shop } from "../../domain/shop.ts";
import { shopCustomerOf, type Ticket } from "../../domain/ticket.ts";

/** The records that a ticket's customer has proved to be theirs. */
export async function accountOf(ticket: Ticket, shop: Pick<Shop, "account">): Promise<Account> {
  const customerId = shopCustomerOf(ticket);
  if (customerId === undefined) return EMPTY_ACCOUNT;
  const account = await shop.account(customerId);
  return ticket.proven ? ordersUnder(ticket.proven, account) : account;
}
