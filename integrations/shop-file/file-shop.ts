import { type Clock, DAY_MS, later } from "../../domain/clock.ts";
import { sum } from "../../domain/money.ts";
import type { Account, Payout, RefundWrite, Shop, ShopWrite } from "../../domain/shop.ts";
import type { ShopBook, ShopEntry } from "../../store/shop-book.ts";
import type { ShopData } from "./shop-data.ts";

type Effect = Pick<ShopEntry, "kind" | "targetId" | "amount">;

/**
 * A shop over the records of a file, which it never writes: what it does goes in `book`, and is laid
 * over the records on every read. Like a payment provider, it checks each write for itself.
 */
export function createFileShop(data: ShopData, book: ShopBook, clock: Clock): Shop {
  const accounts = accountsOf(data);

  function accountNow(customerId: string, entries: ShopEntry[]): Account {
    const account = structuredClone(accounts.get(customerId)) ?? emptyAccount();
    if (data.datesRelativeTo) shiftDates(account, data.datesRelativeTo, clock.now());
    applyEntries(account, entries);
    return account;
  }

  /** Whether the effect holds: it was made under this key before, or is allowed and made now. */
  function commit(
    { key, customerId }: ShopWrite,
    effect: Effect,
    allowed: (account: Account) => boolean,
  ): Promise<boolean> {
    return book.write(customerId, (entries) => {
      if (wasMade(entries, effect.kind, key)) return { result: true };
      if (!allowed(accountNow(customerId, entries))) return { result: false };
      const at = clock.now().toISOString();
      return {
        entry: { ...effect, key: entryKey(effect.kind, key), customerId, at },
        result: true,
      };
    });
  }

  return {
    async account(customerId) {
      return accountNow(customerId, await book.entries(customerId));
    },

    async refund(write) {
      const effect: Effect = { kind: "refund", targetId: write.chargeId, amount: write.amount };
      const paid = await commit(write, effect, (account) => canRefund(account, write));
      return paid ? payoutFor(write) : { status: "failed" };
    },

    async findRefund(write) {
      const entries = await book.entries(write.customerId);
      return wasMade(entries, "refund", write.key) ? payoutFor(write) : undefined;
    },

    async cancelOrder(write) {
      const effect: Effect = { kind: "order_cancellation", targetId: write.orderId, amount: 0 };
      const cancelled = await commit(write, effect, ({ orders }) => {
        const status = orders.find(({ id }) => id === write.orderId)?.status;
        return status === "placed" || status === "cancelled";
      });
      return cancelled ? "cancelled" : "refused";
    },

    async cancelSubscription(write) {
      const targetId = write.subscriptionId;
      const effect: Effect = { kind: "subscription_cancellation", targetId, amount: 0 };
      const cancelled = await commit(write, effect, ({ subscriptions }) =>
        subscriptions.some(({ id }) => id === targetId),
      );
      return cancelled ? "cancelled" : "refused";
    },
  };
}

/** One offer can both cancel an order and refund it, so its key alone is not unique. */
function entryKey(kind: ShopEntry["kind"], key: string): string {
  return `${kind}:${key}`;
}

function wasMade(entries: ShopEntry[], kind: ShopEntry["kind"], key: string): boolean {
  return entries.some((entry) => entry.key === entryKey(kind, key));
}

function payoutFor({ key }: RefundWrite): Payout {
  return { status: "succeeded", providerId: `re_${key}` };
}

function canRefund({ charges }: Account, { chargeId, amount, currency }: RefundWrite): boolean {
  const charge = charges.find(({ id }) => id === chargeId);
  return (
    charge?.status === "succeeded" &&
    !charge.disputed &&
    charge.currency === currency &&
    Number.isInteger(amount) &&
    amount > 0 &&
    amount <= charge.amount - charge.refundedAmount
  );
}

function applyEntries(account: Account, entries: ShopEntry[]): void {
  const made = (kind: ShopEntry["kind"], id: string): ShopEntry[] =>
    entries.filter((entry) => entry.kind === kind && entry.targetId === id);
  for (const charge of account.charges) {
    const refunded = charge.refundedAmount + sum(made("refund", charge.id), ({ amount }) => amount);
    // A newer export of the shop may already count these refunds.
    charge.refundedAmount = Math.min(refunded, charge.amount);
  }
  for (const order of account.orders) {
    if (made("order_cancellation", order.id).length > 0) order.status = "cancelled";
  }
  for (const subscription of account.subscriptions) {
    const cancelled = made("subscription_cancellation", subscription.id).length > 0;
    subscription.cancelAtPeriodEnd ||= cancelled;
  }
}

function shiftDates(account: Account, from: string, to: Date): void {
  const ms = Math.floor((to.getTime() - Date.parse(from)) / DAY_MS) * DAY_MS;
  const shift = <K extends string>(records: Partial<Record<K, string>>[], fields: K[]): void => {
    for (const record of records) {
      for (const field of fields) record[field] &&= later(new Date(record[field]), ms);
    }
  };
  shift(account.orders, ["placedAt", "shippedAt", "expectedAt", "deliveredAt"]);
  shift(account.charges, ["createdAt"]);
  shift(account.subscriptions, ["currentPeriodEnd"]);
  shift(account.invoices, ["createdAt", "dueAt"]);
}

function emptyAccount(): Account {
  return { orders: [], charges: [], subscriptions: [], invoices: [] };
}

const indexes = new WeakMap<ShopData, Map<string, Account>>();

/** Built once for each `ShopData`, however many shops are made over it. */
function accountsOf(data: ShopData): Map<string, Account> {
  const known = indexes.get(data);
  if (known) return known;
  const accounts = new Map<string, Account>(
    data.customers.map((customer) => [customer.id, { customer, ...emptyAccount() }]),
  );
  for (const order of data.orders) accounts.get(order.customerId)?.orders.push(order);
  for (const charge of data.charges) accounts.get(charge.customerId)?.charges.push(charge);
  for (const plan of data.subscriptions) accounts.get(plan.customerId)?.subscriptions.push(plan);
  for (const invoice of data.invoices) accounts.get(invoice.customerId)?.invoices.push(invoice);
  indexes.set(data, accounts);
  return accounts;
}
