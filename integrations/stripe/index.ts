import { bearer, text } from "../../domain/variables.ts";
import { defineIntegration } from "../integration.ts";

export interface StripeAccount {
  secretKey: string;
  /** Without it, a refund that fails after it has succeeded goes unnoticed. */
  webhookSecret?: string;
  /** An origin to call in place of https://api.stripe.com. */
  apiUrl?: string;
}

export const stripe = defineIntegration({
  variables: { STRIPE_SECRET_KEY: bearer, STRIPE_WEBHOOK_SECRET: bearer, STRIPE_API_URL: text },
  needs: ["STRIPE_SECRET_KEY"],
  fromVariables: (set): StripeAccount => ({
    secretKey: set.STRIPE_SECRET_KEY,
    webhookSecret: set.STRIPE_WEBHOOK_SECRET,
    apiUrl: set.STRIPE_API_URL,
  }),
  title: () => "Stripe",

  async check(account, { timeoutMs, customerId, orders }) {
    const { checkStripe } = await import("./check.ts");
    // The source of orders gives the customer's Stripe id.
    const source = customerId === undefined ? undefined : await orders();
    return checkStripe({ ...account, timeoutMs, customerId, orders: source });
  },
  warnings: ({ webhookSecret }) =>
    webhookSecret
      ? []
      : ["a refund that fails after it has succeeded goes unnoticed. Set STRIPE_WEBHOOK_SECRET."],

  async payments(account, { timeoutMs, clock }) {
    const { createStripeShop } = await import("./stripe-shop.ts");
    const connection = { ...account, timeoutMs, clock };
    // Made at once, so that a bad key is refused before the store is opened.
    const alone = createStripeShop(connection);
    return (orders) => (orders ? createStripeShop({ ...connection, orders }) : alone);
  },

  webhook: {
    summary: "Stripe's events, signed in Stripe-Signature",
    needs: "STRIPE_WEBHOOK_SECRET",
  },
  open({ webhookSecret: secret, ...account }, { clock, settings, recheckRefund }) {
    if (!secret) return {};
    const connection = { ...account, clock, timeoutMs: settings.limits.shopTimeoutMs };
    return {
      async receive({ rawBody, header }) {
        const { readStripeWebhook } = await import("./webhook.ts");
        const signature = header("stripe-signature");
        const webhook = { rawBody, signature, secret, now: clock.now() };
        const refundId = await readStripeWebhook(webhook, connection);
        if (refundId) await recheckRefund(refundId);
      },
    };
  },
});
