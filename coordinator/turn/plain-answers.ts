import { asksForPerson, saysGoodbye } from "../../domain/intent.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { PAUSED } from "../messages/escalate.ts";
import { consentOf } from "./consent.ts";
import type { Turn } from "./turn.ts";

/** Deals with a message whose meaning is plain, and says whether it was one. */
export async function answerPlainly(turn: Turn): Promise<boolean> {
  const { ticket, message, question } = turn;
  const { languages } = turn.parts;
  if (ticket.owner === HUMAN) return true;
  if (await turn.parts.store.values.pausedBy()) {
    turn.decide({ kind: "escalation", ...PAUSED });
    return true;
  }

  const consent = await consentOf(turn);
  turn.consent = consent;
  const plain = consent === "yes" || consent === "no";
  if (plain && question?.about === "offer") {
    await turn.answerOffer(question.offerId, consent);
  } else if (consent === "no") {
    turn.decide({ kind: "phrase", name: "personDeclined" });
  } else if (consent === "yes" || asksForPerson(message.text, languages)) {
    const detail = "The customer asked for a person.";
    turn.decide({ kind: "escalation", reason: "customer_request", detail });
  } else if (saysGoodbye(message.text, languages)) {
    turn.decide({ kind: "goodbye" });
  } else {
    return false;
  }
  return true;
}
