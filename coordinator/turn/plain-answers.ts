import { offersAsked } from "../../domain/events.ts";
import { saysGoodbye } from "../../domain/intent/goodbye.ts";
import { asksForPerson } from "../../domain/intent/person.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { hasNothingToRead, NOTHING_TO_READ } from "../attachments/refused.ts";
import { PAUSED } from "../messages/escalate.ts";
import type { Turn } from "./turn.ts";

/** Deals with a message whose meaning is plain, and says whether it was one. */
export async function answerPlainly(
  { log, message, messages, languages, offers, outcomes }: Turn,
  pausedBy: string | undefined,
): Promise<boolean> {
  const consent = await offers.consent();
  const asked = offersAsked(offers.question);
  const { codeCheck } = log.ticket;
  const code = messages.some(({ number }) => number === codeCheck?.message) && codeCheck?.result;
  const held = messages.find(({ mail }) => mail?.held)?.mail?.held;
  if (!pausedBy && asked.length > 0 && (consent === "yes" || consent === "no")) {
    // This holds while the ticket waits for a person too: the offer may have come with that news.
    await offers.answer(asked, consent);
  } else if (log.ticket.owner === HUMAN) {
    return true;
  } else if (held) {
    outcomes.add({ kind: "escalation", ...held });
  } else if (pausedBy) {
    outcomes.add({ kind: "escalation", ...PAUSED });
  } else if (hasNothingToRead(message)) {
    outcomes.add({ kind: "escalation", ...NOTHING_TO_READ });
  } else if (code === "wrong" || code === "expired") {
    outcomes.add({ kind: "phrase", name: code === "wrong" ? "codeWrong" : "codeExpired" });
  } else if (consent === "no") {
    outcomes.add({ kind: "phrase", name: "personDeclined" });
  } else if (consent === "yes" || asksForPerson(message.text, languages)) {
    const detail = "The customer asked for a person.";
    outcomes.add({ kind: "escalation", reason: "customer_request", detail });
  } else if (saysGoodbye(message.text, languages)) {
    outcomes.add({ kind: "goodbye" });
  } else {
    return false;
  }
  return true;
}
