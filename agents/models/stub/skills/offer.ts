import type { OfferSource } from "../../../../filters/source.ts";
import { methodIn } from "../methods.ts";
import { callAll, callTo, type Skill } from "../move.ts";
import { isObject, type ParsedPrompt } from "../parsed-prompt.ts";

/** Asks the policy for offers. The desk words its verdicts, so only a mishap needs a reply. */
export function* offer(
  prompt: ParsedPrompt,
  tool: string,
  inputs: object | object[],
  ifUnclear?: string,
): Skill {
  const { say } = prompt;
  const outputs = yield* callAll(
    prompt,
    [inputs].flat().map((input) => callTo(tool, input)),
  );
  const results = outputs.map((output) => (isObject(output) ? output.result : "unclear"));
  if (results.includes("unclear") && ifUnclear) return ifUnclear;
  const failed = results.some(
    (it) => it === "unclear" || it === "not_found" || it === "only_a_person_can_say",
  );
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
    to: methodIn(...prompt.conversation.map(({ text }) => text)) ?? null,
  });
}
