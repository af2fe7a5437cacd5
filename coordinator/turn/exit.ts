import { offerView } from "../../actions/view.ts";
import { givenAddress } from "../../domain/intent/given-address.ts";
import type { Offer } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { HUMAN, statusOf, type Ticket } from "../../domain/ticket.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Answer } from "../../domain/wire.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { hasNothingToRead, wordRefusal } from "../attachments/refused.ts";
import { type Uses, voiceOf, type Wording } from "../dependencies.ts";
import { type Delivered, deliver, type Reply } from "../messages/deliver.ts";
import { type Cause, escalate } from "../messages/escalate.ts";
import { needsPerson, newsOf } from "../messages/news.ts";
import { DESK, type MessagePart, send, textOf } from "../messages/send.ts";
import { compose } from "./compose.ts";
import { MESSAGES_A_TURN } from "./opening.ts";
import type { Turn } from "./turn.ts";

/** However much the customer goes on writing, they then get an answer. */
const MAX_RETAKES = 3;

/** A turn at the moment of its last commit. */
interface Exit extends Pick<Turn, "message" | "outcomes" | "records"> {
  uses: Wording & Uses<"newId">;
  log: TicketLog;
  tx: Transaction;
  voice: Voice;
  /** The offers that this message answered, as they stand now. */
  answered: Offer[];
}

/**
 * The one way out of a turn: a single commit holds the reply, any offers and the owner. If a person
 * took the ticket and has already handed it back, nothing is said, and the turn must be taken again.
 */
export function exit(uses: Exit["uses"], turn: Turn, stopped?: Cause): Promise<Answer | undefined> {
  const { message, messages, outcomes, records } = turn;
  return turn.log.commit(async (log, tx) => {
    if (!log.ticket.unanswered.includes(message.number)) return undefined;
    if (log.ticket.owner !== HUMAN && !turn.log.holds(log.ticket)) return undefined;

    if (!stopped && isOutdated(turn, log.ticket)) {
      log.append({ type: "turn_retaken", message: message.number });
      return undefined;
    }

    const found = await Promise.all(outcomes.of("report").map((it) => tx.ledger.get(it.offerId)));
    const answered = found.filter((offer) => offer !== undefined);
    const voice = voiceOf(uses, log.ticket);
    const said = await end({ uses, message, outcomes, records, log, tx, voice, answered }, stopped);
    const answer = answerOf(log.ticket, said);
    for (const [index, { number, messageId }] of messages.entries()) {
      const shared = index > 0 && { with: messages[0]?.number };
      const again = log.ticket.handedBack?.includes(number) && ({ afterHandBack: true } as const);
      log.append({ type: "turn_ended", message: number, messageId, answer, ...shared, ...again });
    }
    return answer;
  });
}

/** Whether the customer has added to their message, and the agents' reply can still be taken back. */
function isOutdated({ message, messages, outcomes }: Turn, ticket: Ticket): boolean {
  const { upTo, modelCalls, retakes } = ticket.turn;
  const wroteMore = message.number >= upTo && ticket.unanswered.includes(message.number + 1);
  const hasRoom = retakes < MAX_RETAKES && messages.length < MESSAGES_A_TURN;
  return (
    wroteMore && hasRoom && modelCalls > 0 && ticket.owner !== HUMAN && !outcomes.has("report")
  );
}

async function end(exit: Exit, stopped?: Cause): Promise<Delivered> {
  const { outcomes, log, answered } = exit;
  const trouble = answered.map((offer) => needsPerson(offer, log.ticket)).find(Boolean);
  if (log.ticket.owner === HUMAN) return trouble ? callPerson(exit, trouble) : acknowledge(exit);
  const cause = trouble ?? joined(outcomes.of("escalation")) ?? stopped;
  if (!cause) return needsReview(exit) ? holdAsDraft(exit) : reply(exit);
  if (needsReview(exit)) return callPerson(exit, cause);

  // What can be done without a person is still offered, unless an offer has just gone wrong.
  const { passages, question } = await composed(exit);
  const offers = !trouble && question?.about === "offer" ? question : undefined;
  return callPerson(exit, cause, { passages, question: offers });
}

/** The first reason, with every detail, so that the person hears of each request. */
function joined(causes: Cause[]): Cause | undefined {
  const detail = [...new Set(causes.map((it) => it.detail))].join(" ");
  const about = [...new Set(causes.flatMap((it) => it.about ?? []))].join("; ");
  const others = causes.map(({ reason }) => reason);
  return causes[0] && { reason: causes[0].reason, detail, about, others };
}

/** In draft mode, all that an agent decides waits for an operator. What code alone says does not. */
function needsReview({ uses, outcomes }: Exit): boolean {
  return (
    uses.settings.mode === "draft" &&
    outcomes.has("reply", "offer", "quote", "refusal", "under_way")
  );
}

