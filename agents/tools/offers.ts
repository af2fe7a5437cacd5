import { z } from "zod";
import type { Quote, ToolAction } from "../../actions/action.ts";
import { addressChange } from "../../actions/address/address-change.ts";
import { cancelSubscription } from "../../actions/cancel-subscription.ts";
import { exchange } from "../../actions/exchange/exchange.ts";
import { describe } from "../../actions/list.ts";
import { paymentChange } from "../../actions/payment-change.ts";
import { refund } from "../../actions/refund/refund.ts";
import { replacement } from "../../actions/replacement.ts";
import { resumeSubscription } from "../../actions/resume-subscription.ts";
import type { Terms } from "../../domain/offer.ts";
import type { OwnerContext } from "../context.ts";
import { NOT_FOUND } from "./look-ups.ts";
import { ownerTool, type ToolSpec } from "./tool.ts";

export const DESK_TELLS = { result: "the_desk_tells_the_customer" };

const NO_SUCH_OFFER = {
  result: "unclear",
  next: "Each entry must name one offer just made, by its kind, a space and its about.",
};

/** Policy's verdict ends the run. Only a request that the model got wrong goes back to it. */
export function actOn(quote: Quote, turn: OwnerContext): object {
  if (quote.kind === "not_found") return handBack(NOT_FOUND, turn);
  if (quote.kind === "unclear") return handBack({ result: "unclear", next: quote.problem }, turn);
  turn.conclude(quote);
  return DESK_TELLS;
}

function handBack(result: object, turn: OwnerContext): object {
  turn.leaveOpen();
  return result;
}

/** The tool through which an agent asks for an action. */
export function offerTool<Input extends z.ZodObject>(
  action: ToolAction<Terms, Input>,
  needsCustomer: true | "orders" = "orders",
): ToolSpec {
  return ownerTool({
    ...action.tool,
    needsCustomer,
    run: async (request, turn) => actOn(await quoteOf(action, request, turn), turn),
  });
}

/** Answers "how much would I get?" with the same terms, and nothing for a yes to accept. */
function quoteTool<Input extends z.ZodObject>(action: ToolAction<Terms, Input>): ToolSpec {
  const { name, parameters } = action.tool;
  return ownerTool({
    name: name.replace(/^offer/, "quote"),
    description: `Tells the customer what ${name} would come to, and starts nothing.`,
    parameters,
    needsCustomer: "orders",
    async run(request, turn) {
      const quote = await quoteOf(action, request, turn);
      // A mere question calls nobody.
      if (quote.kind === "escalation")
        return handBack({ result: "only_a_person_can_say", why: quote.reason }, turn);
      if (quote.kind !== "offer") return actOn(quote, turn);
      turn.conclude({ kind: "quote", proposal: quote.proposal });
      return DESK_TELLS;
    },
  });
}

function quoteOf<Input extends z.ZodObject>(
  action: ToolAction<Terms, Input>,
  request: z.infer<Input>,
  turn: OwnerContext,
): Promise<Quote> {
  return turn.quote(action, request, typeof request.ref === "string" ? request.ref : undefined);
}

export const quoteRefund: ToolSpec = quoteTool(refund);

export const offerRefund: ToolSpec = offerTool(refund);

export const offerSubscriptionCancellation: ToolSpec = offerTool(cancelSubscription, true);

export const offerSubscriptionResumption: ToolSpec = offerTool(resumeSubscription, true);

export const offerExchange: ToolSpec = offerTool(exchange);

export const quoteExchange: ToolSpec = quoteTool(exchange);

export const offerReplacement: ToolSpec = offerTool(replacement);

export const offerAddressChange: ToolSpec = offerTool(addressChange);

export const offerPaymentChange: ToolSpec = offerTool(paymentChange);

export const confirmOffer: ToolSpec = ownerTool({
  name: "confirm_offer",
  description:
    "Carries out the offers just made, exactly as offered. Call it only if the customer's latest " +
    "message accepts them as they stand. The desk tells them the result and where to send goods back.",
  isEnabled: (turn) => turn.mayConfirm(),
  parameters: z.object({
    moreToAnswer: z
      .boolean()
      .nullable()
      .describe("True if the message also asks for something else, which you then deal with."),
    only: z
      .array(z.string())
      .nullable()
      .describe("Null for all. If they accept only some, each as `kind about`: refund order:A1."),
  }),
  async run({ moreToAnswer, only }, turn) {
    const offers = await turn.confirmOffers(only, moreToAnswer === true);
    if (offers.length === 0) return NO_SUCH_OFFER;
    return { offers: offers.map((it) => ({ about: describe(it).subject, status: it.status })) };
  },
});
