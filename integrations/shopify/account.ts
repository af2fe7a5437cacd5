import { z } from "zod";
import { findRecord } from "../../domain/reference.ts";
import {
  type Account,
  type Customer,
  EMPTY_ACCOUNT,
  type Order,
  type OrderQuery,
  type PaymentMethod,
} from "../../domain/shop.ts";
import { methodOf, storeCredit } from "./charges.ts";
import type { Api } from "./client.ts";
import { abilitiesOf, type Installation } from "./installation.ts";
import { ADDRESS, addressOf, mailingAddress } from "./mailing-address.ts";
import {
  ORDER,
  orderPage,
  ownerOf,
  readOrder,
  type ShopifyOrder,
  SIZES,
  USUAL,
  wholeOrder,
} from "./order-query.ts";
import { recordsOf } from "./records.ts";
import { gid, id, isShopifyId, maybe, minorUnits, money, nodesOf, PAGE, quoted } from "./values.ts";

const PAGE_SIZE = 20;
/** Older orders are left out. Each that is read is whole, so none is mispriced. */
const MOST_ORDERS = 100;

const LATEST = `first: ${PAGE_SIZE}, after: $after, sortKey: PROCESSED_AT, reverse: true`;

const OF_CUSTOMER = `query Account($id: ID!, $after: String, $credit: Boolean!, ${SIZES}) {
  customer(id: $id) {
    firstName lastName
    defaultEmailAddress { emailAddress }
    defaultAddress ${ADDRESS}
    storeCreditAccounts(first: 10) @include(if: $credit) { nodes { balance { amount currencyCode } } }
    orders(${LATEST}) { nodes { ...Order } ${PAGE} }
  }
} ${ORDER}`;

const OF_GUEST = `query GuestAccount($query: String!, $after: String, ${SIZES}) {
  orders(query: $query, ${LATEST}) { nodes { ...Order } ${PAGE} }
} ${ORDER}`;

const NAMES = `query OrderNames($query: String!) {
  orders(query: $query, first: 250, sortKey: PROCESSED_AT, reverse: true) {
    nodes { id name email confirmationNumber }
  }
}`;

const text = maybe(z.string());

const customerAnswer = z.object({
  customer: maybe(
    z.object({
      firstName: text,
      lastName: text,
      defaultEmailAddress: maybe(z.object({ emailAddress: z.string() })),
      defaultAddress: maybe(mailingAddress),
      storeCreditAccounts: maybe(nodesOf(z.object({ balance: money }))),
      orders: orderPage,
    }),
  ),
});

const namesAnswer = z.object({
  orders: nodesOf(z.object({ id, name: z.string(), email: text, confirmationNumber: text })),
});

type OrderPage = z.infer<typeof orderPage>;

/** A customer's id is Shopify's number. A buyer whom Shopify holds as no customer goes by their address. */
export async function readAccount(
  api: Api,
  installation: Installation,
  customerId: string,
): Promise<Account> {
  const can = abilitiesOf(installation);
  if (!isShopifyId(customerId)) {
    const orders = await readGuestOrders(api, customerId);
    if (orders.length === 0) return EMPTY_ACCOUNT;
    return {
      ...accountOf({ id: customerId, email: customerId }, orders, api.now()),
      can: can.filter((it) => it !== "default_address" && it !== "store_credit"),
    };
  }

  const credit = installation.scopes.has("read_store_credit_accounts");
  const read = (after?: string): Promise<z.infer<typeof customerAnswer>> =>
    api.request(customerAnswer, OF_CUSTOMER, {
      id: gid("Customer", customerId),
      after,
      credit,
      ...USUAL,
    });
  const { customer: held } = await read();
  if (!held) return EMPTY_ACCOUNT;
  const orders = await readPages(
    api,
    held.orders,
    async (after) => (await read(after)).customer?.orders,
  );
  const customer: Customer = {
    id: customerId,
    name: [held.firstName, held.lastName].filter(Boolean).join(" ") || undefined,
    email: held.defaultEmailAddress?.emailAddress,
    address: addressOf(held.defaultAddress),
    paymentMethods: held.storeCreditAccounts?.map(({ balance: { amount, currencyCode } }) =>
      storeCredit(currencyCode, minorUnits(amount, currencyCode)),
    ),
  };
  return { ...accountOf(customer, orders, api.now()), can };
}

