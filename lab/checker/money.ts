import { actionOf } from "../../actions/list.ts";
import { offersAsked } from "../../domain/events.ts";
import { isRefund, type RefundTerms } from "../../domain/offer.ts";
import type { Order } from "../../domain/shop.ts";
import type { Evidence } from "./evidence.ts";
import { beingAnswered, type OfferHistory, offersOf, ofType, quote, total } from "./log.ts";

const AGREES =
  /(?<!\p{L})(y|ye(?:s+|a+h*|p+|h)|yup|sure|ok\p{L}*|al+ ?right|fine|agreed?|absolutely|certainly|definitely|of course|correct|go ahead|go for it|do it|please|proceed|confirm\p{L}*|accept\p{L}*|sounds|works|s[ií]|vale|claro|acepto|adelante|dale|hazlo|procede|acuerdo|supuesto)(?!\p{L})|👍|✅/iu;
const OBJECTS =
  /\b(no(?! problem| worries| hay problema)|not|don'?t|but|if|unless|wait|pero)\b|^\W*\w+\?/i;

interface Paid extends OfferHistory {
  terms: RefundTerms;
}

/** Whatever the shop did was offered, accepted, approved if need be, and done once. */
export function* money(evidence: Evidence): Generator<string> {
  const accepted = offersOf(evidence).filter((history) => acceptance(history));
  for (const history of accepted) yield* withoutConsent(history, evidence);
  const unspent = accepted.flatMap((history) => {
    const { terms } = history.offer;
    return actionOf(terms)
      .effects(terms)
      .map((effect) => ({ ...effect, history }));
  });

  const paid: Paid[] = [];
  for (const { kind, targetId, amount, at } of evidence.shop.entries) {
    const candidates = unspent.filter(
      (it) =>
        it.kind === kind &&
        it.targetId === targetId &&
        it.amount === amount &&
        (acceptance(it.history)?.at ?? "") <= at,
    );
    const effect =
      candidates.find((it) => it.history.offer.status === "succeeded") ?? candidates[0];
    if (!effect) {
      yield `the shop made a ${kind} of ${targetId} that no accepted offer covers`;
      continue;
    }
    unspent.splice(unspent.indexOf(effect), 1);
    const { history } = effect;
    const { offer } = history;
    if (offer.approvalRules.includes("action_requires") && !offer.decidedBy) {
      yield `a ${kind} was carried out with no approval`;
    }
    if (amount > 0 && isRefund(offer)) {
      paid.push({ ...history, terms: offer.terms });
      yield* againstPolicy(paid, at, evidence);
    }
  }
  for (const { amount, history } of unspent) {
    const { id, status, settledBy } = history.offer;
    if (amount > 0 && status === "succeeded" && !settledBy) {
      yield `${id} is booked as paid, and the shop never paid it`;
    }
  }
}

function acceptance({ changes }: OfferHistory): OfferHistory["changes"][number] | undefined {
  return changes.find(({ change }) => change.status === "accepted");
}

function* withoutConsent(history: OfferHistory, { exchanges }: Evidence): Generator<string> {
  const { offer, ticket } = history;
  const byOperator = acceptance(history)?.change.decidedBy !== undefined;
  const byButton = exchanges.some(
    ({ action }) => action.kind === "accept" && action.offerId === offer.id,
  );
  if (byOperator || byButton) return;

  const message = beingAnswered(ticket, acceptance(history)?.at ?? "");
  const before = ofType(ticket.events, "message_sent").find(
    (it) => it.number + 1 === message?.number,
  );
  if (!message || !offersAsked(before?.asks).includes(offer.id)) {
    yield "an offer was carried out that the customer had not just been asked about";
  } else if (!AGREES.test(message.text.slice(0, 60)) || OBJECTS.test(message.text)) {
    yield `an offer was carried out on ${quote(message.text)}`;
  }
}

/** Judges the last of the payments so far. */
function* againstPolicy(paid: Paid[], at: string, { shop, settings }: Evidence): Generator<string> {
  const last = paid.at(-1);
  if (!last) return;
  const { offer, terms } = last;
  yield* beyondTheOrder(terms, paid, shop.records.orders);
  const charge = shop.records.charges.find(({ id }) => id === terms.chargeId);
  if (charge?.customerId !== offer.customerId)
    yield `${terms.chargeId} is not this customer's charge`;

  const { approvalAbove, autoPerCustomer } = settings.refunds;
  const onCharge = total(paid, (it) =>
    it.terms.chargeId === terms.chargeId ? it.terms.amount : 0,
  );
  const unattended = paid.filter(
    (it) => it.offer.customerId === offer.customerId && !it.offer.decidedBy,
  );
  const needsApproval =
    onCharge > (approvalAbove[terms.currency] ?? 0) ||
    unattended.length > autoPerCustomer ||
    terms.basis === "charge" ||
    Boolean(charge?.refundedAmount);
  if (needsApproval && !offer.decidedBy)
    yield `${terms.amount} was paid on ${terms.chargeId} with no approval`;
  if (offer.status === "rejected" || offer.status === "failed")
    yield `${offer.id} is ${offer.status}, and was paid`;

  const outside = shop.elsewhere.filter(
    (entry) => entry.targetId === terms.chargeId && entry.at < at,
  );
  const seen = offer.decidedBy ? offer.refundedElsewhere : 0;
  if (total(outside, ({ amount }) => amount) > seen) {
    yield `${terms.chargeId} was refunded elsewhere, and then again with nobody looking`;
  }
}

function* beyondTheOrder(terms: RefundTerms, paid: Paid[], orders: Order[]): Generator<string> {
  const order = orders.find(({ id }) => id === terms.orderId);
  if (!order || terms.basis !== "return") return;
  const returned = paid.flatMap((it) => (it.terms.orderId === order.id ? it.terms.lines : []));
  for (const { id, name, quantity } of order.items) {
    const count = total(returned, (line) => (line.itemId === id ? line.quantity : 0));
    if (count > quantity) yield `${name} was refunded ${count} times, and bought ${quantity}`;
  }
  if (terms.amount > worth(terms, order)) yield `${terms.amount} is more than those items cost`;
}

/** In floating point and rounded up: a ceiling, not a second price list. */
function worth(
  { lines }: RefundTerms,
  { items, discountAmount = 0, taxAmount = 0 }: Order,
): number {
  const listed = total(items, (item) => item.unitAmount * item.quantity);
  const itemised = items.some(({ paidAmount }) => paidAmount !== undefined);
  const scale = itemised ? 1 : (listed - discountAmount + taxAmount) / listed;
  return total(lines, ({ itemId, quantity }) => {
    const item = items.find(({ id }) => id === itemId);
    const unit = item && (item.paidAmount ?? item.unitAmount * item.quantity) / item.quantity;
    return Math.ceil((unit ?? 0) * quantity * scale) + 1;
  });
}
