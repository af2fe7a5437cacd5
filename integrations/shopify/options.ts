import { z } from "zod";
import { SetupError } from "../../domain/errors.ts";

export interface ShopifyOptions {
  /** The shop's own name at Shopify, such as `acme.myshopify.com`. */
  shop: string;
  /** With `clientSecret`, it gets a token that lasts a day, and the next one in time. */
  clientId?: string;
  /** Also verifies the app proxy's requests. */
  clientSecret?: string;
  /** A permanent token, which only apps made before 2026 have. */
  accessToken?: string;
  /** An origin to call in place of the shop's. */
  apiUrl?: string;
}

const SHOP_NAME =
  /^(?:https?:\/\/)?(?:admin\.shopify\.com\/store\/)?([a-z\d][a-z\d-]*)(?:\.myshopify\.com)?(?:\/.*)?$/;

/** Takes the name alone, its domain, or an address copied from the shop's admin. */
export const shopDomainSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(SHOP_NAME, "must be the shop's myshopify.com domain, such as acme.myshopify.com")
  .transform((given) => given.replace(SHOP_NAME, "$1.myshopify.com"));

export const apiUrlSchema = z
  .url({ protocol: /^https?$/, error: "must be an origin, or be unset", abort: true })
  .transform((url) => new URL(url))
  .refine((url) => url.href === `${url.origin}/`, "must be an origin with no path, or be unset")
  .transform((url) => url.origin);

/** Options may come from a program as well as from the variables, so they are checked where used. */
export function checkOptions(options: ShopifyOptions): ShopifyOptions {
  const { data: shop, error } = shopDomainSchema.safeParse(options.shop);
  if (!shop) throw new SetupError(`SHOPIFY_SHOP ${error?.issues[0]?.message}.`);
  if (options.accessToken || (options.clientId && options.clientSecret))
    return { ...options, shop };
  throw new SetupError(
    "SHOPIFY_SHOP needs SHOPIFY_CLIENT_ID and SHOPIFY_CLIENT_SECRET, from the app's settings in " +
      "Shopify's Dev Dashboard, or else SHOPIFY_ACCESS_TOKEN.",
  );
}

export function originOf({ shop, apiUrl }: ShopifyOptions): string {
  return apiUrl ?? `https://${shop}`;
}
