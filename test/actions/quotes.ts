import { priceRefund } from "../../actions/refund/pricing.ts";
import { refund } from "../../actions/refund/refund.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { NOW } from "../support/desk.ts";
import { account } from "../support/records.ts";

export function standingOf({ offers = [], policy = {}, ...records } = {}) {
  const settings = settingsSchema.parse({ refunds: policy });
  return { account: account(records), offers, policy: settings, now: new Date(NOW) };
}

/** `items` maps item ids to quantities. */
export function requestOf({ ref = "ORD-100", reason = "other", items = undefined } = {}) {
  const lines = items && Object.entries(items).map(([itemId, quantity]) => ({ itemId, quantity }));
  return { ref, reason, items: lines ?? null };
}

export function price(request = {}, standing = {}) {
  return priceRefund(requestOf(request), standingOf(standing));
}

export function quoteRefund(request, facts) {
  return refund.quote(requestOf(request), { ...facts, alongside: [] });
}

/** The amount on offer, or else the reason why there is none. */
export function verdict(request = {}, standing = {}) {
  const quote = price(request, standing);
  return (
    quote.proposal?.terms.amount ??
    quote.why?.replace(/[A-Z]/g, (it) => `_${it.toLowerCase()}`) ??
    quote.reason ??
    quote.kind
  );
}

/** The ledger's row for a quote that was accepted. */
export function accepted({ proposal }, fields = {}) {
  return { ...proposal, id: "off_1", status: "succeeded", acceptedAt: NOW, ...fields };
}

export function byOperator(amount, chargeId = "ch_1") {
  const { terms } = price().proposal;
  return accepted({
    proposal: { terms: { ...terms, basis: "operator", chargeId, amount, lines: [] } },
  });
}
