import { createHmac } from "node:crypto";
import { DeskError } from "../../domain/errors.ts";
import { isSameSecret } from "../../domain/same-secret.ts";
import type { ShopifyOptions } from "./options.ts";
import { isShopifyId } from "./values.ts";

const MAX_AGE_S = 90;

/** In the order in which they are signed. */
const SIGNED = ["logged_in_customer_id", "path_prefix", "shop", "timestamp"];

/**
 * The customer who is signed in at the storefront, from the query that Shopify's app proxy adds.
 * Shopify joins the pairs with nothing between them, so a visitor's own parameter could pass for one
 * of Shopify's. A request that has any is refused.
 */
export function customerOfProxyRequest(
  { shop, clientSecret }: ShopifyOptions,
  query: URLSearchParams,
  now: Date,
): string | undefined {
  if (!clientSecret) {
    throw new DeskError(
      "not_found",
      "This desk has no SHOPIFY_CLIENT_SECRET to verify the app proxy with.",
    );
  }
  if ([...query.keys()].sort().join() !== [...SIGNED, "signature"].sort().join()) {
    throw refusal(
      "This request did not come through Shopify's app proxy, or has a query of its own.",
    );
  }
  const message = SIGNED.map((name) => `${name}=${query.get(name)}`).join("");
  const expected = createHmac("sha256", clientSecret).update(message).digest();
  const given = Buffer.from(query.get("signature") ?? "", "hex");
  if (!isSameSecret(given, expected)) {
    throw refusal("The signature is not that of the app in SHOPIFY_CLIENT_SECRET.");
  }
  if (query.get("shop") !== shop)
    throw refusal("This request is from another shop than SHOPIFY_SHOP.");
  if (!(Math.abs(now.getTime() / 1000 - Number(query.get("timestamp"))) <= MAX_AGE_S)) {
    throw refusal(`This request is over ${MAX_AGE_S} seconds old, or the desk's clock is wrong.`);
  }
  const customerId = query.get("logged_in_customer_id");
  if (!customerId) return undefined;
  if (isShopifyId(customerId)) return customerId;
  throw refusal("logged_in_customer_id is not a customer's id.");
}

function refusal(message: string): DeskError {
  return new DeskError("unauthorized", message);
}
