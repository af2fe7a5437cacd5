import { DAY_MS, later } from "../../domain/clock.ts";
import { sum } from "../../domain/money.ts";
import {
  type ApprovalRule,
  costOf,
  type HoldingTerms,
  isHolding,
  type Offer,
  type Proposal,
} from "../../domain/offer.ts";
import type { Approval, ApprovalFacts, PolicyFacts, Quote, QuoteContext } from "../action.ts";
import { heldOn, holds, refundedElsewhere } from "./balance.ts";

const YEAR_MS = 365 * DAY_MS;

type Applies = Partial<Record<ApprovalRule, boolean>>;

/** The rules that only one action has. */
export type OwnRules<T> = (terms: T, facts: PolicyFacts) => Applies;

/** Terms as an offer, with a forecast of the rules that will make it wait for an operator. */
export async function propose<T extends HoldingTerms>(
  terms: T,
  own: OwnRules<T>,
  context: QuoteContext,
): Promise<Quote<Proposal<T>>> {
  const facts = { ...context, offers: [...context.offers, ...context.alongside] };
  return { kind: "offer", proposal: { terms, ...(await weigh(terms, own, facts)) } };
}

/** Asked again under the money lock, just before the shop is, the rules decide. */
export async function weigh<T extends HoldingTerms>(
  terms: T,
  own: OwnRules<T>,
  facts: ApprovalFacts,
): Promise<Approval> {
  const { account, offers, ledger, policy, now } = facts;
  const { currency, chargeId } = terms;
  const charge = account.charges.find(({ id }) => id === chargeId);
  const elsewhere = charge ? refundedElsewhere(charge, offers) : 0;
  const cost = costOf(terms);
  if (cost === 0) return { approvalRules: listed(own(terms, facts)), refundedElsewhere: elsewhere };

  const { approvalAbove, dailyCap, autoPerCustomer } = policy.refunds;
  const threshold = approvalAbove[currency];
  const paidToday = await ledger.paidUnattended(currency, later(now, -DAY_MS));
  const yearAgo = later(now, -YEAR_MS);
  const thisYear = holds(offers).filter(
    ({ terms, acceptedAt = "" }) => costOf(terms) > 0 && acceptedAt > yearAgo,
  );
  const approvalRules = listed({
    above_threshold: threshold !== undefined && runningTotal(chargeId, cost, offers) > threshold,
    no_threshold: threshold === undefined,
    customer_cap: thisYear.length >= autoPerCustomer,
    daily_cap: paidToday + cost > (dailyCap[currency] ?? Number.POSITIVE_INFINITY),
    ...own(terms, facts),
    refunded_elsewhere: elsewhere > 0,
    rejected_before: offers
      .filter(isHolding)
      .some((other) => other.status === "rejected" && other.terms.chargeId === chargeId),
  });
  return { approvalRules, refundedElsewhere: elsewhere };
}

/** Limits apply to all that a charge has cost, so that a large sum cannot slip through in pieces. */
export function runningTotal(chargeId: string, cost: number, offers: readonly Offer[]): number {
  return cost + sum(heldOn(chargeId, offers), ({ terms }) => costOf(terms));
}

function listed(applies: Applies): ApprovalRule[] {
  return (Object.keys(applies) as ApprovalRule[]).filter((rule) => applies[rule]);
}
