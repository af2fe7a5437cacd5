import { DeskError } from "../domain/errors.ts";
import { isTypedByStaff, type Message } from "../domain/events.ts";
import type { TextOptions } from "../domain/operator.ts";
import { removeCards } from "../filters/card-numbers.ts";
import { cleanText, redact } from "../filters/redact.ts";

/** A model's or a shop's text as it may be stored: clean, with no secrets, and of bounded length. */
export function safeText(text: string, maxChars: number): string {
  return redact(cleanText(text)).text.slice(0, maxChars).toWellFormed();
}

/** A person's message as it may be stored. It is never cut short: one that is too long is refused. */
export function acceptText(
  raw: string,
  maxChars: number,
  { mayBeEmpty = false } = {},
): { text: string; found: string[] } {
  const text = cleanText(raw);
  if (/^[\s\p{Cf}]*$/u.test(text)) {
    if (mayBeEmpty) return { text: "", found: [] };
    throw new DeskError("empty_message", "The message is empty.");
  }
  const length = text.length > maxChars ? [...text].length : text.length;
  if (length > maxChars) {
    const problem = `The message has ${length} characters, and the limit is ${maxChars}.`;
    throw new DeskError("message_too_long", problem);
  }
  return redact(text);
}

/**
 * An operator's text as it is stored and sent: as typed, since they may mean to give a PIN. A card
 * number is seldom meant, so it is taken out, unless `secrets` says otherwise.
 */
export function acceptTyped(
  raw: string,
  maxChars: number,
  secrets?: TextOptions["secrets"],
): string {
  const { text: redacted, found } = acceptText(raw, maxChars);
  if (secrets === "remove") return redacted;
  const typed = cleanText(raw);
  if (secrets === "send" || !found.includes("card")) return typed;
  if (secrets !== "warn") return removeCards(typed);
  const problem = "This seems to hold a card number, so it has not gone anywhere yet.";
  throw new DeskError(
    "card_number",
    `${problem} Take the number out, or confirm that you mean it.`,
  );
}

/** Every other message lost its secrets before it was stored. */
export function forModels(message: Message): Message {
  return isTypedByStaff(message) ? { ...message, text: redact(message.text).text } : message;
}
