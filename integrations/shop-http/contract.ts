import { z } from "zod";
import { idSchema } from "../../domain/ids.ts";
import type { Problem } from "../../domain/problems.ts";
import { productSchema } from "../../domain/product.ts";
import {
  type Account,
  cancellationSchema,
  orderStatusSchema,
  payoutSchema,
} from "../../domain/shop.ts";

// Every answer about a write repeats its key, so that nothing but the shop can seem to give one.

export const writeAnswerSchema = payoutSchema.extend({ key: idSchema });

export const lookUpAnswerSchema = writeAnswerSchema.extend({
  status: z.enum([...payoutSchema.shape.status.options, "not_found"]),
});

export const cancellationAnswerSchema = z.object({ key: idSchema, status: cancellationSchema });

export const productsAnswerSchema = z.object({ products: z.array(productSchema) });

export const orderAnswerSchema = z.object({ order: orderStatusSchema.optional() });

export const buyerAnswerSchema = z.object({ customerId: idSchema.optional() });

export function keyProblems(answer: { key: string }, key: string): Problem[] {
  return answer.key === key ? [] : [{ path: ["key"], message: "must repeat the request's key" }];
}

/** What is wrong with a well-formed account. A charge listed twice would pass for a duplicate. */
export function* accountProblems(account: Account, customerId: string): Generator<Problem> {
  const message = "must be the id of the customer who was asked for";
  if (account.customer && account.customer.id !== customerId) {
    yield { path: ["customer", "id"], message };
  }
  for (const list of ["orders", "charges", "subscriptions", "invoices"] as const) {
    const seen = new Set<string>();
    for (const [index, record] of account[list].entries()) {
      if (record.customerId !== customerId) yield { path: [list, index, "customerId"], message };
      if (seen.has(record.id)) yield { path: [list, index, "id"], message: "is listed twice" };
      seen.add(record.id);
    }
  }
  for (const [index, { amount, refundedAmount }] of account.charges.entries()) {
    const path = ["charges", index, "refundedAmount"];
    if (refundedAmount > amount) yield { path, message: "must be at most the charge's amount" };
  }
}
