import type { HandBack, Seen } from "../../domain/operator.ts";
import { say } from "../../domain/phrases.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { ticketSummary } from "../../domain/views.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { firstAgent, type Uses, voiceOf, type Wording } from "../dependencies.ts";
import { tell } from "../messages/send.ts";
import { MESSAGES_A_TURN } from "../turn/opening.ts";
import type { TurnQueue } from "../turn/queue.ts";
import { OWED_FROM, owedMessages } from "./owed.ts";
import { requireSeen } from "./seen.ts";

const EVENTS_READ = 200;

const NOTICES = {
  already: "No person has this ticket, so there was nothing to hand back.",
  kept: "The agents are paused and the customer is owed an answer, so the ticket keeps waiting for a person.",
  paused: "The ticket is handed back. The agents are paused, so the next message goes to a person.",
  answering: "The agents have the ticket again, and are answering what the customer wrote.",
  back: "The agents have the ticket again.",
};

export interface HandBackOptions extends Seen {
  /** False if the agents should answer nothing that is waiting. */
  answer?: boolean;
  /** For a channel in which it has happened already. The paused agents then call a person anew. */
  evenIfPaused?: boolean;
}

type HandBackUses = Wording & Uses<"store" | "team" | "roster" | "logger"> & { turns: TurnQueue };

/** The turn for what was waiting is owed from this commit on. It is begun here, and not waited for. */
export async function handBack(
  uses: HandBackUses,
  ticketId: string,
  request: HandBackOptions & { operator: string },
): Promise<HandBack> {
  const { ticket, now, notice } = await uses.store.change(ticketId, async (log, tx) => {
    const notice = await release(uses, log, tx, request);
    return { notice, ticket: log.ticket, now: log.now };
  });
  const message = ticket.handedBack?.at(-1);
  if (message !== undefined) {
    uses.turns
      .answer({ ticketId, message }, async () => undefined)
      .catch((err: unknown) => uses.logger.error({ err, ticketId }, "a turn is left to recovery"));
  }
  return { ...ticketSummary(ticket, now), notice };
}

async function release(
  uses: HandBackUses,
  log: TicketLog,
  tx: Transaction,
  request: HandBackOptions & { operator: string },
): Promise<string> {
  const { operator, answer = true, evenIfPaused } = request;
  const { id, owner, resolved, unanswered } = log.ticket;
  await requireSeen(log, tx, request);
  if (owner !== HUMAN || resolved) return NOTICES.already;
  const events = answer ? await tx.tickets.latest(id, OWED_FROM, EVENTS_READ) : [];
  const answers = owedMessages(events, uses.languages)
    .slice(-MESSAGES_A_TURN)
    .map(({ number }) => number);
  const isOwed = answers.length + unanswered.length > 0;
  const paused = await tx.values.pausedBy();
  if (paused && isOwed && !evenIfPaused) return NOTICES.kept;

  const waiting = answers.length > 0 && { answers };
  log.append({ type: "released", operator, owner: firstAgent(uses), ...waiting });
  const voice = voiceOf(uses, log.ticket);
  tell(log, voice, say(voice.language, "handedBack"));
  if (paused) return NOTICES.paused;
  return isOwed ? NOTICES.answering : NOTICES.back;
}
