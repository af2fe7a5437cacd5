import { say } from "../../domain/phrases.ts";
import { HUMAN } from "../../domain/ticket.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { voiceOf, type Wording } from "../dependencies.ts";
import { tell } from "../messages/send.ts";
import { withdrawOffers } from "../messages/withdraw.ts";

/** From this commit on, no agent speaks or acts on the ticket. */
export async function take(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  operator: string,
): Promise<void> {
  if (log.ticket.operator === operator && !log.ticket.resolved) return;
  const voice = voiceOf(wording, log.ticket);
  const withdrawn = await withdrawOffers(voice, log, tx);
  log.append({ type: "taken", operator });
  tell(log, voice, say(voice.language, "operatorJoined", { operator }), withdrawn);
}

/** Takes the ticket for a colleague. They may be away, so the customer is not told that they joined. */
export async function assign(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  { operator, to }: { operator: string; to: string },
): Promise<void> {
  const { owner, resolved } = log.ticket;
  if (to === operator) return take(wording, log, tx, operator);
  if (log.ticket.operator === to && !resolved) return;
  const voice = voiceOf(wording, log.ticket);
  const withdrawn = await withdrawOffers(voice, log, tx);
  log.append({ type: "taken", operator: to, assigner: operator });
  const isNews = owner !== HUMAN || resolved || withdrawn;
  if (isNews) tell(log, voice, say(voice.language, "withPerson"), withdrawn);
}
