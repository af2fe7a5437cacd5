import { describe } from "../../actions/list.ts";
import { DeskError } from "../../domain/errors.ts";
import { formatMoney } from "../../domain/money.ts";
import { type Offer, STATUS_IN_WORDS } from "../../domain/offer.ts";
import type { Seen } from "../../domain/operator.ts";
import { say } from "../../domain/phrases.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { voiceOf, type Wording } from "../dependencies.ts";
import { tell } from "../messages/send.ts";
import { withdrawOffers } from "../messages/withdraw.ts";
import { byAnyone, requireSeen } from "./seen.ts";

export async function resolve(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  request: Seen & { operator: string },
): Promise<void> {
  const { resolved, money, unanswered } = log.ticket;
  await requireSeen(log, tx, request, byAnyone);
  if (resolved) return;
  const unfinished = money[0] && (await tx.ledger.get(money[0].offerId));
  if (unfinished) throw new DeskError("unfinished_money", whyNotYet(unfinished));
  if (unanswered.length > 0) {
    const problem = "A message is being answered. Wait for it, or take the ticket first.";
    throw new DeskError("turn_in_progress", problem);
  }
  const voice = voiceOf(wording, log.ticket);
  tell(log, voice, await withdrawOffers(voice, log, tx), say(voice.language, "resolved"));
  log.append({ type: "resolved", operator: request.operator });
}

function whyNotYet(offer: Offer): string {
  const { title, amount, currency } = describe(offer);
  const what = `The ${title.toLowerCase()}${amount > 0 ? ` of ${formatMoney(amount, currency)}` : ""}`;
  const next =
    offer.status === "awaiting_approval"
      ? "Approve or reject it before you resolve the ticket."
      : "The ticket can be resolved once the customer has heard how it ended.";
  return `${what} ${STATUS_IN_WORDS[offer.status]}. ${next}`;
}
