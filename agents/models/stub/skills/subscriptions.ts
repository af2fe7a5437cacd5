import type { SubscriptionSource } from "../../../../filters/source.ts";
import { plain } from "../../../words.ts";
import { amountOf, preferring, pricesIn } from "../choice.ts";
import { CUES } from "../cues.ts";
import { chooseRecord, findNamed } from "../find.ts";
import { idOf } from "../ids.ts";
import { list, type Skill, stop } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";
import { help } from "./help.ts";
import { offer } from "./offer.ts";

export function* explainSubscriptions(prompt: ParsedPrompt, request: Request): Skill {
  const { say } = prompt;
  if (CUES.policy(request.text)) return yield* help(prompt, request);
  const plans = narrow(yield* subscriptionsFor(prompt, request), request.text);
  const told = plans.map((plan) => describePlan(prompt, plan)).join("\n");
  return CUES.changePlan(request.text) ? `${told} ${say.cannotChangePlan} ${say.wantPerson}` : told;
}

export function* cancelSubscription(prompt: ParsedPrompt, request: Request): Skill {
  if (CUES.noRefund(request.text)) return prompt.say.allRight;
  const { ref } = yield* chooseRecord(prompt, request, yield* subscriptionsFor(prompt, request), {
    narrow: (plans, text) => preferring(narrow(plans, text), ({ renews }) => renews),
    label: ({ ref, plan, price }) => `${plan}, ${price} (${idOf(ref)})`,
  });
  return yield* offer(prompt, "offer_subscription_cancellation", { ref });
}

function* subscriptionsFor(prompt: ParsedPrompt, request: Request): Skill<SubscriptionSource[]> {
  const named = yield* findNamed(prompt, request);
  if (named?.kind === "subscription") return [named];
  const { records } = yield* list<SubscriptionSource>(prompt, "list_subscriptions");
  return records.length > 0 ? records : yield* stop(prompt.say.none.subscription);
}

/** The plans whose names share the most words with the text, or whose price it gives. */
function narrow(plans: SubscriptionSource[], text: string): SubscriptionSource[] {
  const wordsOf = (of: string): string[] => plain(of).match(/[\p{L}\p{N}]+/gu) ?? [];
  const said = new Set(wordsOf(text));
  const prices = pricesIn(text);
  const score = ({ plan, price }: SubscriptionSource): number =>
    wordsOf(plan).filter((word) => said.has(word) && !CUES.subscription(word)).length +
    Number(prices.includes(amountOf(price)));
  const best = Math.max(...plans.map(score));
  return plans.filter((plan) => score(plan) === best);
}

export function describePlan({ say }: ParsedPrompt, subscription: SubscriptionSource): string {
  const { plan, price, interval, renews, periodEndsOn, status } = subscription;
  const next = status === "paused" ? say.paused : say.renewsOn(periodEndsOn);
  return [
    say.plan(plan, price, say.interval[interval]),
    renews ? next : say.lastDay(periodEndsOn),
    status === "past_due" && say.pastDue,
  ]
    .filter(Boolean)
    .join(" ");
}
