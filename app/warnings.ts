import { configured } from "../integrations/index.ts";
import { isShop } from "../integrations/shops.ts";
import type { Environment } from "./environment.ts";

/** What lets the desk start, and is probably not what a real shop means. */
export function warningsOf(environment: Environment): string[] {
  const integrations = configured(environment.integrations);
  const real = integrations.some(isShop);
  const bringsCustomers = integrations.some(({ integration }) => integration.bringsCustomers);
  const namesCustomers = integrations.some(
    ({ integration, options }) =>
      integration.bringsCustomers && !integration.needsTokens?.(options),
  );
  const warnings: [applies: unknown, text: string][] = [
    [
      !real && (!environment.loopback || bringsCustomers),
      "the shop is the demo. Set SHOPIFY_SHOP, SHOP_FILE, SHOP_URL or STRIPE_SECRET_KEY.",
    ],
    [real && !environment.articlesDir, "the help articles are the demo's. Set ARTICLES_DIR."],
    [
      real && !environment.customerTokenSecret && !namesCustomers,
      "every customer is a guest. Set CUSTOMER_TOKEN_SECRET.",
    ],
    [
      real && !integrations.some(({ integration, options }) => integration.reachesStaff?.(options)),
      "staff hear of escalations only in the console. Set SMTP_URL and STAFF_EMAIL, or WEBHOOK_URL.",
    ],
  ];
  return [
    ...warnings.flatMap(([applies, text]) => (applies ? text : [])),
    ...integrations.flatMap(({ integration, options }) => integration.warnings?.(options) ?? []),
  ];
}
