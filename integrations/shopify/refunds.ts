import { z } from "zod";
import type { ItemRequest } from "../../domain/change.ts";
import { sum } from "../../domain/money.ts";
import { quantityOf } from "../../domain/order.ts";
import { coversRefund, type Payout, type RefundWrite } from "../../domain/shop.ts";
import { creditBonus } from "./bonus.ts";
import { chargesOf, hasFailed } from "./charges.ts";
import type { Api } from "./client.ts";
import { noteFor } from "./marks.ts";
import { readOrder, refundSchema, type ShopifyOrder, type ShopifyRefund } from "./order-query.ts";
import { itemsOf } from "./records.ts";
import { isLive, processReturn, returnUnder, unclaimed } from "./returns.ts";
import { FAILED, gid, moneyInput, PAID, paid, resultOf } from "./values.ts";

const SUGGEST = `query SuggestedRefund($id: ID!, $lines: [RefundLineItemInput!], $shipping: Boolean) {
  order(id: $id) {
    suggestedRefund(refundLineItems: $lines, refundShipping: $shipping) {
      amountSet ${PAID}
      shipping { amountSet ${PAID} }
    }
  }
}`;

const CREATE = `mutation Refund($input: RefundInput!, $key: String!) {
  result: refundCreate(input: $input) @idempotent(key: $key) {
    refund { id note transactions(first: 4) { nodes { status } } }
    userErrors { message }
  }
}`;

const suggestion = z
  .object({
    order: z.object({
      suggestedRefund: z.object({ amountSet: paid, shipping: z.object({ amountSet: paid }) }),
    }),
  })
  .transform(({ order }) => order.suggestedRefund);

const created = resultOf(z.object({ refund: refundSchema }));

/**
 * All the money that goes back goes through here. The idempotency key covers a request that is still
 * on its way, and the refund's note covers the time after Shopify has forgotten that key.
 */
export async function makeRefund(
  api: Api,
  order: ShopifyOrder,
  write: RefundWrite,
): Promise<Payout> {
  const earlier = await findRefund(api, order, write);
  if (earlier) return earlier;
  if (!canRefund(order, write)) return FAILED;
  const booked = await bookGoods(api, order, write);
  if (!booked) return FAILED;

  const input = {
    orderId: gid("Order", order.id),
    currency: write.currency,
    note: noteFor(write.key),
    notify: true,
    ...booked,
    ...paymentOf(order, write),
  };
  const answer = await api.request(created, CREATE, { input, key: write.key });
  if (answer) return finish(api, order, write, answer.refund);
  // What used up the balance may be an earlier try at this very refund.
  const now = await readOrder(api, order.id);
  return (now && (await findRefund(api, now, write))) ?? FAILED;
}

/** Finishes a refund whose bonus is still owed, since to the desk that is one write. */
export async function findRefund(
  api: Api,
  order: ShopifyOrder,
  write: RefundWrite,
): Promise<Payout | undefined> {
  const refund = order.refunds.find(({ note }) => note === noteFor(write.key));
  return refund && finish(api, order, write, refund);
}

/** A refund's record says nothing of the money. Its transactions do. */
async function finish(
  api: Api,
  order: ShopifyOrder,
  write: RefundWrite,
  refund: ShopifyRefund,
): Promise<Payout> {
  const { id: providerId, transactions } = refund;
  if (transactions.some(hasFailed)) return { status: "failed", providerId };
  const paidOut =
    transactions.length > 0 && transactions.every(({ status }) => status === "SUCCESS");
  if (!paidOut) return { status: "pending", providerId };
  if (write.to?.kind === "store_credit" && write.to.bonus > 0) {
    await creditBonus(api, order, { ...write, amount: write.to.bonus });
  }
  return { status: "succeeded", providerId };
}

export function canRefund(
  order: ShopifyOrder,
  { customerId, chargeId, amount, currency, to }: RefundWrite,
): boolean {
  const charge = chargesOf(order, customerId).find(({ id }) => id === chargeId);
  return (
    coversRefund(charge, amount, currency) &&
    (!to || (to.kind === "store_credit" && order.customer !== undefined))
  );
}

function paymentOf(order: ShopifyOrder, { chargeId, amount, currency, to }: RefundWrite): object {
  const money = moneyInput(amount, currency);
  if (to) return { transactions: [], refundMethods: [{ storeCreditRefund: { amount: money } }] };
  const transaction = {
    orderId: gid("Order", order.id),
    parentId: gid("OrderTransaction", chargeId),
    gateway: order.transactions.find(({ id }) => id === chargeId)?.gateway,
    kind: "REFUND",
    amount: money.amount,
  };
  return { transactions: [transaction] };
}

/**
 * The lines and shipping that the refund must name for Shopify's sales and tax reports to be right.
 * Undefined if the goods are spoken for, or if Shopify puts a lower price on them than the desk did.
 */
async function bookGoods(
  api: Api,
  order: ShopifyOrder,
  write: RefundWrite,
): Promise<object | undefined> {
  const { goods, amount, key } = write;
  // The edit that took items off an open order has booked them.
  if (!goods || (goods.cancelled && !order.cancelledAt)) return {};
  const own = returnUnder(order, key);
  const returned = own && isLive(own) ? own : undefined;
  const taken = returned ? itemsOf(returned) : [];
  const items = order.lineItems.flatMap((line): ItemRequest[] => {
    const wanted = quantityOf(goods.items, line.id) - quantityOf(taken, line.id);
    const quantity = goods.cancelled ? Math.min(wanted, line.refundableQuantity) : wanted;
    return quantity > 0 ? [{ itemId: line.id, quantity }] : [];
  });
  if (items.some(({ itemId, quantity }) => quantity > unclaimed(order, itemId))) return undefined;
  if (returned && !(await processReturn(api, order, returned))) return undefined;
  if (items.length === 0 && goods.shipping === 0) return {};

  const lines = items.map(({ itemId, quantity }) => ({
    lineItemId: gid("LineItem", itemId),
    quantity,
    restockType: "NO_RESTOCK",
  }));
  const variables = { id: gid("Order", order.id), lines, shipping: goods.shipping > 0 };
  const suggested = await api.request(suggestion, SUGGEST, variables);
  // The two may round each unit's share of a discount and a tax differently.
  const most = suggested.amountSet + sum(items, ({ quantity }) => quantity);
  if (amount > most && !goods.cancelled && !returned) return undefined;
  return {
    refundLineItems: lines,
    ...(suggested.shipping.amountSet > 0 && { shipping: { fullRefund: true } }),
  };
}
