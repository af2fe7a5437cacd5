import { SetupError } from "../../domain/errors.ts";
import { bearer } from "../../domain/variables.ts";
import { defineIntegration } from "../integration.ts";
import { customerOfProxyRequest } from "./app-proxy.ts";
import { apiUrlSchema, checkOptions, type ShopifyOptions, shopDomainSchema } from "./options.ts";

export const shopify = defineIntegration({
  variables: {
    SHOPIFY_SHOP: shopDomainSchema.optional(),
    SHOPIFY_CLIENT_ID: bearer,
    SHOPIFY_CLIENT_SECRET: bearer,
    SHOPIFY_ACCESS_TOKEN: bearer,
    SHOPIFY_API_URL: apiUrlSchema.optional(),
  },
  needs: ["SHOPIFY_SHOP"],
  fromVariables: (set): ShopifyOptions => ({
    shop: set.SHOPIFY_SHOP,
    clientId: set.SHOPIFY_CLIENT_ID,
    clientSecret: set.SHOPIFY_CLIENT_SECRET,
    accessToken: set.SHOPIFY_ACCESS_TOKEN,
    apiUrl: set.SHOPIFY_API_URL,
  }),
  title: ({ shop }) => shop,

  async check(options, { timeoutMs, customerId, ordersOnly }) {
    refuseOtherPayer(ordersOnly);
    const { checkShopify } = await import("./check.ts");
    return checkShopify({ ...options, timeoutMs }, customerId);
  },

  async orders(options, { timeoutMs, clock, ordersOnly }) {
    refuseOtherPayer(ordersOnly);
    const { createShopifyShop } = await import("./shopify-shop.ts");
    const shop = createShopifyShop({ ...options, timeoutMs, clock });
    return () => shop;
  },

  signIn: { summary: "A customer's token, for a request that Shopify's app proxy has signed" },
  open(given, { clock, logger, settings }) {
    const options = checkOptions(given);
    const connection = { ...options, clock, timeoutMs: settings.limits.shopTimeoutMs };
    let primary: Promise<() => Promise<string | undefined>> | undefined;
    return {
      whoIs: (query) => customerOfProxyRequest(options, query, clock.now()),
      async isStorefront(origin) {
        if (origin === `https://${options.shop}`) return true;
        primary ??= import("./storefront.ts").then((it) =>
          it.watchPrimaryOrigin(connection, logger),
        );
        return origin === (await (await primary)());
      },
    };
  },
});

function refuseOtherPayer(present: boolean): void {
  if (present) {
    throw new SetupError(
      "Shopify pays its own refunds, through whichever gateway was used. Unset STRIPE_SECRET_KEY.",
    );
  }
}
