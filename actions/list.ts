import type { Offered } from "../domain/intent.ts";
import { formatMoney } from "../domain/money.ts";
import type { Description, Terms } from "../domain/offer.ts";
import { parseReference } from "../domain/reference.ts";
import type { Action, Described } from "./action.ts";
import { cancelSubscription } from "./cancel-subscription.ts";
import { custom } from "./custom.ts";
import { refund } from "./refund/refund.ts";

const ACTIONS: Action[] = [refund, cancelSubscription, custom];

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
  return {
    about: offers.flatMap(({ terms }) => actionOf(terms).about(terms)),
    names: offers
      .map(describe)
      .flatMap(({ subject, lines }) => [parseReference(subject).id, ...lines.map((it) => it.name)]),
  };
}

/** One line for staff: "$49.00 for order:ORD-3300", or with no money, "Gift wrap for order:ORD-3300". */
export function summarise(offer: Described): string {
  const { title, subject, amount, currency } = describe(offer);
  return `${amount > 0 ? formatMoney(amount, currency) : title} for ${subject}`;
}
