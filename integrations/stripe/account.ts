import type Stripe from "stripe";
import type { Account, Customer } from "../../domain/shop.ts";
import { canName, type Requests, readAll, readOne, unlessAbsent, unlessMissing } from "./client.ts";
import { namesCharge, type Owner, orderPaidBy, ownsCharge } from "./owner.ts";
import { chargeOf, idOf, invoiceOf, subscriptionOf } from "./records.ts";

const MAX_GUEST_ORDERS = 100;
const MAX_PRODUCTS = 100;
/** Few enough that one customer does not use up the shop's rate limit. */
const GUEST_ORDERS_AT_ONCE = 5;

export async function readAccount(requests: Requests, owner: Owner): Promise<Account> {
  const [customer, charges, { invoices, invoiceIds }, { subscriptions, products }] =
    await Promise.all([
      owner.customer ?? readCustomer(requests, owner),
      readCharges(requests, owner),
      readInvoices(requests, owner),
      readSubscriptions(requests, owner),
    ]);
  const customerId = owner.id;
  return {
    customer,
    orders: owner.orders,
    charges: charges.map((charge) => ({
      ...chargeOf(charge),
      customerId,
      orderId: orderPaidBy(owner, charge)?.id,
      invoiceId: invoiceIds.get(idOf(charge.payment_intent) ?? charge.id),
    })),
    subscriptions: subscriptions.map((subscription) => {
      const latest = invoices.find(
        (invoice) => invoiceOf(invoice).subscriptionId === subscription.id,
      );
      return { ...subscriptionOf(subscription, products, latest), customerId };
    }),
    invoices: invoices.map((invoice) => ({ ...invoiceOf(invoice), customerId })),
  };
}

async function readCustomer(
  requests: Requests,
  { id, stripeId }: Owner,
): Promise<Customer | undefined> {
  const found = await unlessAbsent(
    readOne(requests, stripeId, (stripe) => stripe.customers.retrieve(stripeId)),
  );
  if (!found || found.deleted) return undefined;
  return { id, name: found.name ?? undefined, email: found.email ?? undefined };
}

/** One of the customer's lists, latest first. It is empty if Stripe does not know them. */
async function readOwn<T extends { id: string }>(
  requests: Requests,
  { stripeId: customer }: Owner,
  name: string,
  list: (
    stripe: Stripe,
    filter: Stripe.PaginationParams & { customer: string },
  ) => Promise<Stripe.Response<Stripe.ApiList<T>>>,
): Promise<T[]> {
  if (!canName(customer)) return [];
  const reading = readAll(requests, `${name} for this customer`, (stripe, page) =>
    list(stripe, { ...page, customer }),
  );
  return (await unlessMissing(reading)) ?? [];
}

async function readCharges(requests: Requests, owner: Owner): Promise<Stripe.Charge[]> {
  const charges = await readOwn(requests, owner, "charges", (stripe, filter) =>
    stripe.charges.list(filter),
  );
  const unlisted = owner.orders
    .filter((order) => !charges.some((charge) => namesCharge(order, charge)))
    .flatMap(({ chargeId = "" }) => (/^(ch|py|pi)_/.test(chargeId) ? chargeId : []));
  if (unlisted.length > MAX_GUEST_ORDERS) {
    throw new Error(
      `More than ${MAX_GUEST_ORDERS} of this customer's orders name a charge that Stripe does not ` +
        "list under them, which is all the desk looks up. Check the customer's stripeId.",
    );
  }
  const waiting = unlisted.values();
  const work = async (): Promise<void> => {
    for (const id of waiting) charges.push(...(await readNamedCharges(requests, id)));
  };
  await Promise.all(Array.from({ length: GUEST_ORDERS_AT_ONCE }, work));

  // A charge that two orders name would otherwise be listed twice, and pass for a duplicate.
  const distinct = new Map(charges.map((charge) => [charge.id, charge]));
  return [...distinct.values()]
    .filter((charge) => ownsCharge(owner, charge))
    .sort((a, b) => b.created - a.created || a.id.localeCompare(b.id));
}

async function readNamedCharges(requests: Requests, id: string): Promise<Stripe.Charge[]> {
  if (id.startsWith("pi_")) {
    const attempts = readAll(requests, `charges for ${id}`, (stripe, page) =>
      stripe.charges.list({ ...page, payment_intent: id }),
    );
    return (await unlessMissing(attempts)) ?? [];
  }
  const charge = await readOne(requests, id, (stripe) => stripe.charges.retrieve(id));
  return charge ? [charge] : [];
}

/** `invoiceIds` gives the invoice for a payment intent, or for a charge that has no intent. */
async function readInvoices(
  requests: Requests,
  owner: Owner,
): Promise<{ invoices: Stripe.Invoice[]; invoiceIds: Map<string, string> }> {
  const reading = readOwn(requests, owner, "invoices", (stripe, filter) =>
    stripe.invoices.list({ ...filter, expand: ["data.payments"] }),
  );
  const all = (await unlessAbsent(reading)) ?? [];
  const invoices = all.filter(({ status }) => status !== "draft");
  const invoiceIds = new Map<string, string>();
  for (const { id, payments } of invoices) {
    const attempts = payments?.has_more
      ? await readAll(requests, `payments for ${id}`, (stripe, page) =>
          stripe.invoicePayments.list({ ...page, invoice: id }),
        )
      : (payments?.data ?? []);
    for (const { payment } of attempts) {
      const paidBy = idOf(payment.payment_intent ?? payment.charge);
      if (paidBy) invoiceIds.set(paidBy, id);
    }
  }
  return { invoices, invoiceIds };
}

async function readSubscriptions(
  requests: Requests,
  owner: Owner,
): Promise<{ subscriptions: Stripe.Subscription[]; products: Stripe.Product[] }> {
  const reading = readOwn(requests, owner, "subscriptions", (stripe, filter) =>
    stripe.subscriptions.list({ ...filter, status: "all" }),
  );
  const subscriptions = (await unlessAbsent(reading)) ?? [];
  // A product lies one level deeper than Stripe will expand.
  const sold = subscriptions.flatMap(({ items }) =>
    items.data.flatMap(({ price }) => idOf(price.product) ?? []),
  );
  const ids = [...new Set(sold)].slice(0, MAX_PRODUCTS);
  if (ids.length === 0) return { subscriptions, products: [] };
  // Products only give plans their names, which no refund or cancellation should wait for.
  const products = await requests
    .send((stripe) => stripe.products.list({ ids, limit: ids.length }))
    .catch(() => undefined);
  return { subscriptions, products: products?.data ?? [] };
}
