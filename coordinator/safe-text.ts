import { DeskError } from "../domain/errors.ts";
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
