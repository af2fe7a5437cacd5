import type { OfferSource } from "../../../../filters/source.ts";
import { call, type Skill } from "../move.ts";
import { isObject, type ParsedPrompt } from "../parsed-prompt.ts";

/** Asks the policy for an offer. The desk words its verdict, so only a mishap needs a reply. */
export function* offer(
  { say }: ParsedPrompt,
  tool: string,
  input: object,
  ifUnclear?: string,
): Skill {
  const output = yield* call(tool, input);
  const result = isObject(output) ? output.result : "unclear";
  if (result === "unclear" && ifUnclear) return ifUnclear;
  const failed = result === "unclear" || result === "not_found";
  return failed ? `${say.cannotHelp} ${say.wantPerson}` : say.noted;
}

/** Makes an earlier offer again, since a yes counts only for the offer just made. */
export function offerAgain(
  prompt: ParsedPrompt,
  { kind, about, items, reason }: OfferSource,
): Skill {
  if (kind !== "refund") return offer(prompt, "offer_subscription_cancellation", { ref: about });
  const lines = items?.map(({ itemId, quantity }) => ({ itemId, quantity })) ?? [];
  return offer(prompt, "offer_refund", {
    ref: about,
    items: lines.length > 0 ? lines : null,
    reason: reason ?? "other",
  });
}
