import { createHash } from "node:crypto";
import { requireOffer } from "../../actions/carry-out.ts";
import { decideOffer, issueOffer } from "../../actions/offer.ts";
import { quoteOperatorRefund } from "../../actions/refund/by-operator.ts";
import { operatorOffer } from "../../actions/view.ts";
import { DeskError } from "../../domain/errors.ts";
import { isRefund, type Offer, SETTLING_RISKS } from "../../domain/offer.ts";
import {
  type OperatorOffer,
  type OperatorRefund,
  operatorRefundSchema,
  type SettleRequest,
  settleSchema,
} from "../../domain/operator.ts";
import { parseRequest } from "../../domain/request.ts";
import { givenByStaff, type MoneyLimit, requireWithinLimit } from "../../domain/staff.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { type Uses, voiceOf, type Wording } from "../dependencies.ts";
import { accountOf } from "../guests/account-of.ts";
import { announceOnce } from "../messages/news.ts";
import { tell } from "../messages/send.ts";
import { withdrawOffers } from "../messages/withdraw.ts";
import type { OfferRunner } from "../offers/offer-runner.ts";
import { take } from "./take.ts";

export type OffersUses = Wording & Uses<"store"> & { runner: OfferRunner };

/** What an operator can do with an offer of any action. Each tries the shop before it answers. */
export class OperatorOffers {
  readonly #uses: OffersUses;

  constructor(uses: OffersUses) {
    this.#uses = uses;
  }

  async approve(offerId: string, operator: string, limit?: MoneyLimit): Promise<OperatorOffer> {
    return operatorOffer(await decide(this.#uses, offerId, { approved: true, operator }, limit));
  }

  async reject(offerId: string, operator: string): Promise<OperatorOffer> {
    return operatorOffer(await decide(this.#uses, offerId, { approved: false, operator }));
  }

  /** Ends an offer that the shop has not confirmed. Without `acceptRisk` it only states the risk. */
  async settle(
    offerId: string,
    request: SettleRequest,
    limit?: MoneyLimit,
  ): Promise<OperatorOffer> {
    const { acceptRisk, ...settlement } = parseRequest(settleSchema, request);
    const offer = await requireOffer(this.#uses.store.ledger, offerId);
    requireWithinLimit(limit, offer.terms);
    if (!acceptRisk) {
      throw new DeskError(
        "risk_not_accepted",
        `${SETTLING_RISKS[settlement.outcome]} To go ahead, set acceptRisk.`,
      );
    }
    const settled = await this.#uses.runner.settleByHand(offer, settlement);
    await announceOnce(this.#uses, settled);
    return operatorOffer(settled);
  }
}

export async function decide(
  uses: OffersUses,
  offerId: string,
  verdict: { approved: boolean; operator: string },
  limit?: MoneyLimit,
): Promise<Offer> {
  const { ticketId, terms } = await requireOffer(uses.store.ledger, offerId);
  if (verdict.approved) requireWithinLimit(limit, terms);
  await uses.store.change(ticketId, (log, tx) => decideOffer(log, tx, offerId, verdict));
  return finish(uses, ticketId, offerId);
}

/** An operator's own refund, on one of the ticket's customer's charges. */
export async function issueRefund(
  uses: OffersUses,
  ticketId: string,
  request: OperatorRefund,
  limit?: MoneyLimit,
): Promise<Offer> {
  const { chargeId, amount, operator, requestId } = parseRequest(operatorRefundSchema, request);
  const ticket = await uses.store.tickets.get(ticketId);
  if (!ticket) throw ticketNotFound();
  const { charges } = await accountOf(ticket, uses.runner.loggedOn(ticketId));
  const charge = charges.find(({ id }) => id === chargeId);
  if (!charge) throw new DeskError("not_refundable", "This ticket's customer has no such charge.");

  const hash = createHash("sha256").update(`${ticketId} ${requestId}`).digest("hex");
  const id = `off_${hash.slice(0, 32)}`;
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
    const proposal = quoteOperatorRefund(charge, amount, offers);
    requireWithinLimit(limit, proposal.terms, givenByStaff(offers.filter(isOnCharge)));
    // A resolved ticket may hold no unfinished money.
    if (log.ticket.resolved) await take(uses, log, tx, operator);
    const voice = voiceOf(uses, log.ticket);
    const withdrawn = await withdrawOffers(voice, log, tx, isOnCharge, "replaced");
    if (withdrawn) tell(log, voice, withdrawn);
    issueOffer(log, id, proposal, operator);
  });
  return finish(uses, ticketId, id);
}

async function finish(uses: OffersUses, ticketId: string, offerId: string): Promise<Offer> {
  const offer = await uses.runner.carryOut(ticketId, offerId);
  await announceOnce(uses, offer);
  return offer;
}