async function composed({ outcomes, records, log, voice, tx }: Exit): Promise<Reply> {
  const { passages, question } = await compose(outcomes, log.ticket.owner, voice, tx.ledger);
  return { passages: passages.map((part) => records.withLinks(part)), question };
}

/** A person has the ticket, so whatever the agents came up with is dropped. */
async function acknowledge(exit: Exit): Promise<Delivered> {
  const { log, voice } = exit;
  const notices = noticesOf(exit, DESK, await takeEmail(exit));
  const receipt = { ...DESK, text: say(voice.language, "withPerson") };
  // Once an operator is in the conversation, a receipt after each message would only be in the way.
  send(log, log.ticket.operator ? notices : [...notices, receipt]);
  return { parts: [...notices, receipt], offers: [] };
}

/** The agents' words and offers go first. The desk's come last, so a yes is an answer to them. */
async function callPerson(
  exit: Exit,
  cause: Cause,
  first: Reply = { passages: [] },
): Promise<Delivered> {
  const { uses, log, tx } = exit;
  const { parts, offers } = await deliver(uses, log, tx, first);
  send(
    log,
    parts.map(({ asks: _, ...part }) => part),
  );
  const notices = noticesOf(exit, DESK, await takeEmail(exit));
  const text = await escalate(
    uses,
    log,
    tx,
    cause,
    offers.map(({ id }) => id),
  );
  notices.push({ ...DESK, text, asks: parts.at(-1)?.asks });
  send(log, notices);
  return { parts: [...parts, ...notices], offers };
}

async function holdAsDraft(exit: Exit): Promise<Delivered> {
  const { uses, message, log, voice } = exit;
  const draft = { id: uses.newId("dft"), message: message.number, ...(await composed(exit)) };
  const replaces = log.ticket.drafts.map(({ id }) => id);
  log.append({ type: "draft_made", draft, ...(replaces.length > 0 && { replaces }) });
  const parts = [...noticesOf(exit, DESK), { ...DESK, text: say(voice.language, "inReview") }];
  send(log, parts);
  return { parts, offers: [] };
}

async function reply(exit: Exit): Promise<Delivered> {
  const { uses, message, outcomes, log, tx } = exit;
  const author = outcomes.all[0]?.by ?? log.ticket.owner;
  const notices = noticesOf(exit, { role: "agent", author });
  const { parts, offers } = await deliver(uses, log, tx, await composed(exit));
  send(log, [...notices, ...parts]);

  const { money, unanswered, drafts, openOffers } = log.ticket;
  const nothingLeft =
    money.length + drafts.length + openOffers.length === 0 && unanswered.at(-1) === message.number;
  if (nothingLeft && outcomes.all.at(-1)?.kind === "goodbye") log.append({ type: "resolved" });
  return { parts: [...notices, ...parts], offers };
}

/** What the customer must hear however the turn ends. */
function noticesOf(
  { message, voice, answered }: Exit,
  speaker: Pick<MessagePart, "role" | "author">,
  email?: string,
): MessagePart[] {
  return [
    ...(message.redacted.length > 0 ? [{ text: say(voice.language, "secretRemoved") }] : []),
    ...(message.refusedFiles?.length && !hasNothingToRead(message)
      ? [{ text: wordRefusal(voice) }]
      : []),
    ...answered.map((offer) => newsOf(offer, voice)),
    ...(email ? [{ text: say(voice.language, "emailNoted", { email }) }] : []),
  ].map((notice) => ({ ...speaker, ...notice }));
}

/** A guest can be reached only at an address that they leave for that purpose. */
async function takeEmail({ uses, message, log }: Exit): Promise<string | undefined> {
  const { guest, email: known, owner, operator, mailedFrom } = log.ticket;
  // The desk asks when it hands a guest over, and the question stands until it is answered.
  const asked = owner === HUMAN && !known && !operator;
  const email =
    guest && !mailedFrom ? givenAddress(message.text, asked, uses.languages) : undefined;
  if (email === undefined || email === known) return undefined;
  log.append({ type: "contact_given", email });
  return email;
}

function answerOf(ticket: Ticket, said: Delivered): Answer {
  const offers = said.offers.map(offerView);
  const quotes = said.parts.flatMap((part) => part.quotes ?? []);
  return {
    ticketId: ticket.id,
    reply: textOf(said.parts),
    agent: ticket.owner,
    status: statusOf(ticket),
    transfers: ticket.turn.transfers.map(({ from, to, reason }) => ({ from, to, reason })),
    citations: said.parts.flatMap(({ citations = [] }) => citations),
    offers,
    ...(offers[0] && { offer: offers[0] }),
    ...(quotes[0] && { quotes }),
  };
}
