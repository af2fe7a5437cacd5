import { randomId } from "../../domain/clock.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import type { Shop } from "../../domain/shop.ts";
import type { HttpShopOptions } from "./client.ts";
import { createHttpShop } from "./http-shop.ts";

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
    const records = await checkCustomer(shop, options.customerId);
    return `The shop at ${options.url} accepts the token and keeps the contract; ${records}.`;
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

async function checkCustomer(shop: Shop, customerId: string | undefined): Promise<string> {
  if (customerId === undefined) return "no real customer's records were read";
  const { customer, orders, charges } = await shop.account(customerId);
  if (!customer) {
    throw new Error(`The shop does not know ${customerId}. Give the id that it signs into tokens.`);
  }
  return `orders of ${customerId}: ${orders.length}, charges: ${charges.length}`;
}
