import type { Coordinator } from "../coordinator/coordinator.ts";
import type { Clock } from "../domain/clock.ts";
import type { Shop } from "../domain/shop.ts";
import { createFileShop } from "../integrations/shop-file/file-shop.ts";
import { readShopFile } from "../integrations/shop-file/shop-file.ts";
import { createHttpShop } from "../integrations/shop-http/index.ts";
import type { ShopBook } from "../store/shop-book.ts";
import { DEMO_SHOP } from "./paths.ts";

/** The shop's own system, over the contract in docs/shop-contract.yaml. */
export interface ShopApi {
  url: string;
  token: string;
}

export interface StripeAccount {
  secretKey: string;
  /** Without it, a refund that fails after it has succeeded goes unnoticed. */
  webhookSecret?: string;
  /** An origin to call in place of https://api.stripe.com. */
  apiUrl?: string;
}

export interface ShopOptions {
  /**
   * The path of a shop file, the shop's own system, or a back end of your own. With no `stripe`
   * either, the default is the demo shop.
   */
  shop?: string | ShopApi | Shop;
  /** Gives the charges, invoices and subscriptions, and pays refunds. `shop` then gives orders. */
  stripe?: StripeAccount;
}

export function isDemo({ shop = DEMO_SHOP, stripe }: ShopOptions): boolean {
  return shop === DEMO_SHOP && !stripe;
}

/** Refuses a bad file or key at once. The shop waits for the store, where a file keeps its book. */
export async function prepareShop(
  { shop, stripe }: ShopOptions,
  timeoutMs: number,
  clock: Clock,
): Promise<(book: ShopBook) => Shop> {
  const open = (source: string | ShopApi | Shop): ((book: ShopBook) => Shop) => {
    if (typeof source === "string") {
      const records = readShopFile(source, { ordersOnly: Boolean(stripe) });
      return (book) => createFileShop(records, book, clock);
    }
    const ready = "account" in source ? source : createHttpShop({ ...source, timeoutMs });
    return () => ready;
  };
  if (!stripe) return open(shop ?? DEMO_SHOP);

  const { createStripeShop } = await import("../integrations/stripe/index.ts");
  const connection = { ...stripe, timeoutMs, clock };
  const alone = createStripeShop(connection);
  if (shop === undefined) return () => alone;
  const orders = open(shop);
  return (book) => createStripeShop({ ...connection, orders: orders(book) });
}

/** Verifies one of Stripe's events, and follows up the refund that it is about. */
export type ReceiveStripe = (rawBody: Buffer, signature: string | undefined) => Promise<void>;

export function stripeReceiver(
  secret: string,
  { parts, recheckRefund }: Coordinator,
): ReceiveStripe {
  return async (rawBody, signature) => {
    const { readStripeWebhook } = await import("../integrations/stripe/index.ts");
    const refundId = readStripeWebhook({ rawBody, signature, secret, now: parts.clock.now() });
    if (refundId) await recheckRefund(refundId);
  };
}
