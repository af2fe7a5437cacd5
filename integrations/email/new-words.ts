import { QUOTED_MARK } from "../../domain/mail.ts";
import { withSubject } from "../../domain/subject.ts";
import { sortLines } from "./quotes.ts";
import type { IncomingMail } from "./read-mail.ts";
import { withoutDisclaimer, withoutSalutation, withoutSignature } from "./signature.ts";
import { bareSubject, isForward } from "./subject.ts";

/** Each quoted line is looked for in what the desk wrote, so both are bounded. */
const COMPARED_LINES = 1_000;
const KNOWN_CHARS = 50_000;
/** A shorter line, such as "no", could be part of any text. */
const TELLING_CHARS = 12;

const POINTS_BELOW =
  /\b(below|inline|in red|unten|abajo|ci-dessous|plus bas|sotto|hieronder|onderstaand|abaixo)\b|下記|以下|下面|如下|[:：]$/i;

/** What the desk has sent on the ticket that a mail replies to. */
export interface Earlier {
  texts: string[];
  subjects: string[];
}

/**
 * What the agents read of a mail: its subject, and the words that are new. What the writer put into a
 * quote or forwarded follows a mark, behind which nothing counts as consent.
 */
export function newWords(
  mail: Pick<IncomingMail, "subject" | "text" | "from" | "fromName" | "standsAlone">,
  earlier?: Earlier,
): string {
  const { own, quoted, forwarded } = sortLines(mail.text.split("\n"));
  // A first mail keeps it, as a sign of its language.
  const lines = earlier ? withoutSalutation(own) : own;
  const words = tidy(withoutSignature(lines, `${mail.fromName} ${mail.from?.split("@")[0] ?? ""}`));
  const subject = bareSubject(mail.subject);
  const matters = !words || mail.standsAlone || isForward(mail.subject) || POINTS_BELOW.test(words);
  const added = addedTo(quoted, earlier?.texts ?? []) ?? (matters ? quoted : []);
  const repeats = !earlier || earlier.subjects.some((it) => lettersOf(it) === lettersOf(subject));
  const aside = tidy([repeats ? "" : subject, "", ...added, "", ...forwarded]);
  const text = earlier ? words : withSubject(subject, words).trim();
  return aside ? `${text}\n\n${QUOTED_MARK}\n${aside}`.trim() : text;
}

/** The lines that someone has written into a quote of the desk's mail. Nothing if it quotes another. */
function addedTo(quoted: string[], texts: string[]): string[] | undefined {
  const sent = texts.join("\n").slice(-KNOWN_CHARS);
  const known = lettersOf(sent);
  const knownLines = new Set(sent.split("\n").map(lettersOf));
  const lines = withoutDisclaimer(quoted)
    .map((text) => ({ text, letters: lettersOf(text) }))
    .filter(({ letters }) => letters);
  const isKnown = lines.map(({ letters }, index) => {
    if (index >= COMPARED_LINES) return false;
    if (letters.length >= TELLING_CHARS) return known.includes(letters);
    const before = lines[index - 1]?.letters;
    return knownLines.has(letters) || (before !== undefined && known.includes(before + letters));
  });
  // What stands above our first word, such as a mail server's warning, answers nothing of ours.
  const first = isKnown.indexOf(true);
  const ours = lines.some(({ letters }, at) => isKnown[at] && letters.length >= TELLING_CHARS);
  if (!ours) return undefined;
  return lines.filter((_, index) => index > first && !isKnown[index]).map(({ text }) => text);
}

/** What is left of a text however it is wrapped, and however its links are written. */
function lettersOf(text: string): string {
  return text
    .split(/[\s<>]+/)
    .filter((word) => !/:\/\/|^mailto:|[0-9a-f]{16}/.test(word))
    .join("")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function tidy(lines: string[]): string {
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
