import type { Environment } from "./environment.ts";

/** What lets the desk start, and is probably not what a real shop means. */
export function warningsOf(environment: Environment): string[] {
  const { shopFile, shopApi, stripe, chatwoot, email, webhook, loopback } = environment;
  const real = Boolean(shopFile ?? shopApi ?? stripe);
  const warnings: [applies: unknown, text: string][] = [
    [
      !real && (!loopback || chatwoot),
      "the shop is the demo. Set SHOP_FILE, SHOP_URL or STRIPE_SECRET_KEY.",
    ],
    [real && !environment.articlesDir, "the help articles are the demo's. Set ARTICLES_DIR."],
    [
      real && !environment.customerTokenSecret && !chatwoot,
      "every customer is a guest. Set CUSTOMER_TOKEN_SECRET.",
    ],
    [
      stripe && !stripe.webhookSecret,
      "a refund that fails after it has succeeded goes unnoticed. Set STRIPE_WEBHOOK_SECRET.",
    ],
    [
      real && !chatwoot && !webhook && !email?.staff?.length,
      "staff hear of escalations only in the console. Set SMTP_URL and STAFF_EMAIL, or WEBHOOK_URL.",
    ],
  ];
  return warnings.flatMap(([applies, text]) => (applies ? text : []));
}
