import type { Offer } from "../domain/offer.ts";
import { say } from "../domain/phrases.ts";
import { HUMAN, statusOf, type Ticket } from "../domain/ticket.ts";
import { offerView } from "../domain/views.ts";
import type { Answer } from "../domain/wire.ts";
import { makeOffer } from "../refunds/offers.ts";
import type { TicketLog, Transaction } from "../store/transaction.ts";
import { type Cause, escalate } from "./escalate.ts";
import { needsPerson, newsOf, voiceOf } from "./news.ts";
import { DESK, type Passage, send } from "./send.ts";
import type { Outcome, Turn } from "./turn.ts";
import { type Voice, wordOffer, wordRefusal, wordStatus } from "./wording.ts";

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/;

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
    const withPerson = log.ticket.owner === HUMAN;
    if (!log.ticket.unanswered.includes(number)) return undefined;
    if (!withPerson && !turn.holds(log.ticket)) return undefined;

    const ids = turn.outcomes.flatMap((it) => (it.kind === "report" ? it.offerId : []));
    const answered = (await Promise.all(ids.map((id) => tx.ledger.get(id)))).flatMap(
      (it) => it ?? [],
    );
    const ending: Ending = { turn, log, tx, voice: voiceOf(turn.parts, log.ticket), answered };
    const cause =
      answered.map(needsPerson).find(Boolean) ??
      turn.outcomes.find((outcome) => outcome.kind === "escalation");

    let said: Said;
    if (withPerson) said = acknowledge(ending);
    else if (cause) said = await handToPerson(ending, cause);
    else said = await reply(ending);

    const answer = answerOf(log.ticket, said);
    log.append({ type: "turn_ended", message: number, messageId, answer });
    return answer;
  });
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
  const replies = turn.outcomes.flatMap((outcome) =>
    outcome.kind === "reply"
      ? { ...agent(outcome.by), text: outcome.text, citations: outcome.citations }
      : [],
  );
  send(log, replies);
  const notices = noticesOf(ending, DESK, takeEmail(ending));
  notices.push({ ...DESK, text: await escalate(turn.parts, log, tx, cause) });
  send(log, notices);
  return { passages: [...replies, ...notices] };
}

async function reply(ending: Ending): Promise<Said> {
  const { turn, log, tx, voice } = ending;
  const { language } = voice;
  const passages = noticesOf(ending, agent(turn.outcomes[0]?.by ?? log.ticket.owner));
  for (const outcome of turn.outcomes) {
    const words = await wordsOf(ending, outcome);
    if (words && !passages.some(({ text }) => text === words.text)) {
      passages.push({ ...agent(outcome.by), ...words });
    }
  }

  // A question comes last, so that it is what a plain yes answers.
  const offered = turn.outcomes.find((outcome) => outcome.kind === "offer");
  const refused = turn.outcomes.findLast((outcome) => outcome.kind === "refusal");
  const offer =
    offered && (await makeOffer(log, tx, offered.proposal, () => turn.parts.newId("off")));
  if (offered && offer) {
    const asks = { about: "offer", offerId: offer.id } as const;
    passages.push({ ...agent(offered.by), text: wordOffer(offer, voice), asks });
  } else if (refused && FINAL_REFUSALS.includes(refused.refusal.why)) {
    const asks = { about: "person" } as const;
    passages.push({ ...agent(log.ticket.owner), text: say(language, "wantPerson"), asks });
  }
  send(log, passages);

  const { money, unanswered, openOfferId } = log.ticket;
  const nothingLeft = money.length === 0 && unanswered.length === 1 && openOfferId === undefined;
  if (nothingLeft && turn.outcomes.some(({ kind }) => kind === "goodbye")) {
    log.append({ type: "resolved" });
  }
  return { passages, offer };
}

/** The refusals that leave the customer with less than they asked for. */
const FINAL_REFUSALS = ["window_closed", "nothing_captured", "no_duplicate", "already_refunded"];

async function wordsOf(
  { tx, voice }: Ending,
  outcome: Outcome,
): Promise<Pick<Passage, "text" | "citations"> | undefined> {
  switch (outcome.kind) {
    case "reply":
      return { text: outcome.text, citations: outcome.citations };
    case "phrase":
      return { text: say(voice.language, outcome.name) };
    case "goodbye":
      return { text: say(voice.language, "goodbye") };
    case "refusal": {
      const { refusal } = outcome;
      if (refusal.why !== "refund_under_way") return { text: wordRefusal(refusal, voice) };
      const waiting = await tx.ledger.get(refusal.offerId);
      return waiting && { text: wordStatus(waiting, voice) };
    }
    case "offer":
    case "report":
    case "escalation":
      return undefined;
  }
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
  const email = log.ticket.guest ? EMAIL.exec(turn.message.text)?.[0] : undefined;
  if (email === undefined || email === log.ticket.email) return undefined;
  log.append({ type: "contact_given", email });
  return email;
}

function agent(name: string): Pick<Passage, "role" | "author"> {
  return { role: "agent", author: name };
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
