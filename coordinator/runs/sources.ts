import { describe } from "../../actions/list.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { type OfferSource, offerSource, proposalSource } from "../../filters/source.ts";
import { type Sources, VIEW_MESSAGES } from "../../filters/view.ts";
import type { Turn } from "../turn/turn.ts";

/** Besides the open ones. */
const VIEW_OFFERS = 6;

/** Loads what the owner of `ticket` reads. `ticket` may be the turn's, or what it is about to become. */
export async function loadSources(turn: Turn, ticket: Ticket): Promise<Sources> {
  const first = ticket.messages - VIEW_MESSAGES + 1;
  const messages = ticket.messages > 1 ? await turn.records.messages(first, ticket.messages) : [];
  const records = await Promise.all(ticket.refs.map((ref) => turn.records.read(ref)));
  const answered = turn.outcomes.of("reply").filter(({ by }) => by !== ticket.owner);
  return {
    ticket,
    today: turn.limits.clock.now().toISOString().slice(0, 10),
    message: turn.message,
    history: messages.filter(({ number }) => !ticket.unanswered.includes(number)),
    records: records.filter((source) => source !== undefined),
    offers: await offerSources(turn),
    answeredBy: answered.map(({ by }) => by),
    corrections: [],
  };
}

async function offerSources({ log, outcomes, records }: Turn): Promise<OfferSource[]> {
  const { id, openOffers } = log.ticket;
  const offers = (await records.offers()).slice(0, openOffers.length + VIEW_OFFERS);
  return [
    ...outcomes.of("offer").map(({ proposal }) => proposalSource(describe(proposal))),
    ...offers.map((offer) => offerSource(offer, describe(offer), id)),
  ];
}
