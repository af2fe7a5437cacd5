export { checkStripe, type StripeCheck } from "./check.ts";
export { createStripeShop, type StripeOptions } from "./stripe-shop.ts";
export { readStripeWebhook, type StripeWebhook } from "./webhook.ts";
