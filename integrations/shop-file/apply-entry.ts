import type { Change, Swap } from "../../domain/change.ts";
import { share, sum } from "../../domain/money.ts";
import { type PaidLine, paidLines } from "../../domain/order.ts";
import { type Account, type Charge, isPrepaid, type Order } from "../../domain/shop.ts";
import type { ShopEntry } from "../../store/shop-book.ts";

type Swapping = Extract<Change, { difference: number }>;

const STORE_CREDIT = "store_credit";

/** Lays one entry of the shop's book over a customer's records, which it changes. */
export function applyEntry(account: Account, entry: ShopEntry): void {
  const { kind, targetId, change } = entry;
  const order = account.orders.find(({ id }) => id === targetId);
  const subscription = account.subscriptions.find(({ id }) => id === targetId);
  if (kind === "refund") refund(account, entry);
  else if (kind.startsWith("subscription")) {
    if (subscription) subscription.cancelAtPeriodEnd = kind === "subscription_cancellation";
  } else if (change?.kind === "default_address") {
    if (account.customer) account.customer.address = change.address;
  } else if (order && change) changeOrder(account, order, change, entry.at);
  else if (order) order.status = "cancelled";
}

function refund(account: Account, { targetId, amount, to }: ShopEntry): void {
  const charge = account.charges.find(({ id }) => id === targetId);
  if (!charge) return;
  const method =
    to?.kind === STORE_CREDIT ? storeCredit(account, charge.currency) : to?.paymentMethodId;
  giveBack(account, charge, amount, method);
  if (to?.kind === STORE_CREDIT) addToBalance(account, method, to.bonus);
}

/** The id of the customer's store credit in that currency, which is opened if they have none. */
function storeCredit({ customer }: Account, currency: string): string | undefined {
  if (!customer) return undefined;
  const methods = customer.paymentMethods ?? [];
  const held = methods.find(
    (it) => it.kind === STORE_CREDIT && (it.currency ?? currency) === currency,
  );
  const id = held?.id ?? `${STORE_CREDIT}_${currency.toLowerCase()}`;
  if (!held)
    customer.paymentMethods = [...methods, { id, kind: STORE_CREDIT, balance: 0, currency }];
  return id;
}

function changeOrder(account: Account, order: Order, change: Change, at: string): void {
  const paid = account.charges.find(({ id }) => "chargeId" in change && id === change.chargeId);
  switch (change.kind) {
    case "order_address":
      order.shippingAddress = change.address;
      break;
    case "item_cancellation":
      for (const { itemId, quantity } of change.items) {
        const line = order.items.find(({ id }) => id === itemId);
        if (line) line.cancelledQuantity = (line.cancelledQuantity ?? 0) + quantity;
      }
      break;
    case "replacement": {
      const lines = change.items.flatMap(({ itemId, quantity }) =>
        paidLines(order).flatMap((line) => (line.id === itemId ? partOf(line, 0, quantity) : [])),
      );
      sendAgain(account, order, lines, at);
      break;
    }
    case "exchange": {
      const lines = paidLines(order).flatMap((line) => swapped(line, change).fresh);
      const sent = sendAgain(account, order, lines, at);
      if (paid) settle(account, paid, change, { orderId: sent.id, createdAt: at });
      break;
    }
    case "item_change":
      order.items = withOwnIds(
        paidLines(order).flatMap((line) => {
          const { kept, fresh } = swapped(line, change);
          return kept.quantity > 0 ? [kept, ...fresh] : fresh;
        }),
      );
      if (paid) settle(account, paid, change, { orderId: order.id, createdAt: at });
      break;
    case "payment_change":
      if (!paid) break;
      giveBack(account, paid, change.amount);
      charge(account, paid, {
        amount: change.amount,
        paymentMethodId: change.paymentMethodId,
        createdAt: at,
      });
      break;
  }
}

/** So many of a line, from the one after `from`, with their share of what was paid. */
function partOf(line: PaidLine, from: number, quantity: number): PaidLine {
  const paidAmount = share(line.paidAmount, from, from + quantity, line.quantity);
  return { ...line, quantity, paidAmount, cancelledQuantity: undefined };
}

function swapped(line: PaidLine, { items }: Swapping): { kept: PaidLine; fresh: PaidLine[] } {
  const swaps = items.filter(({ itemId }) => itemId === line.id);
  const countOf = (some: Swap[]): number => sum(some, ({ quantity }) => quantity);
  const left = line.quantity - countOf(swaps);
  const fresh = swaps.map(({ variantId, options, unitAmount, quantity, difference }, index) => {
    const old = partOf(line, left + countOf(swaps.slice(0, index)), quantity);
    return { ...old, variantId, options, unitAmount, paidAmount: old.paidAmount + difference };
  });
  return { kept: { ...partOf(line, 0, left), cancelledQuantity: line.cancelledQuantity }, fresh };
}

/** A line keeps its id, and one that was split off from it gets the next that is free. */
function withOwnIds(lines: PaidLine[]): PaidLine[] {
  const taken = new Set(lines.map(({ id }) => id));
  const seen = new Set<string>();
  return lines.map((line) => {
    const id = seen.has(line.id) ? freeId(`${line.id}-`, taken) : line.id;
    seen.add(id);
    taken.add(id);
    return { ...line, id };
  });
}

function freeId(stem: string, taken: ReadonlySet<string>): string {
  let count = 2;
  while (taken.has(stem + count)) count += 1;
  return stem + count;
}

/** A new order, to the same address. Its number ends in a letter, so that it is taken for no other. */
function sendAgain(account: Account, order: Order, lines: PaidLine[], placedAt: string): Order {
  const { id, name, customerId, currency, email, shippingAddress } = order;
  const ending = `-${"R".repeat(1 + account.orders.filter((it) => it.replaces === id).length)}`;
  const sent: Order = {
    ...{ customerId, currency, email, shippingAddress, placedAt },
    id: id + ending,
    name: name && name + ending,
    status: "placed",
    items: withOwnIds(lines),
    replaces: id,
  };
  account.orders.push(sent);
  return sent;
}

function settle(account: Account, paid: Charge, change: Swapping, made: Partial<Charge>): void {
  const { difference: amount, paymentMethodId } = change;
  if (amount < 0) giveBack(account, paid, -amount, paymentMethodId);
  if (amount > 0) charge(account, paid, { ...made, amount, paymentMethodId });
}

function giveBack(account: Account, paid: Charge, amount: number, to = paid.paymentMethodId): void {
  // A newer export of the shop may already count this refund.
  paid.refundedAmount = Math.min(paid.refundedAmount + amount, paid.amount);
  addToBalance(account, to, amount);
}

function charge(
  account: Account,
  like: Charge,
  made: Partial<Charge> & Pick<Charge, "amount">,
): void {
  const id = freeId(`${like.id}_`, new Set(account.charges.map((it) => it.id)));
  account.charges.push({ ...like, ...made, id, refundedAmount: 0 });
  addToBalance(account, made.paymentMethodId, -made.amount);
}

function addToBalance({ customer }: Account, id: string | undefined, amount: number): void {
  const method = customer?.paymentMethods?.find((it) => it.id === id);
  if (method && isPrepaid(method)) method.balance = Math.max(0, (method.balance ?? 0) + amount);
}
