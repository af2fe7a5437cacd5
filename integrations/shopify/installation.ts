import { z } from "zod";
import type { Ability } from "../../domain/change.ts";
import { type Clock, MINUTE_MS } from "../../domain/clock.ts";
import type { Api } from "./client.ts";
import { type Kept, keep } from "./kept.ts";

const KEPT_MS = 10 * MINUTE_MS;

const QUERY = `query Installation {
  shop { name currencyCode primaryDomain { url } customerAccountsV2 { customerAccountsVersion } }
  currentAppInstallation { accessScopes { handle } }
}`;

const installationSchema = z
  .object({
    shop: z.object({
      name: z.string(),
      currencyCode: z.string(),
      primaryDomain: z.object({ url: z.url() }),
      customerAccountsV2: z.object({ customerAccountsVersion: z.string() }),
    }),
    currentAppInstallation: z.object({ accessScopes: z.array(z.object({ handle: z.string() })) }),
  })
  .transform(({ shop, currentAppInstallation: { accessScopes } }) => ({
    name: shop.name,
    currency: shop.currencyCode,
    storefront: new URL(shop.primaryDomain.url).origin,
    /** With Shopify's legacy accounts, a customer cannot spend store credit. */
    takesStoreCredit: shop.customerAccountsV2.customerAccountsVersion !== "CLASSIC",
    /** To write is also to read. */
    scopes: new Set(
      accessScopes.flatMap(({ handle }) => [handle, handle.replace(/^write/, "read")]),
    ),
  }));

/** The shop, and what the desk's app may do in it. */
export type Installation = z.infer<typeof installationSchema>;

/** All that Shopify can do safely, and the scopes that each takes. */
const SCOPES_OF: [Ability, ...string[]][] = [
  ["order_address", "write_orders"],
  ["default_address", "write_customers"],
  ["return", "write_orders", "write_returns"],
  ["exchange", "write_orders", "write_returns"],
  ["item_change", "write_orders", "write_order_edits"],
  ["item_cancellation", "write_orders", "write_order_edits"],
  ["difference_refund", "write_orders"],
  [
    "store_credit",
    "write_orders",
    "read_store_credit_accounts",
    "write_store_credit_account_transactions",
  ],
];

export function abilitiesOf({ scopes, takesStoreCredit }: Installation): Ability[] {
  return SCOPES_OF.filter(([, ...needed]) => needed.every((it) => scopes.has(it)))
    .map(([ability]) => ability)
    .filter((ability) => takesStoreCredit || ability !== "store_credit");
}

export function readInstallation(api: Api): Promise<Installation> {
  return api.request(installationSchema, QUERY);
}

export function keepInstallation(begin: () => Api, clock: Clock): Kept<Installation> {
  return keep(clock, async () => ({ value: await readInstallation(begin()), forMs: KEPT_MS }));
}
