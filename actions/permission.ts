import { ABILITIES, ACTION_NAMES } from "../domain/change.ts";
import { SetupError } from "../domain/errors.ts";
import type { ApprovalRule, Proposal, Terms } from "../domain/offer.ts";
import type { Policy } from "../domain/settings.ts";
import { can } from "../domain/shop.ts";
import { type PolicyFacts, type Quote, refuse } from "./action.ts";
import { custom } from "./custom.ts";
import { actionOf, describe, detail } from "./list.ts";

// Whether an action may be done at all: by the `actions` setting, and by what the back end can do.

/** A misspelt name would leave an action automatic that was meant to be off. */
export function checkActionNames({ actions }: Policy, own: string[]): void {
  const known = [...ACTION_NAMES, ...own];
  const unknown = Object.keys(actions).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new SetupError(
    `actions.${unknown}: there is no such action. Use one of: ${known.join(", ")}.`,
  );
}

export function permit(proposal: Proposal, { account, policy }: PolicyFacts): Quote {
  const { terms } = proposal;
  const action = actionOf(terms);
  const needs = action.needs(terms);
  if (needs.some((name) => policy.actions[name] === "off")) return refuse("actionOff");
  const lacking = ABILITIES.find((ability) => needs.includes(ability) && !can(account, ability));
  if (lacking && action !== custom) {
    const { subjectName, lines } = describe(proposal);
    const about = [lines.map(({ name }) => name).join(", "), subjectName]
      .filter(Boolean)
      .join(" · ");
    const why = `The shop's back end cannot do ${lacking}.`;
    return {
      kind: "escalation",
      reason: "unsupported",
      detail: `${why} ${detail(proposal)}`,
      about,
    };
  }
  const approvalRules = withRequired(proposal.approvalRules, terms, policy);
  return { kind: "offer", proposal: { ...proposal, approvalRules } };
}

/** An action that was turned off after it was offered waits for an operator too. */
export function isReserved(terms: Terms, { actions }: Policy): boolean {
  return actionOf(terms)
    .needs(terms)
    .some((name) => actions[name] === "approval" || actions[name] === "off");
}

export function withRequired(rules: ApprovalRule[], terms: Terms, policy: Policy): ApprovalRule[] {
  return isReserved(terms, policy) ? [...new Set([...rules, "action_requires" as const])] : rules;
}
