import type { Product } from "../../domain/product.ts";
import {
  accountSchema,
  type Cancellation,
  type Payout,
  type Shop,
  type ShopWrite,
} from "../../domain/shop.ts";
import { tieCharges } from "../shop-file/shop-links.ts";
import { connect, type HttpShopOptions } from "./client.ts";
import {
  accountProblems,
  cancellationAnswerSchema,
  keyProblems,
  lookUpAnswerSchema,
  orderAnswerSchema,
  productsAnswerSchema,
  writeAnswerSchema,
} from "./contract.ts";

/**
 * The shop's own system, over the contract in docs/shop-contract.yaml. "No such customer" and "no
 * such refund" are said in the body of a 200, so a 404 is a fault, wherever it came from.
 * Only on the optional look-ups does it mean that the shop has none.
 */
export function createHttpShop(options: HttpShopOptions): Required<Shop> {
  const call = connect(options);

  async function cancel({ key, customerId }: ShopWrite, target: string[]): Promise<Cancellation> {
    const { status } = await call({
      method: "POST",
      path: ["customers", customerId, ...target, "cancel"],
      body: { key },
      answer: cancellationAnswerSchema,
      check: (answer) => keyProblems(answer, key),
    });
    return status;
  }

  async function put(
    { key, customerId }: ShopWrite,
    list: string[],
    body: object,
  ): Promise<Payout> {
    const { status, providerId } = await call({
      method: "PUT",
      path: ["customers", customerId, ...list, key],
      body,
      answer: writeAnswerSchema,
      check: (answer) => keyProblems(answer, key),
    });
    return { status, providerId };
  }

  async function find({ key, customerId }: ShopWrite, list: string[]): Promise<Payout | undefined> {
    const { status, providerId } = await call({
      method: "GET",
      path: ["customers", customerId, ...list, key],
      answer: lookUpAnswerSchema,
      check: (answer) => keyProblems(answer, key),
    });
    return status === "not_found" ? undefined : { status, providerId };
  }

  async function products(path: string[], body: object): Promise<Product[]> {
    return (
      await call({
        method: "POST",
        path,
        body,
        answer: productsAnswerSchema,
        lacking: { products: [] },
      })
    ).products;
  }

  return {
    async account(customerId) {
      const account = await call({
        method: "GET",
        path: ["customers", customerId, "account"],
        answer: accountSchema,
        check: (answer) => accountProblems(answer, customerId),
      });
      return { ...account, charges: tieCharges({ ...account, customers: [] }).charges };
    },

    refund({ chargeId, amount, currency, to, ...write }) {
      return put(write, ["refunds"], { chargeId, amount, currency, to });
    },
    findRefund: (write) => find(write, ["refunds"]),

    change: (write) => put(write, ["changes", write.change.kind], write.change),
    findChange: (write) => find(write, ["changes", write.change.kind]),

    searchProducts: (query) => products(["products", "search"], { query }),
    findVariants: (variantIds) => products(["products", "variants"], { variantIds }),
    async findOrder(body) {
      const path = ["orders", "find"];
      return (await call({ method: "POST", path, body, answer: orderAnswerSchema, lacking: {} }))
        .order;
    },

    cancelOrder: (write) => cancel(write, ["orders", write.orderId]),
    cancelSubscription: (write) => cancel(write, ["subscriptions", write.subscriptionId]),
  };
}
