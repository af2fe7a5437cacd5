import type { Message } from "../../domain/events.ts";
import { findRecord, parseReference } from "../../domain/reference.ts";
import type { Ticket } from "../../domain/ticket.ts";
import {
  articleSource,
  type OfferSource,
  offerSource,
  proposalSource,
  recordSource,
  type Source,
} from "../../filters/source.ts";
import { type Sources, VIEW_MESSAGES } from "../../filters/view.ts";
import type { Turn } from "../turn/turn.ts";

const VIEW_OFFERS = 6;

/** What a reference names for this ticket's customer, as it stands now. */
export async function readSource(turn: Turn, ref: string): Promise<Source | undefined> {
  const { kind, id } = parseReference(ref);
  if (kind === "message") return readMessage(turn, Number(id));
  if (kind === "article") {
    const section = turn.parts.articles.read(`article:${id}`);
    return section && articleSource(section);
  }
  const found = findRecord(await turn.account(), ref);
  return found && recordSource(found);
}

/** Only what people wrote is a source. An agent's reply is a retelling. */
async function readMessage(turn: Turn, number: number): Promise<Source | undefined> {
  if (!Number.isInteger(number) || number < 1 || number > turn.ticket.messages) return undefined;
  const [message] =
    number === turn.message.number
      ? [turn.message]
      : await turn.parts.store.tickets.messages(turn.ticket.id, number, number);
  if (!message || isQueued(turn, message)) return undefined;
  const from = message.type === "message_received" ? "customer" : message.role;
  if (from !== "customer" && from !== "operator") return undefined;
  return { kind: "message", ref: `message:${number}`, from, text: message.text };
}

/** Loads what the owner of `ticket` reads. `ticket` may be the turn's, or what it is about to become. */
export async function loadSources(turn: Turn, ticket: Ticket): Promise<Sources> {
  const { store, clock } = turn.parts;
  const first = ticket.messages - VIEW_MESSAGES + 1;
  const messages =
    ticket.messages > 1 ? await store.tickets.messages(ticket.id, first, ticket.messages) : [];
  const records = await Promise.all(ticket.refs.map((ref) => readSource(turn, ref)));
  const answered = turn.outcomes.filter(({ kind, by }) => kind === "reply" && by !== ticket.owner);
  return {
    ticket,
    today: clock.now().toISOString().slice(0, 10),
    message: turn.message,
    history: messages.filter(({ number }) => !ticket.unanswered.includes(number)),
    records: records.filter((source) => source !== undefined),
    offers: await offerSources(turn),
    answeredBy: answered.map(({ by }) => by),
    corrections: [],
  };
}

async function offerSources(turn: Turn): Promise<OfferSource[]> {
  const { ticket, outcomes } = turn;
  const offers = await turn.offers();
  return [
    ...outcomes.flatMap((it) => (it.kind === "offer" ? [proposalSource(it.proposal.terms)] : [])),
    ...offers.slice(0, VIEW_OFFERS).map((offer) => offerSource(offer, ticket.id)),
  ];
}

/** A message that came in behind this turn's has a turn of its own to come. */
function isQueued({ ticket, message }: Turn, { number }: Message): boolean {
  return number > message.number && ticket.unanswered.includes(number);
}
