import { countryCode } from "../../domain/address.ts";
import { formatMoney } from "../../domain/money.ts";
import type { Address, Db, Order, User } from "./data.ts";

export interface OrderState {
  status: Order["status"] | "pending (item modified)" | "return requested" | "exchange requested";
  address: Address;
  /** Variant ids, one a unit, as are the two lists below. */
  items: string[];
  /** What goes back in a return or an exchange. */
  returned: string[];
  /** What is sent in an exchange. */
  sent: string[];
  /** By payment method, what it is down by once all that was requested has been settled. */
  paid: Record<string, number>;
}

/** All that a write can change for one user. */
export interface State {
  address: Address;
  /** Of the gift cards. */
  balances: Record<string, number>;
  orders: Record<string, OrderState>;
}

export function initialState(db: Db, user: User): State {
  const cards = Object.values(user.payment_methods).filter(({ source }) => source === "gift_card");
  const orders = Object.values(db.orders).filter(({ user_id }) => user_id === user.user_id);
  return {
    address: user.address,
    balances: Object.fromEntries(cards.map(({ id, balance = 0 }) => [id, balance])),
    orders: Object.fromEntries(orders.map((order) => [order.order_id, orderState(order)])),
  };
}

function orderState({ status, address, items, payment_history }: Order): OrderState {
  const ids = items.map(({ item_id }) => item_id);
  const state: OrderState = { status, address, items: ids, returned: [], sent: [], paid: {} };
  for (const { transaction_type, amount, payment_method_id } of payment_history) {
    pay(state, payment_method_id, transaction_type === "payment" ? amount : -amount);
  }
  return state;
}

/** Below zero, it pays back. */
export function pay({ paid }: OrderState, methodId: string, amount: number): void {
  paid[methodId] = (paid[methodId] ?? 0) + amount;
}

/** Each way in which the states differ, as a sentence. */
export function differences(expected: State, actual: State): string[] {
  const [wanted, got] = [factsOf(expected), factsOf(actual)];
  return Object.keys({ ...wanted, ...got })
    .filter((fact) => (wanted[fact] || "") !== (got[fact] || ""))
    .map((fact) => `${fact}: expected ${wanted[fact] || "none"}, got ${got[fact] || "none"}`);
}

function factsOf({ address, balances, orders }: State): Record<string, string> {
  const facts: Record<string, string> = { "default address": oneLine(address) };
  for (const [id, balance] of Object.entries(balances)) facts[`${id} balance`] = dollars(balance);
  for (const [id, order] of Object.entries(orders)) {
    facts[`${id} status`] = order.status;
    facts[`${id} address`] = oneLine(order.address);
    for (const list of ["items", "returned", "sent"] as const) {
      facts[`${id} ${list}`] = order[list].toSorted().join(" ");
    }
    for (const [method, amount] of Object.entries(order.paid)) {
      if (amount !== 0) facts[`${id} paid by ${method}`] = dollars(amount);
    }
  }
  return facts;
}

function oneLine({ address1, address2, city, state, zip, country }: Address): string {
  const parts = [address1, address2, city, state, zip, countryCode(country) ?? country];
  return parts.map((part) => part.trim()).join(" | ");
}

function dollars(amount: number): string {
  return formatMoney(amount, "USD");
}
