import { z } from "zod";
import type { RefundWrite } from "../../domain/shop.ts";
import type { Api } from "./client.ts";
import { claim, findMark, markDone, markKey } from "./marks.ts";
import type { ShopifyOrder } from "./order-query.ts";
import { accepted, gid, minorUnits, money, moneyInput, nodesOf, time } from "./values.ts";

const CREDIT = `mutation Bonus($id: ID!, $input: StoreCreditAccountCreditInput!) {
  result: storeCreditAccountCredit(id: $id, creditInput: $input) { userErrors { message } }
}`;

const HISTORY = `query CreditHistory($id: ID!) {
  customer(id: $id) {
    storeCreditAccounts(first: 10) {
      nodes {
        transactions(first: 250, sortKey: CREATED_AT, reverse: true) {
          nodes { event createdAt amount { amount currencyCode } }
        }
      }
    }
  }
}`;

const entry = z.object({ event: z.string(), createdAt: time, amount: money });

const history = z
  .object({
    customer: z.object({
      storeCreditAccounts: nodesOf(z.object({ transactions: nodesOf(entry) })),
    }),
  })
  .transform(({ customer }) => customer.storeCreditAccounts.flatMap((it) => it.transactions));

/**
 * Credits what the shop gives on top of a refund. A credit carries no key or note, so after a lost
 * answer any credit of that amount since the claim is taken for it.
 */
export async function creditBonus(
  api: Api,
  order: ShopifyOrder,
  write: RefundWrite,
): Promise<void> {
  const { amount, currency } = write;
  const key = markKey("bonus", write.key);
  const mark = findMark(order.metafields, key);
  if (mark?.done) return;
  const id = gid("Customer", write.customerId);
  const ownerId = gid("Order", order.id);
  const credited =
    mark &&
    (await api.request(history, HISTORY, { id })).some(
      ({ event, createdAt, amount: it }) =>
        event === "ADJUSTMENT" &&
        createdAt >= mark.updatedAt &&
        it.currencyCode === currency &&
        minorUnits(it.amount, currency) === amount,
    );
  if (!credited) {
    await claim(api, { ownerId, marks: order.metafields, key });
    const input = { creditAmount: moneyInput(amount, currency) };
    // The refund itself is made, so this is no refusal of the write: a person must look at it.
    if (!(await api.request(accepted, CREDIT, { id, input }))) {
      throw new Error("Shopify made the refund to store credit, and refused its bonus.");
    }
  }
  await markDone(api, ownerId, key);
}
