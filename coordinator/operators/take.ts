import { say } from "../../domain/phrases.ts";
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
