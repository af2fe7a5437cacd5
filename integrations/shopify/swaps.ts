// An exchange or an item change is several mutations: the goods change first, and then any difference
// goes back. Each step can tell from the order whether it has been taken.

import type { Change } from "../../domain/change.ts";
import { groupBy } from "../../domain/group-by.ts";
import { sum } from "../../domain/money.ts";
import { quantityOf } from "../../domain/order.ts";
import { inStock } from "../../domain/product.ts";
import type { Payout, RefundWrite, ShopWrite } from "../../domain/shop.ts";
import { chargesOf, hasFailed, storeCredit } from "./charges.ts";
import type { Api } from "./client.ts";
import { editOrder, hasEdit } from "./edits.ts";
import { findMark, markKey } from "./marks.ts";
import { readOrder, type ShopifyOrder } from "./order-query.ts";
import { findVariants } from "./products.ts";
import { isPersonalised } from "./records.ts";
import { canRefund, findRefund, makeRefund } from "./refunds.ts";
import { isLive, isProcessed, openReturn, processReturn, returnUnder } from "./returns.ts";
import { FAILED, SUCCEEDED } from "./values.ts";

export type SwapWrite = ShopWrite & { change: Extract<Change, { difference: number }> };

export async function makeSwap(api: Api, order: ShopifyOrder, write: SwapWrite): Promise<Payout> {
  const earlier = await findSwap(api, order, write);
  if (earlier) return earlier;
  const { key, change } = write;
  const refund = differenceOf(order, write);
  if (change.difference !== 0 && !(refund && canRefund(order, refund))) return FAILED;
  const old = order.lineItems.filter(({ id }) => quantityOf(change.items, id) > 0);
  if (old.some(isPersonalised)) return FAILED;
  const begun = returnUnder(order, key) !== undefined;
  if (!begun && !(await isInStock(api, change))) return FAILED;
  const made =
    change.kind === "exchange"
      ? await exchange(api, order, write)
      : await editOrder(api, order, { key, items: change.items, swaps: change.items });
  return made ? settle(api, order, write) : FAILED;
}

/** Once the goods have changed there is no way back, so looking one up also pays what it still owes. */
export async function findSwap(
  api: Api,
  order: ShopifyOrder,
  write: SwapWrite,
): Promise<Payout | undefined> {
  const own = returnUnder(order, write.key);
  const changed =
    write.change.kind === "exchange"
      ? own?.exchangeLineItems.length && isLive(own) && isProcessed(own)
      : hasEdit(order, write.key);
  return changed ? settle(api, order, write) : undefined;
}

/** Shopify lets an app add goods that it does not have. */
async function isInStock(api: Api, { items, currency }: SwapWrite["change"]): Promise<boolean> {
  const wanted = groupBy(items, ({ variantId }) => [variantId]);
  const ids = [...new Set(items.map(({ variantId }) => variantId))];
  const variants = (await findVariants(api, currency, ids)).flatMap((it) => it.variants);
  return (
    variants.length === ids.length &&
    variants.every((variant) =>
      inStock(
        variant,
        sum(wanted(variant.id), (it) => it.quantity),
      ),
    )
  );
}

async function exchange(
  api: Api,
  order: ShopifyOrder,
  { key, change: { items } }: SwapWrite,
): Promise<boolean> {
  let own = returnUnder(order, key);
  if (!own) {
    if (!(await openReturn(api, order, { key, items, swaps: items }))) return false;
    const now = await readOrder(api, order.id);
    own = now && returnUnder(now, key);
    if (!own) throw new Error("Shopify does not show the return that it has made.");
  }
  return isLive(own) && own.exchangeLineItems.length > 0 && processReturn(api, order, own);
}

async function settle(api: Api, order: ShopifyOrder, write: SwapWrite): Promise<Payout> {
  if (write.change.difference === 0) return SUCCEEDED;
  const refund = differenceOf(order, write);
  const earlier = refund && (await findRefund(api, order, refund));
  if (!earlier && wasRefundedSince(order, write)) {
    throw new Error("The goods are changed, and a refund made since may be their difference.");
  }
  const payout = earlier ?? (refund ? await makeRefund(api, order, refund) : FAILED);
  // "Failed" would tell the customer that nothing has changed.
  if (payout.status === "failed")
    throw new Error("The goods are changed, and Shopify did not pay the difference.");
  return payout;
}

/** While a swap is half done, the admin shows money owed, and staff have its ticket. */
function wasRefundedSince(order: ShopifyOrder, { key, change }: SwapWrite): boolean {
  const mark = findMark(
    order.metafields,
    markKey(change.kind === "exchange" ? "return" : "edit", key),
  );
  return order.transactions.some(
    (it) => mark && it.kind === "REFUND" && !hasFailed(it) && it.createdAt >= mark.updatedAt,
  );
}

/** Shopify charges no saved card, and refunds only to the method that paid or to store credit. */
function differenceOf(
  order: ShopifyOrder,
  { key, customerId, change }: SwapWrite,
): RefundWrite | undefined {
  const { chargeId, currency, difference, paymentMethodId: method } = change;
  const refund = { key, customerId, chargeId, currency, amount: -difference };
  const charge = chargesOf(order, customerId).find(({ id }) => id === chargeId);
  if (method === undefined || method === charge?.paymentMethodId) return refund;
  return method === storeCredit(currency).id
    ? { ...refund, to: { kind: "store_credit", bonus: 0 } }
    : undefined;
}