async function readGuestOrders(api: Api, email: string): Promise<ShopifyOrder[]> {
  if (!email.includes("@")) return [];
  const read = async (after?: string): Promise<OrderPage> => {
    const variables = { query: `email:${quoted(email)}`, after, ...USUAL };
    return (await api.request(z.object({ orders: orderPage }), OF_GUEST, variables)).orders;
  };
  // Shopify's search also gives near matches.
  return (await readPages(api, await read(), read)).filter((order) => ownerOf(order) === email);
}

/** Oldest first. */
async function readPages(
  api: Api,
  first: OrderPage,
  readNext: (after: string) => Promise<OrderPage | undefined>,
): Promise<ShopifyOrder[]> {
  const orders: ShopifyOrder[] = [];
  let page: OrderPage | undefined = first;
  while (page) {
    for (const node of page.nodes) orders.push(await wholeOrder(api, node));
    page = page.next && orders.length < MOST_ORDERS ? await readNext(page.next) : undefined;
  }
  return orders.reverse();
}

function accountOf(customer: Customer, held: ShopifyOrder[], now: Date): Account {
  const records = held.map((order) => recordsOf(order, customer.id, now));
  const charges = records.flatMap((it) => it.charges);
  const used = held.flatMap(({ transactions, presentmentCurrencyCode: currency }) =>
    transactions.flatMap((it) => (it.kind === "REFUND" ? [] : (methodOf(it, currency) ?? []))),
  );
  const methods = new Map<string, PaymentMethod>(
    [...used, ...(customer.paymentMethods ?? [])].map((method) => [method.id, method]),
  );
  return {
    ...EMPTY_ACCOUNT,
    customer: { ...customer, paymentMethods: methods.size > 0 ? [...methods.values()] : undefined },
    orders: records.flatMap((it) => it.orders),
    charges,
  };
}

/** By the order's name however it is typed, or by the confirmation number on its thank-you page. */
export async function findOrder(api: Api, query: OrderQuery): Promise<Order | undefined> {
  const email = query.email.trim().toLowerCase();
  if (!email.includes("@")) return undefined;
  const answer = await api.request(namesAnswer, NAMES, { query: `email:${quoted(email)}` });
  const own = answer.orders.filter((it) => it.email?.toLowerCase() === email);
  const named = (
    nameOf: (order: (typeof own)[number]) => string | undefined,
  ): string | undefined => {
    const orders = own.map((it) => ({ ...NAMELESS, id: it.id, name: nameOf(it) }));
    return findRecord({ ...EMPTY_ACCOUNT, orders }, query.order)?.record.id;
  };
  const orderId = named((it) => it.name) ?? named((it) => it.confirmationNumber);
  const order = orderId === undefined ? undefined : await readOrder(api, orderId);
  return order && recordsOf(order, ownerOf(order) ?? email, api.now()).orders[0];
}

export async function findBuyer(api: Api, email: string): Promise<string | undefined> {
  const { orders } = await api.request(namesAnswer, NAMES, { query: `email:${quoted(email)}` });
  const latest = orders.find((it) => it.email?.toLowerCase() === email);
  const order = latest && (await readOrder(api, latest.id));
  return order && ownerOf(order);
}

/** The rest of an order, which finding one by its name does not look at. */
const NAMELESS: Omit<Order, "id"> = {
  customerId: "",
  status: "placed",
  currency: "",
  items: [],
  placedAt: "",
};
