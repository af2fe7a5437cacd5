import type { Logger } from "pino";
import { z } from "zod";
import {
  type BackEnd,
  backEndFrom,
  type Call,
  callOn,
  customQuoteSchema,
  customResultSchema,
} from "../../domain/back-end.ts";
import { DeskError, messageOf } from "../../domain/errors.ts";
import { idSchema } from "../../domain/ids.ts";
import { parseLeniently, warnOnce } from "../../domain/lenient.ts";
import type { Problem } from "../../domain/problems.ts";
import { narrow, type Options, type Product, productSchema } from "../../domain/product.ts";
import {
  type Account,
  accountSchema,
  cancellationSchema,
  orderStatusSchema,
  payoutSchema,
} from "../../domain/shop.ts";
import { withTimeout } from "../interruptions.ts";
import { safeText } from "../safe-text.ts";

const TEXT_CHARS = 300;
const OPTION_CHARS = 60;
const MOST_OPTIONS = 8;

const ANSWERS: { [Name in Call]: z.ZodType<Awaited<ReturnType<BackEnd[Name]>>> } = {
  account: accountSchema,
  refund: payoutSchema,
  findRefund: payoutSchema.optional(),
  cancelOrder: cancellationSchema,
  cancelSubscription: cancellationSchema,
  change: payoutSchema,
  findChange: payoutSchema.optional(),
  searchProducts: z.array(productSchema),
  findVariants: z.array(productSchema),
  findOrder: z.literal("unsupported").or(orderStatusSchema).optional(),
  findBuyer: idSchema.optional(),
  quoteAction: customQuoteSchema.transform(withSafeWords),
  performAction: customResultSchema.transform(withSafeWords),
  lookUpAction: customResultSchema
    .nullish()
    .transform((it) => (it ? withSafeWords(it) : undefined)),
};

/**
 * The back end as the desk may trust it. Each call ends in time, with an answer that has been checked
 * or with a `shop_unavailable` error. An account holds that customer's records only, and no secrets.
 */
export function guardBackEnd(backEnd: BackEnd, timeoutMs: number, logger: Logger): BackEnd {
  const reason = (): Error => new Error(`no answer in ${timeoutMs} ms`);
  const warnOfLeftOut = warnOnce((warning) => logger.warn(warning));
  const checked = backEndFrom(async (call, input) => {
    try {
      const answer = await withTimeout({ ms: timeoutMs, reason }, () =>
        callOn(backEnd, call, input),
      );
      const leftOut: Problem[] = [];
      const { data, error } = parseLeniently<unknown>(ANSWERS[call], answer, leftOut);
      if (error) throw error;
      warnOfLeftOut(leftOut);
      return data;
    } catch (error) {
      logger.warn({ call, cause: safe(messageOf(error)) }, "the shop failed");
      throw new DeskError("shop_unavailable", `The shop gave no usable answer to ${call}.`, {
        cause: error,
      });
    }
  });
  return {
    ...checked,
    account: async (id) => ownRecords(id, await checked.account(id)),
    searchProducts: async (query) =>
      narrow(await checked.searchProducts(query), query).map(safeProduct),
    async findVariants(ids) {
      const products = await checked.findVariants(ids);
      return products.map((it) =>
        safeProduct({ ...it, variants: it.variants.filter(({ id }) => ids.includes(id)) }),
      );
    },
  };
}

function withSafeWords<T extends { text: string } | { refused: string }>(answer: T): T {
  return "refused" in answer
    ? { ...answer, refused: safeText(answer.refused, Infinity) }
    : { ...answer, text: safeText(answer.text, Infinity) };
}

function ownRecords(customerId: string, account: Account): Account {
  const own = <T extends { customerId: string }>(records: T[]): T[] =>
    records.filter((record) => record.customerId === customerId);
  const { customer } = account;
  return {
    ...account,
    customer:
      customer?.id === customerId
        ? {
            ...customer,
            paymentMethods: customer.paymentMethods?.map((it) => ({
              ...it,
              label: it.label && safe(it.label),
            })),
          }
        : undefined,
    orders: own(account.orders).map((order) => ({
      ...order,
      items: order.items.map((line) => ({
        ...line,
        name: safe(line.name),
        options: line.options && safeOptions(line.options),
      })),
    })),
    charges: own(account.charges).map((charge) => ({
      ...charge,
      description: charge.description && safe(charge.description),
      failureReason: charge.failureReason && safe(charge.failureReason),
    })),
    subscriptions: own(account.subscriptions).map((it) => ({ ...it, plan: safe(it.plan) })),
    invoices: own(account.invoices).map((invoice) => ({
      ...invoice,
      description: invoice.description && safe(invoice.description),
    })),
  };
}

function safeProduct(product: Product): Product {
  return {
    ...product,
    name: safe(product.name),
    description: product.description && safe(product.description),
    variants: product.variants.map((it) => ({ ...it, options: safeOptions(it.options) })),
  };
}

function safeOptions(options: Options): Options {
  const entries = Object.entries(options).slice(0, MOST_OPTIONS);
  return Object.fromEntries(entries.map((entry) => entry.map((it) => safeText(it, OPTION_CHARS))));
}

function safe(text: string): string {
  return safeText(text, TEXT_CHARS);
}
