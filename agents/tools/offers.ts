import { z } from "zod";
import { quoteSubscription } from "../../actions/cancel-subscription.ts";
import type { Quote } from "../../actions/quote.ts";
import { REFUND_REASONS } from "../../domain/offer.ts";
import type { DeskContext } from "../context.ts";
import { NOT_FOUND } from "./look-ups.ts";
import { deskTool, type ToolSpec } from "./tool.ts";

/** Policy's verdict ends the run. Only a request that the model got wrong goes back to it. */
function actOn(quote: Quote, turn: DeskContext): object {
  if (quote.kind === "not_found") return NOT_FOUND;
  if (quote.kind === "unclear") return { result: "unclear", next: quote.problem };
  if (turn.conclude(quote)) return { result: "the_desk_tells_the_customer" };
  return {
    result: "one_offer_at_a_time",
    next: "Another offer is being made. Say that you can take this up once they have answered it.",
  };
}

export const offerRefund: ToolSpec = deskTool({
  name: "offer_refund",
  description:
    "Applies the refund policy to a return, an order cancellation or a charge, and ends your " +
    "turn. The desk works out the amount and then makes the customer an offer, refuses, or brings " +
    "in a person. No money moves until the customer accepts, so you need not ask first.",
  access: "write",
  needsCustomer: true,
  parameters: z.object({
    ref: z.string().describe("The order or charge, such as order:ORD-1234 or charge:ch_1."),
    items: z
      .array(z.object({ itemId: z.string(), quantity: z.int().min(1).max(100_000) }))
      .max(100)
      .nullable()
      .describe("The lines to refund, by the order's itemId. Null for the whole order or charge."),
    reason: z
      .enum(REFUND_REASONS)
      .describe("What the customer said. Use other if they gave no reason."),
  }),
  run: async (request, turn) => actOn(await turn.quoteRefund(request), turn),
});

export const offerSubscriptionCancellation: ToolSpec = deskTool({
  name: "offer_subscription_cancellation",
  description:
    "Offers to cancel a subscription at the end of its current period, and ends your turn. The " +
    "desk words the offer. Nothing changes until the customer accepts, so you need not ask first.",
  access: "write",
  needsCustomer: true,
  parameters: z.object({ ref: z.string().describe("Such as subscription:sub_1.") }),
  run: async ({ ref }, turn) => actOn(quoteSubscription(await turn.account(), ref), turn),
});

export const confirmOffer: ToolSpec = deskTool({
  name: "confirm_offer",
  description:
    "Carries out the offer just made, exactly as offered. Call it only if the customer's latest " +
    "message accepts it as it stands. The desk tells them the result, so do not repeat it.",
  access: "write",
  isEnabled: (turn) => turn.mayConfirm,
  parameters: z.object({
    moreToAnswer: z
      .boolean()
      .nullable()
      .describe("True if the message also asks for something else, which you then deal with."),
  }),
  run: async ({ moreToAnswer }, turn) => ({
    status: await turn.confirmOffer({ keepGoing: moreToAnswer === true }),
  }),
});
