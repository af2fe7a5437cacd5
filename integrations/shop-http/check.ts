import { CHANGE_KINDS, ORDER_ABILITIES } from "../../domain/change.ts";
import { randomId } from "../../domain/clock.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { type Account, can, type Shop } from "../../domain/shop.ts";
import type { HttpShopOptions } from "./client.ts";
import { createHttpShop, type HttpShop } from "./http-shop.ts";

export interface HttpShopCheck extends HttpShopOptions {
  /** A real customer of the shop, whose records are then checked against the contract. */
  customerId?: string;
  /** Stripe makes the refunds, so the shop need not serve their routes. */
  ordersOnly?: boolean;
}

/** Only reads. Resolves with what it found, or throws a `SetupError` that gives the fix. */
export async function checkHttpShop(options: HttpShopCheck): Promise<string> {
  const shop = createHttpShop(options);
  try {
    await checkUnknowns(shop, options);
    await checkTokenIsNeeded(options);
    const lookUps = await checkLookUps(shop);
    const records = await checkCustomer(shop, options);
    return `The shop at ${options.url} accepts the token and keeps the contract; ${records}. ${lookUps}`;
  } catch (error) {
    throw new SetupError(messageOf(error));
  }
}

async function checkUnknowns(shop: Shop, { ordersOnly }: HttpShopCheck): Promise<void> {
  const [customerId, key] = [randomId("nobody"), randomId("nothing")];
  const { customer } = await shop.account(customerId);
  if (customer) throw new Error("The shop knows a made-up customer. It must leave customer out.");
  const write = { key, customerId, chargeId: key, amount: 1, currency: "USD" };
  if (!ordersOnly && (await shop.findRefund(write))) {
    throw new Error('The shop knows a made-up refund. It must give the status "not_found".');
  }
}

async function checkTokenIsNeeded(options: HttpShopOptions): Promise<void> {
  const stranger = createHttpShop({ ...options, token: randomId("wrong") });
  const account = await stranger.account(randomId("nobody")).catch(() => undefined);
  if (account) throw new Error("The shop accepts any token. It must answer 401 to a wrong one.");
}

async function checkLookUps(shop: HttpShop): Promise<string> {
  const [products, guests] = [await shop.serves("products"), await shop.serves("guests")];
  const nothing = randomId("nothing");
  if (products) await Promise.all([shop.searchProducts(nothing), shop.findVariants([nothing])]);
  if (guests && (await shop.findOrder({ order: nothing, email: `${nothing}@example.com` }))) {
    throw new Error("The shop finds a made-up order for a guest. It must leave order out.");
  }
  const yesOrNo = (served: boolean): string => (served ? "yes" : "no");
  return `Product search: ${yesOrNo(products)}. Guests' orders: ${yesOrNo(guests)}.`;
}

async function checkCustomer(shop: HttpShop, options: HttpShopCheck): Promise<string> {
  const { customerId, ordersOnly } = options;
  if (customerId === undefined) {
    return "no real customer's records were read, so the changes that it can make are not known";
  }
  const account = await shop.account(customerId);
  const { customer, orders, charges } = account;
  if (!customer) {
    throw new Error(`The shop does not know ${customerId}. Give the id that it signs into tokens.`);
  }
  await checkChanges(shop, customerId, account);
  const usable = ordersOnly ? ORDER_ABILITIES.filter((it) => can(account, it)) : account.can;
  const more = usable?.join(", ") || "nothing";
  return `orders of ${customerId}: ${orders.length}, charges: ${charges.length}. Besides refunds and cancellations it can do: ${more}`;
}

/** A change that cannot be looked up would stay unknown for ever after one lost answer. */
async function checkChanges(shop: HttpShop, customerId: string, account: Account): Promise<void> {
  const key = randomId("nothing");
  for (const kind of CHANGE_KINDS.filter((it) => can(account, it))) {
    if (await shop.findChange({ key, customerId, change: { kind } })) {
      throw new Error(`The shop knows a made-up ${kind}. It must give the status "not_found".`);
    }
  }
}
