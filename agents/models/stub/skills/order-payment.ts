import { findOrder } from "../find.ts";
import { methodIn } from "../methods.ts";
import type { Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { type Request, wordsOf } from "../reading.ts";
import { offer } from "./offer.ts";

/** Moves an order's payment to the one saved method that fits. */
export function* changePayment(prompt: ParsedPrompt, request: Request): Skill {
  const { say, caseFile } = prompt;
  const { ref, paidWith } = yield* findOrder(prompt, request, "placed");
  const named = methodIn(...wordsOf(request));
  const kind = named === "another" || named === "original" ? "card" : named;
  const [method, another] = (caseFile?.customer?.paymentMethods ?? []).filter(
    (it) => it.kind === kind && it.id !== paidWith,
  );
  if (!method || another) return `${say.noSuchMethod} ${say.wantPerson}`;
  return yield* offer(prompt, "offer_payment_change", { ref, paymentMethodId: method.id });
}
