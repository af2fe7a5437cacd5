import type { Logger } from "pino";
import type { z } from "zod";
import { DeskError, messageOf } from "../../domain/errors.ts";
import {
  type Account,
  accountSchema,
  cancellationSchema,
  payoutSchema,
  type Shop,
} from "../../domain/shop.ts";
import { withTimeout } from "../interruptions.ts";
import { safeText } from "../safe-text.ts";

const TEXT_CHARS = 300;

/**
 * The shop as the desk may trust it. Each call ends in time, with an answer that has been checked
 * or with a `shop_unavailable` error. An account holds that customer's records only, and no secrets.
 */
export function guardShop(shop: Shop, timeoutMs: number, logger: Logger): Shop {
  async function ask<T>(
    name: keyof Shop,
    schema: z.ZodType<T>,
    call: () => Promise<unknown>,
  ): Promise<T> {
    const reason = (): Error => new Error(`no answer in ${timeoutMs} ms`);
    try {
      return schema.parse(await withTimeout({ ms: timeoutMs, reason }, call));
    } catch (error) {
      logger.warn({ call: name, cause: safe(messageOf(error)) }, "the shop failed");
      throw new DeskError("shop_unavailable", `The shop gave no usable answer to ${name}.`, {
        cause: error,
      });
    }
  }
  return {
    account: async (id) =>
      ownRecords(id, await ask("account", accountSchema, () => shop.account(id))),
    refund: (write) => ask("refund", payoutSchema, () => shop.refund(write)),
    findRefund: (write) => ask("findRefund", payoutSchema.optional(), () => shop.findRefund(write)),
    cancelOrder: (write) => ask("cancelOrder", cancellationSchema, () => shop.cancelOrder(write)),
    cancelSubscription: (write) =>
      ask("cancelSubscription", cancellationSchema, () => shop.cancelSubscription(write)),
  };
}

function ownRecords(customerId: string, account: Account): Account {
  const own = <T extends { customerId: string }>(records: T[]): T[] =>
    records.filter((record) => record.customerId === customerId);
  return {
    customer: account.customer?.id === customerId ? account.customer : undefined,
    orders: own(account.orders).map((order) => ({
      ...order,
      items: order.items.map((line) => ({ ...line, name: safe(line.name) })),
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

function safe(text: string): string {
  return safeText(text, TEXT_CHARS);
}
