import { describe } from "../../actions/list.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Message } from "../../domain/events.ts";
import { SIGNED_IN_MARK } from "../../domain/guest.ts";
import type { Reference } from "../../domain/reference.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { type OfferSource, offerSource, type Source } from "../../filters/source.ts";
import { day } from "../../filters/style.ts";
import type { Sources } from "../../filters/view.ts";
import type { Turn } from "../turn/turn.ts";
import { lookAhead } from "./look-ahead.ts";

/** Besides the open ones. */
const VIEW_OFFERS = 6;
const VIEW_DISCUSSED = 6;

/** Loads what an agent reads. `ticket` may be the turn's, or what it is about to become. */
export async function loadSources(
  turn: Turn,
  ticket: Ticket,
  agent = ticket.owner,
): Promise<Sources> {
  const { style, conversation } = turn.records;
  const history = conversation.filter(({ number }) => !ticket.unanswered.includes(number));
  const records = await readAll(turn, ticket.refs);
  const refs = discussedIn(history).filter((ref) => !ticket.refs.includes(ref));
  const discussed = await unlessShopIsDown(readAll(turn, refs.slice(-VIEW_DISCUSSED)));
  const known = [...records, ...(discussed ?? [])].map(({ ref }) => ref);
  const answered = turn.outcomes.of("reply").filter(({ by }) => by !== ticket.owner);
  return {
    ticket,
    today: day(style.now.toISOString(), style),
    message: turn.message,
    history,
    records,
    discussed,
    ahead: await unlessShopIsDown(lookAhead(turn, agent, known)),
    offers: await offerSources(turn),
    settled: settledIn(turn),
    answeredBy: answered.map(({ by }) => by),
    corrections: [],
    showPhotos: turn.voice.settings.showPhotos,
  };
}

async function readAll({ records }: Turn, refs: Reference[]): Promise<Source[]> {
  const sources = await Promise.all(refs.map((ref) => records.read(ref)));
  return sources.filter((source) => source !== undefined);
}

/** Latest last. */
function discussedIn(history: Message[]): Reference[] {
  const refs = history.flatMap((message) =>
    message.type === "message_sent"
      ? [...(message.about ?? []), ...(message.citations ?? []).map(({ ref }) => ref)]
      : [],
  );
  return [...new Set(refs.reverse())].reverse();
}

/** A question about policy can be answered without the shop. */
function unlessShopIsDown<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof DeskError && error.code === "shop_unavailable") return undefined;
    throw error;
  });
}

function settledIn({ outcomes, log, messages }: Turn): string[] {
  const { codeCheck } = log.ticket;
  const proved =
    codeCheck?.result === "right" && messages.some(({ number }) => number === codeCheck.message);
  return [
    proved && "The customer has typed the right code. Go on with what they asked for before it.",
    !log.ticket.guest &&
      messages.some(({ text }) => text === SIGNED_IN_MARK) &&
      "The customer has just signed in. Go on with what they asked for before it. If nothing was waiting for that, say in a few words that they are signed in.",
    log.ticket.drafts.length > 0 &&
      "Your last answer was not sent, and this one replaces it. Cover their earlier request too.",
    outcomes.has("report") &&
      "The customer's answer to the offer is dealt with. Do not mention it.",
    outcomes.has("offer", "quote", "refusal") &&
      "The desk will tell the customer what the offer and quote tools have decided. Do not repeat it.",
    outcomes.has("escalation") &&
      "A person gets the ticket after your answer. Do your part now, and ask the customer nothing.",
  ].flatMap((line) => line || []);
}

async function offerSources({ log, offers: proposed, records }: Turn): Promise<OfferSource[]> {
  const { id, openOffers } = log.ticket;
  const offers = (await records.visibleOffers()).slice(0, openOffers.length + VIEW_OFFERS);
  return [
    ...proposed.sources(),
    ...offers.map((offer) => offerSource(offer, describe(offer), id, records.style)),
  ];
}
