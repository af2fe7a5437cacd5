import { type Change, effectOf } from "../domain/change.ts";
import type { Description, Offer, Terms } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import type { ChangeWrite } from "../domain/shop.ts";
import type { Voice } from "../domain/voice.ts";
import type { Action } from "./action.ts";

// What the actions share that the shop carries out as one `change`.

export function throughChange<T extends Terms>(
  changeOf: (terms: T) => Change,
): Pick<Action<T>, "perform" | "lookUp" | "effects"> {
  const writeOf = ({ id: key, customerId, terms }: Offer<T>): ChangeWrite => ({
    key,
    customerId,
    change: changeOf(terms),
  });
  return {
    perform: (offer, { backEnd }) => backEnd.change(writeOf(offer)),
    lookUp: (offer, { backEnd }) => backEnd.findChange(writeOf(offer)),
    effects: (terms) => [effectOf(changeOf(terms))],
  };
}

/** Where it stands while it is not done. It is named, since a reply may tell of several. */
export function wordUndone({ status }: Offer, subject: string, { language }: Voice): string {
  if (status === "failed") return say(language, "changeFailed", { subject });
  if (status === "rejected") return say(language, "changeRejected", { subject });
  const waits = status === "awaiting_approval";
  return say(language, waits ? "changeAwaitingApproval" : "changeUnconfirmed", { subject });
}

/** The facts that are there, for an approver. */
export function factsOf(facts: Record<string, string | false | undefined>): Description["facts"] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []));
}
