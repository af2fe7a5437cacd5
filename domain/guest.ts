import { MINUTE_MS } from "./clock.ts";
import { isPlacedUnder } from "./order.ts";
import type { Account } from "./shop.ts";

export const CODE_MINUTES = 10;
export const CODE_LIFETIME_MS = CODE_MINUTES * MINUTE_MS;
const GUESSES_A_CODE = 5;

/** What a message holds in place of a code. */
export const CODE_MARK = "[mailed code]";

/** The message that stands for a guest's signing in, so that a turn takes up what they had asked. */
export const SIGNED_IN_MARK = "[signed in]";

/** The address that an order was placed under, and the shop's customer who has that order. */
export interface Buyer {
  email: string;
  customerId: string;
}

/** A code that was mailed. `seq` is its event's. */
export interface MailedCode {
  seq: number;
  buyer: Buyer;
  expiresAt: string;
  guesses: number;
  used?: true;
}

export function guessesLeft({ used, expiresAt, guesses }: MailedCode, now: string): number {
  return used || expiresAt <= now ? 0 : Math.max(0, GUESSES_A_CODE - guesses);
}

/** What a mailed code reaches: the orders under that address, and what paid for them. */
export function ordersUnder({ email }: Buyer, account: Account): Account {
  const { customer, can } = account;
  const orders = account.orders.filter((order) => isPlacedUnder(email, order, customer));
  const ids = new Set(orders.flatMap(({ id, chargeId }) => [`order ${id}`, `charge ${chargeId}`]));
  const charges = account.charges.filter(
    ({ id, orderId }) => ids.has(`order ${orderId}`) || ids.has(`charge ${id}`),
  );
  const used = new Set(charges.map(({ paymentMethodId }) => paymentMethodId));
  return {
    customer: customer && {
      id: customer.id,
      paymentMethods: customer.paymentMethods?.filter(({ id }) => used.has(id)),
    },
    orders,
    charges,
    subscriptions: [],
    invoices: [],
    can: can?.filter((ability) => ability !== "default_address"),
  };
}
