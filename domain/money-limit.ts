import { DeskError } from "./errors.ts";
import { formatMoney, sum } from "./money.ts";
import { costOf, holdsMoney, isHolding, type Offer, type Terms } from "./offer.ts";

/** The most that an operator may move, by currency. Undefined if they have no limit. */
export type MoneyLimit = Record<string, number> | undefined;

/** What counts against a limit: what the shop gives or what the customer pays, whichever is more. */
export function worthOf(terms: Terms): number {
  return Math.max(costOf(terms), terms.due ?? 0);
}

/** What operators have issued or approved on the charge of these terms, whatever the action. */
export function givenByStaff(terms: Terms, offers: readonly Offer[]): number {
  const given = offers
    .filter(isHolding)
    .filter(({ status, decidedBy }) => holdsMoney(status) && decidedBy)
    .filter((it) => "chargeId" in terms && it.terms.chargeId === terms.chargeId);
  return sum(given, (it) => costOf(it.terms));
}

/** The words of the refusal, if there is one. With `earlier`, a sum cannot get through in parts. */
export function whyOverLimit(
  limit: MoneyLimit,
  { worth, currency }: { worth: number; currency: string },
  earlier = 0,
): string | undefined {
  if (!limit || worth === 0) return undefined;
  const most = limit[currency];
  const ask = "Ask a colleague with a higher limit.";
  if (most === undefined) return `Your role may not move money in ${currency}. ${ask}`;
  if (worth + earlier <= most) return undefined;
  const money = (value: number): string => formatMoney(value, currency);
  const it =
    earlier > 0
      ? `With the ${money(earlier)} that staff have already given on this charge, it`
      : "This";
  return `${it} comes to ${money(worth + earlier)}, and your limit is ${money(most)}. ${ask}`;
}

/** For whatever an operator issues, approves or settles. `others` are the customer's other offers. */
export function requireWithinLimit(
  limit: MoneyLimit,
  terms: Terms,
  others: readonly Offer[] = [],
): void {
  const moved = { worth: worthOf(terms), currency: terms.currency };
  const problem = whyOverLimit(limit, moved, givenByStaff(terms, others));
  if (problem) throw new DeskError("over_limit", problem);
}
