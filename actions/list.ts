import type { z } from "zod";
import type { Offered } from "../domain/intent/offered.ts";
import { formatMoney, sum } from "../domain/money.ts";
import type { Description, Proposal, Terms } from "../domain/offer.ts";
import { parseReference } from "../domain/reference.ts";
import type { Action, Described, ToolAction } from "./action.ts";
import { addressChange } from "./address/address-change.ts";
import { cancelSubscription } from "./cancel-subscription.ts";
import { custom } from "./custom.ts";
import { exchange } from "./exchange/exchange.ts";
import { paymentChange } from "./payment-change.ts";
import { refund } from "./refund/refund.ts";
import { replacement } from "./replacement.ts";
import { resumeSubscription } from "./resume-subscription.ts";

const ACTIONS: Action[] = [
  refund,
  exchange,
  replacement,
  addressChange,
  paymentChange,
  cancelSubscription,
  resumeSubscription,
  custom,
];

/** The desk's own actions, each of which has a tool. */
export function toolActions(): ToolAction<Terms, z.ZodObject>[] {
  return ACTIONS.filter((action): action is ToolAction<Terms, z.ZodObject> => "tool" in action);
}

export function actionOf({ kind }: Terms): Action {
  const action = ACTIONS.find((it) => it.kind === kind);
  if (!action) throw new Error(`There is no action "${kind}". A newer desk made this offer.`);
  return action;
}

/** The terms with ids, amounts and dates only, for a customer who is being erased. */
export function forget(terms: Terms): Terms {
  return actionOf(terms).forget(terms);
}

export function describe(offer: Described): Description {
  return actionOf(offer.terms).describe(offer);
}

/** What a yes to these offers may name. */
export function topicOf(offers: readonly Described[]): Offered {
  const described = offers.map(describe);
  const net = Math.abs(sum(offers, ({ terms }) => terms.amount - (terms.due ?? 0)));
  return {
    about: offers.flatMap(({ terms }) => actionOf(terms).about(terms)),
    names: described.flatMap((description) => {
      const { subject, subjectName, lines, method, currency } = description;
      const { amount, due = 0, fee, bonus = 0 } = description;
      const sums = [amount, due, fee, bonus, amount + bonus, net].filter((it) => it > 0);
      return [
        parseReference(subject).id,
        subjectName,
        method?.id,
        method?.label,
        ...lines.flatMap(({ itemId, name }) => [itemId, name]),
        ...sums.map((it) => formatMoney(it, currency)),
      ].flatMap((name) => name ?? []);
    }),
    replaces: offers.flatMap(({ terms }) => actionOf(terms).replaces?.(terms) ?? []),
    several: offers.length > 1,
  };
}

/**
 * The offers with these names, each a subject with or without a kind before it. If a name fits several,
 * there are none: a yes to an order's new address must not accept its exchange too.
 */
export function offersNamed<T extends Described>(names: string[], offers: readonly T[]): T[] {
  const idOf = (ref: string): string => parseReference(ref).id.toLowerCase();
  const fitting = names.map((name) =>
    offers.filter((offer) => {
      const { kind, subject } = describe(offer);
      return idOf(name.startsWith(`${kind} `) ? name.slice(kind.length) : name) === idOf(subject);
    }),
  );
  if (fitting.some(({ length }) => length > 1)) return [];
  return offers.filter((offer) => fitting.flat().includes(offer));
}

/** Those that are accepted together, in an order that works. */
export function inOrder<T extends { proposal: Proposal }>(offers: readonly T[]): T[] {
  const rankOf = ({ proposal }: T): number => actionOf(proposal.terms).rank ?? 0;
  return offers.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** All of it, for a person who must do it by hand. */
export function detail(offer: Described): string {
  const { title, subject, text, lines, amount, due, currency, facts } = describe(offer);
  return [
    `${title} asked for ${subject}`,
    text,
    ...lines.map(({ quantity, name }) => `${quantity} × ${name}`),
    amount > 0 && `To refund: ${formatMoney(amount, currency)}`,
    due && `To charge: ${formatMoney(due, currency)}`,
    ...facts.map(({ label, value }) => `${label}: ${value}`),
  ]
    .flatMap((part) => (part ? `${part}.` : []))
    .join(" ");
}

/** One line for staff: "$49.00 for order:ORD-3300", or with no money, "Gift wrap for order:ORD-3300". */
export function summarise(offer: Described): string {
  const { title, subject, amount, currency } = describe(offer);
  return `${amount > 0 ? formatMoney(amount, currency) : title} for ${subject}`;
}
