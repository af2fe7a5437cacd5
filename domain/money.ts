import { z } from "zod";
import { memoize } from "./memoize.ts";

/** Money is an integer count of minor units, as Stripe counts them: 4900 is $49.00, or ¥4,900. */
export const amountSchema = z
  .int({ error: "must be a whole number of minor units, such as 4900 for $49.00" })
  .min(0, "must not be negative");

export const currencySchema = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, "must be a three-letter currency code, such as USD");

/** The ISO 4217 code for "no currency". */
export const NO_CURRENCY = "XXX";

// Intl cannot supply these: it gives ISK, UGX and HUF no decimals, and Stripe gives them two.
const NO_DECIMALS = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF".split(" ");
const THREE_DECIMALS = "BHD JOD KWD OMR TND".split(" ");

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

/** Card networks move only multiples of this many minor units. */
export function smallestRefund(currency: string): number {
  if (currency === "ISK" || currency === "UGX") return 100;
  return decimalsOf(currency) === 3 ? 10 : 1;
}

const moneyFormat = memoize(
  (locale: string, currency: string) =>
    new Intl.NumberFormat(locale, {
      style: "currency",
      currency,
      minimumFractionDigits: decimalsOf(currency),
      maximumFractionDigits: decimalsOf(currency),
    }),
);

export function formatMoney(amount: number, currency: string, locale = "en-US"): string {
  return moneyFormat(locale, currency).format(amount / 10 ** decimalsOf(currency));
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/**
 * The share of `total` that falls on the stretch from `from` to `to` of `whole`. Shares of adjacent
 * stretches add up to the total exactly, so splitting never makes or loses a cent.
 */
export function share(total: number, from: number, to: number, whole: number): number {
  if (whole === 0) return 0;
  const upTo = (point: number): bigint => (BigInt(total) * BigInt(point)) / BigInt(whole);
  return Number(upTo(to) - upTo(from));
}
