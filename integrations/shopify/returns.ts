import { z } from "zod";
import type { ItemRequest, Swap } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import { quantityOf } from "../../domain/order.ts";
import type { Api } from "./client.ts";
import { claim, markKey, noteFor } from "./marks.ts";
import { readOrder, type ShopifyOrder, type ShopifyReturn } from "./order-query.ts";
import { DISCOUNT_NAME, type PricedSwap, priceSwaps } from "./swap-prices.ts";
import { accepted, gid, PAID, paid } from "./values.ts";

const CALCULATE = `query CalculateExchange($input: CalculateReturnInput!) {
  returnCalculate(input: $input) {
    returnLineItems { subtotalSet ${PAID} totalTaxSet ${PAID} }
    exchangeLineItems { subtotalSet ${PAID} totalTaxSet ${PAID} }
  }
}`;

const CREATE = `mutation Return($input: ReturnInput!) {
  result: returnCreate(returnInput: $input) { userErrors { message code } }
}`;

const PROCESS = `mutation ProcessReturn($input: ReturnProcessInput!) {
  result: returnProcess(input: $input) { userErrors { message code } }
}`;

const totals = z.array(z.object({ subtotalSet: paid, totalTaxSet: paid }));
const calculated = z.object({
  returnCalculate: z.object({ returnLineItems: totals, exchangeLineItems: totals }).nullable(),
});

interface ReturnLine {
  fulfillmentLineItemId: string;
  quantity: number;
}

export function returnUnder({ returns }: ShopifyOrder, key: string): ShopifyReturn | undefined {
  return returns.find(({ returnLineItems }) =>
    returnLineItems.some((it) => it.returnReasonNote === noteFor(key)),
  );
}

export function isLive({ status }: ShopifyReturn): boolean {
  return status !== "CANCELED" && status !== "DECLINED";
}

export function isProcessed({ returnLineItems, exchangeLineItems }: ShopifyReturn): boolean {
  return [...returnLineItems, ...exchangeLineItems].every((it) => it.unprocessedQuantity === 0);
}

/** How many of a line are neither refunded nor in a return, whoever made that. */
export function unclaimed({ lineItems, returns }: ShopifyOrder, itemId: string): number {
  const coming = returns
    .filter(({ status }) => status === "OPEN" || status === "REQUESTED")
    .flatMap(({ returnLineItems }) => returnLineItems)
    .filter(({ fulfillmentLineItem }) => fulfillmentLineItem?.lineItem === itemId);
  const refundable = lineItems.find(({ id }) => id === itemId)?.refundableQuantity ?? 0;
  return refundable - sum(coming, (it) => it.unprocessedQuantity);
}

/** Opens a return that the order does not show yet. It moves no money, and sends no goods. */
export async function openReturn(
  api: Api,
  order: ShopifyOrder,
  {
    key,
    items,
    swaps = [],
  }: { key: string; items: readonly ItemRequest[]; swaps?: readonly Swap[] },
): Promise<boolean> {
  const lines = returnLinesOf(order, items);
  if (!lines?.length) return false;
  const orderId = gid("Order", order.id);
  const exchange = swaps.length > 0 ? await priceExchange(api, order, lines, swaps) : {};
  if (!exchange) return false;

  await claim(api, { ownerId: orderId, marks: order.metafields, key: markKey("return", key) });
  const returnLineItems = lines.map((line) => ({
    ...line,
    returnReason: "OTHER",
    returnReasonNote: noteFor(key),
  }));
  return api.request(accepted, CREATE, { input: { orderId, returnLineItems, ...exchange } });
}

/** Shopify takes back what a parcel held, and one line may have gone in several. */
function returnLinesOf(
  order: ShopifyOrder,
  items: readonly ItemRequest[],
): ReturnLine[] | undefined {
  const sent = order.fulfillments.flatMap(({ fulfillmentLineItems }) => fulfillmentLineItems);
  const back = order.returns.filter(isLive).flatMap(({ returnLineItems }) => returnLineItems);
  const lines: ReturnLine[] = [];
  for (const itemId of new Set(items.map((it) => it.itemId))) {
    let wanted = quantityOf(items, itemId);
    if (wanted > unclaimed(order, itemId)) return undefined;
    // A tip or a download has nothing to send back.
    if (!order.lineItems.find(({ id }) => id === itemId)?.requiresShipping) continue;
    for (const { id, quantity: held } of sent.filter(({ lineItem }) => lineItem === itemId)) {
      const returned = sum(back, (it) => (it.fulfillmentLineItem?.id === id ? it.quantity : 0));
      const quantity = Math.min(wanted, held - returned);
      if (quantity > 0)
        lines.push({ fulfillmentLineItemId: gid("FulfillmentLineItem", id), quantity });
      wanted -= quantity;
    }
    if (wanted > 0) return undefined;
  }
  return lines;
}

async function priceExchange(
  api: Api,
  order: ShopifyOrder,
  returnLineItems: ReturnLine[],
  swaps: readonly Swap[],
): Promise<object | undefined> {
  // What comes back may be given as a negative amount.
  const worth = (lines: z.infer<typeof totals>): number =>
    Math.abs(sum(lines, (it) => it.subtotalSet + (order.taxesIncluded ? 0 : it.totalTaxSet)));
  const result = await priceSwaps(order, swaps, async (priced) => {
    const exchangeLineItems = priced.map(exchangeLineOf);
    const input = { orderId: gid("Order", order.id), returnLineItems, exchangeLineItems };
    const { returnCalculate: it } = await api.request(calculated, CALCULATE, { input });
    return it
      ? { exchangeLineItems, balance: worth(it.exchangeLineItems) - worth(it.returnLineItems) }
      : undefined;
  });
  return result && { exchangeLineItems: result.exchangeLineItems };
}

function exchangeLineOf({ variantId, quantity, percentOff: percentage }: PricedSwap): object {
  return {
    variantId: gid("ProductVariant", variantId),
    quantity,
    ...(percentage > 0 && {
      appliedDiscount: { description: DISCOUNT_NAME, value: { percentage } },
    }),
  };
}

/**
 * Books the goods as back, and releases any new ones for shipping. Shopify processes no unit twice,
 * so this needs no claim. It pays nothing: this mutation has no idempotency key, and a refund has.
 */
export async function processReturn(
  api: Api,
  order: ShopifyOrder,
  held: ShopifyReturn,
): Promise<boolean> {
  if (isProcessed(held)) return true;
  const rest = (type: string, lines: { id: string; unprocessedQuantity: number }[]): object[] =>
    lines.flatMap(({ id, unprocessedQuantity: quantity }) =>
      quantity > 0 ? { id: gid(type, id), quantity } : [],
    );
  const input = {
    returnId: gid("Return", held.id),
    returnLineItems: rest("ReturnLineItem", held.returnLineItems),
    exchangeLineItems: rest("ExchangeLineItem", held.exchangeLineItems),
  };
  if (await api.request(accepted, PROCESS, { input })) return true;
  // An earlier try may have got there first.
  const now = (await readOrder(api, order.id))?.returns.find(({ id }) => id === held.id);
  return now !== undefined && isLive(now) && isProcessed(now);
}
