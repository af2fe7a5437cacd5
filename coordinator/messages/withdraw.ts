import { expireOffers, openOffers } from "../../actions/offer.ts";
import { wordSubject } from "../../actions/tell.ts";
import type { Offer, OfferCause } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { sayList, type Voice } from "../../domain/voice.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";

/** Closes the open offers that `matches` picks, and returns what the customer must be told of it. */
export async function withdrawOffers(
  voice: Voice,
  log: TicketLog,
  tx: Transaction,
  matches: (offer: Offer) => boolean = () => true,
  cause: OfferCause = "ticket_moved",
): Promise<string | undefined> {
  const offers = (await openOffers(log.ticket, tx.ledger)).filter(matches);
  if (offers.length === 0) return undefined;
  expireOffers(
    log,
    cause,
    offers.map(({ id }) => id),
  );
  const names = offers.map((offer) => wordSubject(offer, voice));
  return say(voice.language, "offerWithdrawn", { subject: sayList(voice, [...new Set(names)]) });
}
