import { givenAddress } from "../../domain/intent.ts";
import type { Offer } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { HUMAN, statusOf, type Ticket } from "../../domain/ticket.ts";
import { offerView } from "../../domain/views.ts";
import type { Answer } from "../../domain/wire.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { type Cause, escalate } from "../messages/escalate.ts";
import { needsPerson, newsOf, voiceOf } from "../messages/news.ts";
import { DESK, type Passage, send } from "../messages/send.ts";
import { deliver } from "../operators/drafts.ts";
import type { Voice } from "../wording.ts";
import { compose } from "./compose.ts";
import type { Turn } from "./turn.ts";

const MAX_DRAFTS = 10;

/** A turn at the moment of its last commit. */
interface Ending {
  turn: Turn;
  log: TicketLog;
  tx: Transaction;
  voice: Voice;
  /** The offers that this message answered, as they stand now. */
  answered: Offer[];
}

interface Said {
  passages: Passage[];
  offer?: Offer;
}

/**
 * The one way out of a turn: a single commit holds the reply, any offer and the owner. If a person
 * took the ticket and has already handed it back, nothing is said, and the turn must be taken again.
 */
export function exit(turn: Turn): Promise<Answer | undefined> {
  return turn.commit(async (log, tx) => {
    const { number, messageId } = turn.message;
    if (!log.ticket.unanswered.includes(number)) return undefined;
    if (log.ticket.owner !== HUMAN && !turn.holds(log.ticket)) return undefined;

    const ids = turn.outcomes.flatMap((it) => (it.kind === "report" ? it.offerId : []));
    const answered = (await Promise.all(ids.map((id) => tx.ledger.get(id)))).flatMap(
      (it) => it ?? [],
    );
    const said = await end({ turn, log, tx, voice: voiceOf(turn.parts, log.ticket), answered });
    const answer = answerOf(log.ticket, said);
    log.append({ type: "turn_ended", message: number, messageId, answer });
    return answer;
  });
}

async function end(ending: Ending): Promise<Said> {
  const { turn, log, answered } = ending;
  if (log.ticket.owner === HUMAN) return acknowledge(ending);
  const cause =
    answered.map(needsPerson).find(Boolean) ?? turn.outcomes.find((it) => it.kind === "escalation");
  if (cause) return handToPerson(ending, cause);
  return needsReview(turn) ? holdAsDraft(ending) : reply(ending);
}

/** In draft mode, all that an agent decides waits for an operator. What code alone says does not. */
function needsReview({ parts, outcomes }: Turn): boolean {
  const decided = outcomes.some(
    ({ kind }) => kind === "reply" || kind === "offer" || kind === "refusal",
  );
  return parts.settings.mode === "draft" && decided;
}

/** A person has the ticket, so whatever the agents came up with is dropped. */
function acknowledge(ending: Ending): Said {
  const { log, voice } = ending;
  const notices = noticesOf(ending, DESK, takeEmail(ending));
  const receipt = { ...DESK, text: say(voice.language, "withPerson") };
  // Once an operator is in the conversation, a receipt after each message would only be in the way.
  send(log, log.ticket.operator ? notices : [...notices, receipt]);
  return { passages: [...notices, receipt] };
}

async function handToPerson(ending: Ending, cause: Cause): Promise<Said> {
  const { turn, log, tx } = ending;
  const replies = turn.outcomes.flatMap((it): Passage[] =>
    it.kind === "reply" && !needsReview(turn)
      ? [{ role: "agent", author: it.by, text: it.text, citations: it.citations }]
      : [],
  );
  send(log, replies);
  const notices = noticesOf(ending, DESK, takeEmail(ending));
  notices.push({ ...DESK, text: await escalate(turn.parts, log, tx, cause) });
  send(log, notices);
  return { passages: [...replies, ...notices] };
}

async function holdAsDraft(ending: Ending): Promise<Said> {
  const { turn, log, tx, voice } = ending;
  if (log.ticket.drafts.length >= MAX_DRAFTS) {
    const detail = `${MAX_DRAFTS} drafts were waiting, and the customer wrote again.`;
    return handToPerson(ending, { reason: "draft_discarded", detail });
  }
  const draft = {
    id: turn.parts.newId("dft"),
    message: turn.message.number,
    ...(await compose(turn, voice, tx.ledger)),
  };
  log.append({ type: "draft_made", draft });
  const passages = [...noticesOf(ending, DESK), { ...DESK, text: say(voice.language, "inReview") }];
  send(log, passages);
  return { passages };
}

async function reply(ending: Ending): Promise<Said> {
  const { turn, log, tx, voice } = ending;
  const notices = noticesOf(ending, {
    role: "agent",
    author: turn.outcomes[0]?.by ?? log.ticket.owner,
  });
  const { passages, offer } = await deliver(
    turn.parts,
    log,
    tx,
    await compose(turn, voice, tx.ledger),
  );
  send(log, [...notices, ...passages]);

  const { money, unanswered, drafts, openOfferId } = log.ticket;
  const nothingLeft = money.length + drafts.length === 0 && unanswered.length === 1 && !openOfferId;
  if (nothingLeft && turn.outcomes.some(({ kind }) => kind === "goodbye"))
    log.append({ type: "resolved" });
  return { passages: [...notices, ...passages], offer };
}

/** What the customer must hear however the turn ends. */
function noticesOf(
  { turn, voice, answered }: Ending,
  speaker: Pick<Passage, "role" | "author">,
  email?: string,
): Passage[] {
  return [
    ...(turn.message.redacted.length > 0 ? [{ text: say(voice.language, "secretRemoved") }] : []),
    ...answered.map((offer) => newsOf(offer, voice)),
    ...(email ? [{ text: say(voice.language, "emailNoted", { email }) }] : []),
  ].map((notice) => ({ ...speaker, ...notice }));
}

/** A guest can be reached only at an address that they leave. */
function takeEmail({ turn, log }: Ending): string | undefined {
  const { guest, owner, email: known } = log.ticket;
  // The desk asks when it hands a guest over, and the question stands until it is answered.
  const asked = owner === HUMAN && !known && !log.ticket.operator;
  const email = guest ? givenAddress(turn.message.text, asked, turn.parts.languages) : undefined;
  if (email === undefined || email === known) return undefined;
  log.append({ type: "contact_given", email });
  return email;
}

function answerOf(ticket: Ticket, { passages, offer }: Said): Answer {
  return {
    ticketId: ticket.id,
    reply: passages.map(({ text }) => text).join("\n\n"),
    agent: ticket.owner,
    status: statusOf(ticket),
    transfers: ticket.turn.transfers.map(({ from, to, reason }) => ({ from, to, reason })),
    citations: passages.flatMap(({ citations = [] }) => citations),
    ...(offer && { offer: offerView(offer) }),
  };
}
