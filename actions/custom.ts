import type { CustomRequest, CustomResult, CustomWrite } from "../domain/back-end.ts";
import { NO_CURRENCY } from "../domain/money.ts";
import type { Offer, Terms } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import type { Action, Result } from "./action.ts";

type Request = Pick<CustomRequest, "action" | "input">;

/** They describe themselves, so an offer can still be read once its action has been removed. */
export interface CustomTerms extends Terms, Request {
  kind: "custom";
  subject: string;
  text: string;
  /** What the action's `quote` gave as its terms. */
  quoted: unknown;
}

/** Every action that a shop adds with `defineAction`. Its code is reached through the back end. */
export const custom: Action<CustomTerms, Request> = {
  kind: "custom",

  async quote(request, { backEnd, ticketId, customerId, account }) {
    const quote = await backEnd.quoteAction({ ...request, ticketId, customerId, account });
    if ("refused" in quote) {
      return { kind: "refusal", why: "refused", words: () => quote.refused, fallsShort: true };
    }
    const { subject, text, terms: quoted, needsApproval } = quote;
    return {
      kind: "offer",
      proposal: {
        terms: {
          kind: this.kind,
          ...request,
          subject,
          text,
          quoted,
          amount: 0,
          currency: NO_CURRENCY,
        },
        approvalRules: needsApproval ? ["action_requires"] : [],
        refundedElsewhere: 0,
      },
    };
  },

  needs: ({ action }) => [action],

  describe: ({ terms: { action, subject, text, amount, currency } }) => ({
    kind: action,
    title: action.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()),
    subject,
    text,
    amount,
    currency,
    lines: [],
    shipping: 0,
    fee: 0,
    facts: [],
  }),

  about: ({ subject }) => subject.split(":", 1),

  wordOffer: ({ terms }) => terms.text,

  wordProgress({ status, result }, { language }) {
    if (result?.text && (status === "succeeded" || status === "failed")) return result.text;
    if (status === "succeeded") return say(language, "actionDone");
    if (status === "failed") return say(language, "actionFailed");
    if (status === "rejected") return say(language, "actionRejected");
    return say(
      language,
      status === "awaiting_approval" ? "actionAwaitingApproval" : "actionUnconfirmed",
    );
  },

  /** The records may have changed since the offer, so the action is asked for its quote again. */
  async prepare({ terms: { action, input }, ticketId, customerId }, { backEnd, account }) {
    const request = { action, input, ticketId, customerId, account: await account() };
    const quote = await backEnd.quoteAction(request);
    if ("refused" in quote) return { ...resultOf(quote), cause: "shop_refused" };
    return quote.needsApproval
      ? { status: "accepted", approvalRules: ["action_requires"] }
      : undefined;
  },

  perform: async (offer, { backEnd }) => resultOf(await backEnd.performAction(writeOf(offer))),

  async lookUp(offer, { backEnd }) {
    const found = await backEnd.lookUpAction(writeOf(offer));
    return found && resultOf(found);
  },

  effects: ({ action, quoted }) => [{ kind: action, targetId: JSON.stringify(quoted), amount: 0 }],

  forget: (terms) => ({ ...terms, input: {}, quoted: null, text: "" }),
};

function writeOf({ id: key, customerId, terms }: Offer<CustomTerms>): CustomWrite {
  return { action: terms.action, terms: terms.quoted, key, customerId };
}

function resultOf(answer: CustomResult): Result {
  return "refused" in answer
    ? { status: "failed", result: { text: answer.refused } }
    : { status: "succeeded", result: { text: answer.text } };
}
