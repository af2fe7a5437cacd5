import { requireOffer } from "../../actions/carry-out.ts";
import { decideOffer } from "../../actions/offer.ts";
import { operatorOffer } from "../../actions/view.ts";
import { DeskError } from "../../domain/errors.ts";
import { type MoneyLimit, requireWithinLimit } from "../../domain/money-limit.ts";
import { type Offer, SETTLING_RISKS } from "../../domain/offer.ts";
import { type OperatorOffer, type SettleRequest, settleSchema } from "../../domain/operator.ts";
import { parseRequest } from "../../domain/request.ts";
import type { Uses, Wording } from "../dependencies.ts";
import { announceOnce } from "../messages/news.ts";
import type { OfferRunner } from "../offers/offer-runner.ts";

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
  const { ticketId, customerId, terms } = await requireOffer(uses.store.ledger, offerId);
  await uses.store.change(ticketId, async (log, tx) => {
    await tx.lockMoney();
    // One that is decided already moves nothing more, and its caller should hear what became of it.
    const isWaiting = (await tx.ledger.get(offerId))?.status === "awaiting_approval";
    if (verdict.approved && isWaiting) {
      requireWithinLimit(limit, terms, await tx.ledger.ofCustomer(customerId));
    }
    await decideOffer(log, tx, offerId, verdict);
  });
  return finish(uses, ticketId, offerId);
}

/** Tries the shop, and tells the customer where the offer then stands. */
export async function finish(uses: OffersUses, ticketId: string, offerId: string): Promise<Offer> {
  const offer = await uses.runner.carryOut(ticketId, offerId);
  await announceOnce(uses, offer);
  return offer;
}
