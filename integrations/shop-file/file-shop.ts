import { ABILITIES, effectOf } from "../../domain/change.ts";
import { type Clock, DAY_MS, later } from "../../domain/clock.ts";
import { groupBy } from "../../domain/group-by.ts";
import { isPlacedUnder } from "../../domain/order.ts";
import { findRecord } from "../../domain/reference.ts";
import type { Account, Payout, Shop, ShopWrite } from "../../domain/shop.ts";
import type { ShopBook, ShopEntry } from "../../store/shop-book.ts";
import { canChange, canRefund } from "./allowed.ts";
import { applyEntry } from "./apply-entry.ts";
import { presumeDeliveries, rewind } from "./at-date.ts";
import { type Catalogue, createCatalogue } from "./catalogue.ts";
import type { ShopData } from "./shop-data.ts";

type Effect = Omit<ShopEntry, "key" | "customerId" | "at">;

/** The file shop keeps no record of a return: its refund says all that there is to say. */
const CAN = ABILITIES.filter((ability) => ability !== "return");

/**
 * A shop over the records of a file, which it never writes: what it does goes in `book`, and is laid
 * over the records on every read. With `asOf`, the records are as they stood at that time.
 */
export function createFileShop(
  data: ShopData,
  book: ShopBook,
  clock: Clock,
  asOf?: string,
): Required<Shop> {
  const { accounts, ownersOf, catalogue } = indexOf(data);

  function accountNow(customerId: string, entries: ShopEntry[]): Account {
    const account = structuredClone(accounts.get(customerId)) ?? emptyAccount();
    if (data.datesRelativeTo) shiftDates(account, data.datesRelativeTo, clock.now());
    if (asOf) rewind(account, asOf);
    const { deliveredAfterDays: days } = data;
    if (days !== undefined) presumeDeliveries(account, days, asOf ? new Date(asOf) : clock.now());
    for (const entry of entries) applyEntry(account, entry);
    return account.customer ? { ...account, can: CAN } : account;
  }

  async function account(customerId: string): Promise<Account> {
    return accountNow(customerId, await book.entries(customerId));
  }

  async function find(kind: ShopEntry["kind"], write: ShopWrite): Promise<Payout | undefined> {
    const entries = await book.entries(write.customerId);
    return wasMade(entries, kind, write.key) ? payoutFor(write) : undefined;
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
    account,

    async refund(write) {
      const { chargeId: targetId, amount, to, goods } = write;
      const effect: Effect = { kind: "refund", targetId, amount, to, goods };
      const paid = await commit(write, effect, (account) => canRefund(account, write));
      return paid ? payoutFor(write) : { status: "failed" };
    },

    findRefund: (write) => find("refund", write),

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

    async change(write) {
      const { change } = write;
      const made = await commit(write, effectOf(change), (now) =>
        canChange(now, change, catalogue),
      );
      return made ? payoutFor(write) : { status: "failed" };
    },

    findChange: (write) => find(write.change.kind, write),
    searchProducts: async (query) => catalogue.search(query),
    findVariants: async (ids) => catalogue.find(ids),

    async findBuyer(email) {
      const latestFirst = ownersOf(email).toSorted((a, b) => b.placedAt.localeCompare(a.placedAt));
      return latestFirst[0]?.customerId;
    },

    async findOrder({ order, email }) {
      for (const customerId of new Set(
        ownersOf(email.trim().toLowerCase()).map((it) => it.customerId),
      )) {
        const { customer, orders } = await account(customerId);
        const own = orders.filter((it) => isPlacedUnder(email, it, customer));
        const found = findRecord({ ...emptyAccount(), orders: own }, order);
        if (found?.kind === "order") return found.record;
      }
      return undefined;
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

function payoutFor({ key }: ShopWrite): Payout {
  return { status: "succeeded", providerId: `re_${key}` };
}

function shiftDates(account: Account, from: string, to: Date): void {
  const ms = Math.floor((to.getTime() - Date.parse(from)) / DAY_MS) * DAY_MS;
  const shift = <K extends string>(records: Partial<Record<K, string>>[], fields: K[]): void => {
    for (const record of records) {
      for (const field of fields) record[field] &&= later(new Date(record[field]), ms);
    }
  };
  shift(account.orders, ["placedAt", "shippedAt", "expectedAt", "deliveredAt", "cancelledAt"]);
  shift(account.charges, ["createdAt"]);
  shift(account.subscriptions, ["currentPeriodEnd"]);
  shift(account.invoices, ["createdAt", "dueAt"]);
}

function emptyAccount(): Account {
  return { orders: [], charges: [], subscriptions: [], invoices: [] };
}

interface Index {
  accounts: Map<string, Account>;
  /** The orders under an address, which is given in lower case. */
  ownersOf(email: string): { customerId: string; placedAt: string }[];
  catalogue: Catalogue;
}

const indexes = new WeakMap<ShopData, Index>();

/** Built once for each `ShopData`, however many shops are made over it. */
function indexOf(data: ShopData): Index {
  const known = indexes.get(data);
  if (known) return known;
  const accounts = new Map<string, Account>(
    data.customers.map((customer) => [customer.id, { customer, ...emptyAccount() }]),
  );
  for (const order of data.orders) accounts.get(order.customerId)?.orders.push(order);
  for (const charge of data.charges) accounts.get(charge.customerId)?.charges.push(charge);
  for (const plan of data.subscriptions) accounts.get(plan.customerId)?.subscriptions.push(plan);
  for (const invoice of data.invoices) accounts.get(invoice.customerId)?.invoices.push(invoice);
  const ownersOf = groupBy(data.orders, ({ email, customerId }) => [
    (email ?? accounts.get(customerId)?.customer?.email)?.trim().toLowerCase(),
  ]);
  const index = { accounts, ownersOf, catalogue: createCatalogue(data.products ?? []) };
  indexes.set(data, index);
  return index;
}
