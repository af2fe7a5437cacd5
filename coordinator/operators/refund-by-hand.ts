import { issueOffer } from "../../actions/offer.ts";
import { quoteOperatorRefund, withCancellation } from "../../actions/refund/by-operator.ts";
import { balanceOf, heldOn } from "../../actions/rules/balance.ts";
import { findOrder } from "../../actions/rules/goods.ts";
import { later, MINUTE_MS } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { formatMoney } from "../../domain/money.ts";
import { type MoneyLimit, requireWithinLimit } from "../../domain/money-limit.ts";
import { isRefund, type Offer } from "../../domain/offer.ts";
import { type OperatorRefund, operatorRefundSchema } from "../../domain/operator.ts";
import { parseRequest } from "../../domain/request.ts";
import type { Charge } from "../../domain/shop.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { voiceOf } from "../dependencies.ts";
import { tell } from "../messages/send.ts";
import { withdrawOffers } from "../messages/withdraw.ts";
import { holdAnswers, offerIdOf, recordsOf } from "./by-hand.ts";
import { finish, type OffersUses } from "./operator-offers.ts";
import { take } from "./take.ts";

/** An operator's own refund, on one of the ticket's customer's charges. */
export async function issueRefund(
  uses: OffersUses,
  ticketId: string,
  given: OperatorRefund,
  limit?: MoneyLimit,
): Promise<Offer> {
  const request = parseRequest(operatorRefundSchema, given);
  const { chargeId, amount, operator } = request;
  const ticket = await uses.store.tickets.get(ticketId);
  if (!ticket) throw ticketNotFound();
  const answers = holdAnswers(uses.runner.backEnd);
  const account = await recordsOf(ticket, answers.backEnd);
  const charge = account.charges.find(({ id }) => id === chargeId);
  if (!charge) throw new DeskError("not_refundable", "This ticket's customer has no such charge.");

  const id = offerIdOf(ticketId, request.requestId);
  const isOnCharge = (offer: Offer): boolean =>
    isRefund(offer) && offer.terms.chargeId === chargeId;
  await uses.store.change(ticketId, async (log, tx) => {
    await tx.lockMoney();
    const earlier = await tx.ledger.get(id);
    if (earlier && isOnCharge(earlier) && earlier.terms.amount === amount) return;
    if (earlier) {
      throw new DeskError("invalid_request", "requestId: was already used for a different refund");
    }
    const offers = await tx.ledger.ofCustomer(charge.customerId);
    if (request.refundable !== undefined) requireBalance(request.refundable, charge, offers);
    const refund = quoteOperatorRefund(charge, amount, offers);
    requireNoTwin(request, charge, offers, log.now);
    const proposal = request.cancelOrder
      ? withCancellation(refund, findOrder(account, `charge:${chargeId}`), offers)
      : refund;
    requireWithinLimit(limit, proposal.terms, offers);

    answers.logOn(log);
    // A resolved ticket may hold no unfinished money.
    if (log.ticket.resolved) await take(uses, log, tx, operator);
    const voice = voiceOf(uses, log.ticket);
    const withdrawn = await withdrawOffers(voice, log, tx, isOnCharge, "replaced");
    if (withdrawn) tell(log, voice, withdrawn);
    issueOffer(log, id, proposal, operator);
  });
  return finish(uses, ticketId, id);
}

function requireBalance(seen: number, charge: Charge, offers: Offer[]): void {
  const balance = balanceOf(charge, offers);
  if (balance === seen) return;
  const [latest] = heldOn(charge.id, offers);
  throw lookAgain(charge, offers, latest?.terms.amount === seen - balance ? latest : undefined);
}

/** The same amount as a colleague's, a moment later, is most likely the same refund. */
function requireNoTwin(request: OperatorRefund, charge: Charge, offers: Offer[], now: Date): void {
  const twin = heldOn(charge.id, offers).find(
    ({ terms, decidedBy = request.operator, acceptedAt = "" }) =>
      terms.amount === request.amount &&
      decidedBy !== request.operator &&
      acceptedAt > later(now, -MINUTE_MS),
  );
  if (twin && !request.again) throw lookAgain(charge, offers, twin);
}

function lookAgain(charge: Charge, offers: Offer[], cause: Offer | undefined): DeskError {
  const money = (amount: number): string => formatMoney(amount, charge.currency);
  const news = cause
    ? `${cause.decidedBy ?? "The desk"} has just refunded ${money(cause.terms.amount)} of this charge`
    : "This charge has changed since you looked";
  const left = money(balanceOf(charge, offers));
  return new DeskError("changed", `${news}, and ${left} is left. Yours was not made: look again.`);
}
