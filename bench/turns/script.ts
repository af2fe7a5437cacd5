import { setTimeout as sleep } from "node:timers/promises";
import type { Model, ModelRequest } from "@openai/agents";
import { DAY_MS, later } from "../../domain/clock.ts";
import type { Shop } from "../../domain/shop.ts";
import { latestMessage } from "../../lab/trial/faulty-model.ts";
import { move, play } from "../../lab/trial/moves.ts";

// The same turns for every contender: a refund request (a transfer and an offer, in two model
// calls), and then a question that the refund agent answers (one call).

export const REQUEST = "I want a refund for ORD-3300";
export const QUESTION = "Do I need the original box for that?";

export type Step = { text: string } | { tool: string; input: Record<string, unknown> };

export function nextStep(agent: string, message: string): Step {
  if (agent === "triage") {
    const input = {
      reason: "refund_request",
      decide: "Whether to refund.",
      refs: ["order:ORD-3300"],
    };
    return { tool: "transfer_to_refund", input };
  }
  if (message !== REQUEST)
    return { text: "Any sturdy box is fine, as long as everything is in it." };
  return { tool: "offer_refund", input: { ref: "order:ORD-3300", items: null, reason: "other" } };
}

export const seen: { modelCalls: number; request?: ModelRequest } = { modelCalls: 0 };

/** It reports its usage, as a real server does, and spends no time on working it out. */
export function scriptedModel(delayMs = 0): Model {
  return {
    async getResponse(request) {
      seen.modelCalls += 1;
      seen.request = request;
      if (delayMs > 0) await sleep(delayMs);
      const agent = request.handoffs.some(({ toolName }) => toolName === "transfer_to_refund")
        ? "triage"
        : "refund";
      const step = nextStep(agent, latestMessage(request));
      const chosen = "text" in step ? move.say(step.text) : move.call(step.tool, step.input);
      return play(chosen, `${agent}_${seen.modelCalls}`, 1_000);
    },
    getStreamedResponse(): never {
      throw new Error("The script does not stream.");
    },
  };
}

const deliveredAt = later(new Date(), -5 * DAY_MS);
const readOnly = (): Promise<never> => Promise.reject(new Error("No scripted turn pays."));

/** Every customer has one order, ORD-3300. */
export const shop: Shop = {
  async account(customerId) {
    const common = { customerId, currency: "USD" };
    const items = [{ id: "earbuds", name: "Wireless Earbuds", quantity: 1, unitAmount: 4900 }];
    const dates = { placedAt: deliveredAt, deliveredAt };
    const charge = { id: "ch_3300", orderId: "ORD-3300", amount: 4900, createdAt: deliveredAt };
    return {
      orders: [{ ...common, ...dates, id: "ORD-3300", status: "delivered", items }],
      charges: [{ ...common, ...charge, status: "succeeded", refundedAmount: 0, disputed: false }],
      subscriptions: [],
      invoices: [],
    };
  },
  refund: readOnly,
  findRefund: readOnly,
  cancelOrder: readOnly,
  cancelSubscription: readOnly,
};

/** The peers' `offer_refund`. */
export async function offerFor(customerId: string): Promise<string> {
  const [charge] = (await shop.account(customerId)).charges;
  return `I can refund $${((charge?.amount ?? 0) / 100).toFixed(2)}. Shall I go ahead?`;
}

/** A peer: answers one message of one ticket. */
export type Peer = (customerId: string, ticketId: string, message: string) => Promise<string>;
