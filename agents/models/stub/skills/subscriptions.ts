import type { SubscriptionSource } from "../../../../filters/source.ts";
import { plain } from "../../../words.ts";
import { amountOf, preferring, pricesIn } from "../choice.ts";
import { CUES } from "../cues.ts";
import { chooseRecords, findNamed } from "../find.ts";
import { possibleGoods } from "../mentions.ts";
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
  const all = yield* subscriptionsFor(prompt, request);
  const { text } = request;
  const namesOther =
    !CUES.subscription(text) &&
    possibleGoods(text).length > 0 &&
    all.every((it) => fit(it, text) === 0);
  if (namesOther) return `${prompt.say.noSuchItem} ${prompt.say.wantPerson}`;
  const chosen = yield* choosePlans(prompt, request, all, true);
  return yield* offer(prompt, "offer_subscription_cancellation", chosen);
}

export function* resumeSubscription(prompt: ParsedPrompt, request: Request): Skill {
  const all = yield* subscriptionsFor(prompt, request);
  const chosen = yield* choosePlans(prompt, request, all, false);
  return yield* offer(prompt, "offer_subscription_resumption", chosen);
}

/** Of several plans that fit, those that renew are meant, or else those that do not. */
function* choosePlans(
  prompt: ParsedPrompt,
  request: Request,
  all: SubscriptionSource[],
  renewing: boolean,
): Skill<{ ref: string }[]> {
  const chosen = yield* chooseRecords(prompt, request, all, {
    narrow: (plans, said) => preferring(narrow(plans, said), ({ renews }) => renews === renewing),
    label: ({ plan, price }) => `${plan}, ${price}`,
  });
  return chosen.map(({ ref }) => ({ ref }));
}

function* subscriptionsFor(prompt: ParsedPrompt, request: Request): Skill<SubscriptionSource[]> {
  const named = yield* findNamed(prompt, request);
  if (named?.kind === "subscription") return [named];
  const { records } = yield* list<SubscriptionSource>(prompt, "list_subscriptions");
  return records.length > 0 ? records : yield* stop(prompt.say.none.subscription);
}

function narrow(plans: SubscriptionSource[], text: string): SubscriptionSource[] {
  const best = Math.max(...plans.map((plan) => fit(plan, text)));
  return plans.filter((plan) => fit(plan, text) === best);
}

/** How many words of the plan's name the text has, and one more if it gives the price. */
function fit({ plan, price }: SubscriptionSource, text: string): number {
  const wordsOf = (of: string): string[] => plain(of).match(/[\p{L}\p{N}]+/gu) ?? [];
  const said = new Set(wordsOf(text));
  const shared = wordsOf(plan).filter((word) => said.has(word) && !CUES.subscription(word));
  return shared.length + Number(pricesIn(text).includes(amountOf(price)));
}

export function describePlan({ say }: ParsedPrompt, subscription: SubscriptionSource): string {
  const { plan, price, interval, renews, periodEndsOn = "", status } = subscription;
  const isIdle = status === "paused" || status === "incomplete";
  const next = isIdle ? say[status] : say.renewsOn(periodEndsOn);
  return [
    say.plan(plan, price, say.interval[interval]),
    renews ? next : say.lastDay(periodEndsOn),
    status === "past_due" && say.pastDue,
  ]
    .filter(Boolean)
    .join(" ");
}
