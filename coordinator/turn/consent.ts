import { type Consent, type Offered, readConsent } from "../../domain/intent.ts";
import type { Terms } from "../../domain/offer.ts";
import type { Turn } from "./turn.ts";

/** How the message answers the desk's question, if it follows one. */
export async function consentOf({ question, message, parts }: Turn): Promise<Consent> {
  if (!question) return "none";
  const offer = question.about === "offer" && (await parts.store.ledger.get(question.offerId));
  return readConsent(message.text, parts.languages, offer ? offeredIn(offer.terms) : undefined);
}

export function offeredIn(terms: Terms): Offered {
  if (terms.kind !== "refund") {
    return { about: ["subscription"], names: [terms.subscriptionId, terms.plan] };
  }
  const { orderId, chargeId, lines } = terms;
  return {
    about: ["refund", "charge", ...(orderId ? ["order"] : [])],
    names: [orderId ?? "", chargeId, ...lines.map(({ name }) => name)],
  };
}
