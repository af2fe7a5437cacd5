import { accountSchema, type Cancellation, type Shop, type ShopWrite } from "../../domain/shop.ts";
import { tieCharges } from "../shop-file/shop-links.ts";
import { connect, type HttpShopOptions } from "./client.ts";
import {
  accountProblems,
  cancellationAnswerSchema,
  keyProblems,
  lookUpAnswerSchema,
  refundAnswerSchema,
} from "./contract.ts";

/**
 * The shop's own system, over the contract in docs/shop-contract.yaml. "No such customer" and "no
 * such refund" are said in the body of a 200, so a 404 is always a fault, wherever it came from.
 */
export function createHttpShop(options: HttpShopOptions): Shop {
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

    async refund({ key, customerId, chargeId, amount, currency }) {
      const { status, providerId } = await call({
        method: "PUT",
        path: ["customers", customerId, "refunds", key],
        body: { chargeId, amount, currency },
        answer: refundAnswerSchema,
        check: (answer) => keyProblems(answer, key),
      });
      return { status, providerId };
    },

    async findRefund({ key, customerId }) {
      const { status, providerId } = await call({
        method: "GET",
        path: ["customers", customerId, "refunds", key],
        answer: lookUpAnswerSchema,
        check: (answer) => keyProblems(answer, key),
      });
      return status === "not_found" ? undefined : { status, providerId };
    },

    cancelOrder: (write) => cancel(write, ["orders", write.orderId]),
    cancelSubscription: (write) => cancel(write, ["subscriptions", write.subscriptionId]),
  };
}
