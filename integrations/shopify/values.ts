// Shopify's ids, amounts and lists, to and from the desk's.

import { z } from "zod";
import { decimalsOf } from "../../domain/money.ts";
import type { Payout } from "../../domain/shop.ts";

export const FAILED: Payout = { status: "failed" };
export const SUCCEEDED: Payout = { status: "succeeded" };

/** Shopify answers an id that is not a number with an error, and not with nothing. */
export function isShopifyId(id: string): boolean {
  return /^[1-9]\d{0,17}$/.test(id);
}

export function gid(type: string, id: string): string {
  return `gid://shopify/${type}/${id}`;
}

/** The number in a global id, which is what the admin's addresses and the app proxy use. */
export const id = z.string().transform((global) => global.replace(/^.*\/|\?.*$/g, ""));

/** An object of which only the id was asked for, as that id. */
export const reference = z.object({ id }).transform((it) => it.id);

export const time = z.string().transform((text) => new Date(text).toISOString());

/** Null and empty text both mean that there is none. */
export function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return z.preprocess(
    (value) => (value === null || value === "" ? undefined : value),
    schema.optional(),
  );
}

export const decimal = z.string().regex(/^-?\d+(\.\d+)?$/);

export function minorUnits(amount: string, currency: string): number {
  return Math.round(Number(`${amount}e${decimalsOf(currency)}`));
}

export function moneyInput(
  amount: number,
  currency: string,
): { amount: string; currencyCode: string } {
  const decimals = decimalsOf(currency);
  return { amount: (amount / 10 ** decimals).toFixed(decimals), currencyCode: currency };
}

export const money = z.object({ amount: decimal, currencyCode: z.string() });

/** The fields that `paid` reads. */
export const PAID = "{ presentmentMoney { amount currencyCode } }";

/** An amount in the currency that the customer paid in. */
export const paid = z
  .object({ presentmentMoney: money })
  .transform(({ presentmentMoney: it }) => minorUnits(it.amount, it.currencyCode));

export function nodesOf<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return z.object({ nodes: z.array(node) }).transform(({ nodes }) => nodes);
}

/** The fields that `pageOf` reads, beside the nodes. */
export const PAGE = "pageInfo { hasNextPage endCursor }";

export interface Page<T> {
  nodes: T[];
  /** The cursor of the next page, if there is one. */
  next?: string;
}

export function pageOf<T>(node: z.ZodType<T>): z.ZodType<Page<T>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: maybe(z.string()) });
  return z.object({ nodes: z.array(node), pageInfo }).transform(({ nodes, pageInfo }) => ({
    nodes,
    next: pageInfo.hasNextPage ? pageInfo.endCursor : undefined,
  }));
}

/** Text as one value in Shopify's search syntax. */
export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

const userErrors = z.array(z.object({ message: z.string(), code: z.string().nullish() }));

/**
 * The payload of a mutation that was asked for as `result`, or undefined if Shopify refused it.
 * An error that leaves the outcome open is thrown.
 */
export function resultOf<T>(payload: z.ZodType<T>): z.ZodType<T | undefined> {
  return z.object({ result: z.looseObject({ userErrors }) }).transform(({ result }) => {
    const open = result.userErrors.find(
      ({ code, message }) =>
        code === "INTERNAL_ERROR" || /idempoten|currently in progress/i.test(message),
    );
    if (open) throw new Error(`Shopify gave no outcome: ${open.message}`);
    return result.userErrors.length === 0 ? payload.parse(result) : undefined;
  });
}

export const accepted = resultOf(z.object({})).transform(Boolean);
