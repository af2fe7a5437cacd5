import { messageOf, SetupError } from "../../domain/errors.ts";
import type { Verdict } from "../integration.ts";
import { TOKEN_REFUSED } from "./access-token.ts";
import { readAccount } from "./account.ts";
import { type Api, connect, type ShopifyConnection } from "./client.ts";
import { ShopifyFailure } from "./failure.ts";
import { type Installation, readInstallation } from "./installation.ts";
import { SCOPES, TO_READ } from "./scopes.ts";

/** Only reads. Says what it found, or throws a `SetupError` that gives the fix. */
export async function checkShopify(
  connection: ShopifyConnection,
  customerId?: string,
): Promise<Verdict> {
  const begin = connect(connection);
  try {
    const installation = await readInstallation(begin());
    const { name, storefront, scopes } = installation;
    const unreadable = TO_READ.filter((scope) => !scopes.has(scope));
    const gaps = gapsOf(installation, connection);
    if (unreadable.length > 0) {
      const lacks = `No order can be read without ${unreadable.join(" and ")}.`;
      return { status: "failed", message: [lacks, ...gaps].join(" ") };
    }
    const found = [
      `Shopify accepts the app, for ${name} at ${storefront}.`,
      await checkCustomer(begin(), installation, customerId),
    ];
    if (gaps.length === 0) return [...found, "It has every scope."].join(" ");
    return {
      status: scopes.has("write_orders") ? "warning" : "failed",
      message: [...found, ...gaps].join(" "),
    };
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(explain(error, connection));
  }
}

function gapsOf(
  { scopes, takesStoreCredit }: Installation,
  { clientSecret }: ShopifyConnection,
): string[] {
  const missing = Object.entries(SCOPES)
    .filter(([scope]) => !scopes.has(scope))
    .map(([scope, lost]) => `${scope} (for ${lost})`);
  return [
    missing.length > 0 &&
      `The app lacks ${missing.join(", ")}. Release a version of the app with these scopes, and approve it in the shop.`,
    !takesStoreCredit &&
      "Store credit is not offered, since legacy customer accounts cannot spend it.",
    !clientSecret && "The app proxy signs nobody in without SHOPIFY_CLIENT_SECRET.",
  ].filter((gap) => gap !== false);
}

async function checkCustomer(
  api: Api,
  installation: Installation,
  customerId?: string,
): Promise<string> {
  if (customerId === undefined) return "No customer's records were read.";
  const { customer, orders } = await readAccount(api, installation, customerId);
  if (customer) return `Orders of ${customerId}: ${orders.length}.`;
  throw new SetupError(
    `Shopify has no customer ${customerId}. Give the number at the end of the customer's address in the admin.`,
  );
}

function explain(error: unknown, { shop }: ShopifyConnection): string {
  if (!(error instanceof ShopifyFailure)) return messageOf(error);
  if (error.code === TOKEN_REFUSED) {
    return (
      "Shopify does not accept SHOPIFY_CLIENT_ID and SHOPIFY_CLIENT_SECRET. Copy them again, and check " +
      `that the app is installed on ${shop} and belongs to the same organisation.`
    );
  }
  const fixes: Record<number, string> = {
    200: "Check the app's scopes, and its access to protected customer data.",
    401: "Copy the app's token or secret again.",
    402: "The shop is frozen until its bill is paid.",
    404: `Check that ${shop} is the shop's myshopify.com domain.`,
  };
  return `${error.message}. ${fixes[error.status] ?? "Check the network, and that SHOPIFY_API_URL is unset or right."}`;
}
