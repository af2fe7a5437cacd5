import type { Clock } from "../domain/clock.ts";
import type { Shop } from "../domain/shop.ts";
import { createFileShop } from "../shop/file-shop.ts";
import { createHttpShop } from "../shop/http/index.ts";
import { readShopFile } from "../shop/shop-file.ts";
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

/** Refuses a bad file at once. The shop itself waits for the store, where a file shop keeps its book. */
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

  const orders = shop === undefined ? undefined : open(shop);
  const { createStripeShop } = await import("../shop/stripe/index.ts");
  return (book) => createStripeShop({ ...stripe, timeoutMs, clock, orders: orders?.(book) });
}
