import type { Languages } from "../language.ts";
import {
  consistsOf,
  endsClause,
  endsSentence,
  isIn,
  type Lexicon,
  type List,
  type Phrase,
  phrasesIn,
  splitAfter,
  THINGS,
  type Word,
  wordsOf,
} from "../lexicon.ts";
import { isNumbered, type Offered, OfferMatcher } from "./offered.ts";
import { has, isPlain, lexiconsOf, POLITE } from "./reading.ts";

/** Code acts on `yes` and `no` with no model. `opens_with_yes` only lets an agent confirm. */
export type Consent = "yes" | "no" | "opens_with_yes" | "none";

const NOTHING: Offered = { about: [], names: [] };

/** Marks that leave an answer in doubt in any language: trailing off, a question, a sour face. */
const DOUBTFUL = /\.\.|[?%]|(?![👍👌✅✔🙏😊🙂😀😃☺❤])\p{Extended_Pictographic}/u;

const FIRM: List[] = ["yes", "agreement"];
const BESIDE_YES: List[] = ["acknowledgement", "besideYes"];

/** How a message answers a yes-or-no question. A yes that names something not on offer is none. */
export function readConsent(text: string, languages: Languages, offered = NOTHING): Consent {
  const words = wordsOf(text);
  const lexicons = lexiconsOf(languages);
  const offer = new OfferMatcher(offered, lexicons);
  const meant = offer.withoutHarmless(words);
  if (isPlain(meant, lexicons, ["no"], ["besideNo"])) return "no";
  if (isYes(words, lexicons)) {
    if (isDoubtful(words) || has(meant, lexicons, "retraction")) return "none";
    if (offer.namesAnother(meant)) return "none";
    if (offered.needsFirmYes && !has(words, lexicons, ...FIRM)) return "none";
    // "Yes, cancel the order" may mean one offer of several.
    const picks = words.some(isNumbered) || has(words, lexicons, ...THINGS);
    return picks && offered.several ? "opens_with_yes" : "yes";
  }
  return opensWithYes(words, meant, lexicons, offer) ? "opens_with_yes" : "none";
}

function isDoubtful(words: Word[]): boolean {
  return words.some(({ text, stop }) => DOUBTFUL.test(text + stop));
}

/** "Ok" is a yes, and "ok thanks" only acknowledges. An id may stand beside a firm yes. */
function isYes(words: Word[], lexicons: Lexicon[]): boolean {
  const rest = words.filter((word) => !/^\p{L}+[-_]\w*\d/u.test(word.text));
  const phrases = answersIn(rest, lexicons);
  return (
    consistsOf(rest.length, phrases, FIRM, [...BESIDE_YES, ...POLITE]) ||
    (rest.length === words.length &&
      consistsOf(rest.length, phrases, ["acknowledgement"], ["besideYes", "courtesy"]))
  );
}

/** The phrases, less a yes that is also a condition and runs on: "si acepto" is "if I accept". */
function answersIn(words: Word[], lexicons: Lexicon[]): Phrase[] {
  const phrases = phrasesIn(words, lexicons);
  const closed = closedBy(words, phrases, POLITE);
  return phrases.filter((it) => !(isIn(it, "yes") && isIn(it, "reservation")) || closed(it));
}

/** Tells whether a phrase ends its clause, or is followed by one from these lists. */
function closedBy(words: Word[], phrases: Phrase[], lists: List[]): (phrase: Phrase) => boolean {
  const starts = new Set(phrases.filter((it) => isIn(it, ...lists)).map(({ start }) => start));
  return ({ end }) => end === words.length || words[end - 1]?.stop !== "" || starts.has(end);
}

/** A yes with no negation or condition before it or in its sentence, which nothing takes back. */
function opensWithYes(
  words: Word[],
  meant: Word[],
  lexicons: Lexicon[],
  offer: OfferMatcher,
): boolean {
  const written = splitAfter(words, endsSentence);
  const first = written.findIndex(
    (it) => !isPlain(it, lexicons, [], ["acknowledgement", "beforeYes"]),
  );
  const at = written.findIndex((it, index) =>
    index === first ? openingOf(it, lexicons) > 0 : isPlain(it, lexicons, FIRM, BESIDE_YES),
  );
  const sentences = splitAfter(meant, endsSentence);
  const sentence = sentences[at];
  if (!sentence || takesBack(meant, lexicons)) return false;

  const before = sentences.slice(0, at).flat();
  const opening = openingOf(written[at] as Word[], lexicons);
  const rest = sentence.slice(opening);
  const own = lexicons.filter((it) => has(sentence, [it], ...FIRM));
  if (isReserved(before, own, lexicons) || isReserved(rest, own, lexicons)) return false;
  const phrases = phrasesIn(rest, own);
  const matters = phrases.filter((it) => isIn(it, "newMatter"));

  // What follows "and" or "by the way" is another request, so it may ask and name anything.
  const startsClause = ({ start }: Phrase): boolean => rest[start - 1]?.stop !== "";
  const questions = phrases.filter((it) => isIn(it, "question"));
  const questionStarts = new Set(questions.map(({ start }) => start));
  const end =
    matters.find((it) => startsClause(it) || questionStarts.has(it.end))?.start ?? rest.length;
  const answer = [...before, ...sentence.slice(0, opening + end)];
  if (isDoubtful(answer) || questions.some((it) => it.start < end && startsClause(it)))
    return false;

  const later = sentences.slice(at + 1);
  if (later.some((it) => qualifies(it, own, lexicons))) return false;
  if ([rest.slice(end), ...later].some((it) => alters(it, own, offer))) return false;
  const orders = later.filter((it) => isOrder(it, lexicons));
  return ![answer, ...orders].some((it) => offer.namesAnother(it));
}

/** How many words the sentence's opening yes takes up: none, if it opens otherwise. */
function openingOf(sentence: Word[], lexicons: Lexicon[]): number {
  const phrases = answersIn(sentence, lexicons);
  const closed = closedBy(sentence, phrases, ["afterYes", "besideYes", ...FIRM, ...POLITE]);
  const reached = new Set([0]);
  let length = 0;
  for (const phrase of phrases) {
    if (!reached.has(phrase.start)) continue;
    // "Confirm my address" is no yes, and in "ok, I'll ask my wife" the first word only acknowledges.
    const agrees = isIn(phrase, "yes") || (isIn(phrase, "agreement") && closed(phrase));
    if (agrees) length = Math.max(length, phrase.end);
    if (agrees || isIn(phrase, "acknowledgement", "beforeYes", ...POLITE)) reached.add(phrase.end);
  }
  return length;
}

/**
 * Whether the words hold a negation or a condition. The shortest count only in the yes's `own`
 * languages, since they are harmless in others: "no" is "in the" in Portuguese.
 */
function isReserved(words: Word[], own: Lexicon[], all: Lexicon[]): boolean {
  const isLong = ({ start, end }: Phrase): boolean =>
    end - start > 1 || (words[start]?.text.length ?? 0) > 2;
  const phrases = [...phrasesIn(words, own), ...phrasesIn(words, all).filter(isLong)];
  // "But why" starts another matter, and sets no condition.
  const matters = new Set(
    phrases
      .filter((it) => isIn(it, "newMatter") && it.end - it.start > 1)
      .map(({ start }) => start),
  );
  return phrases.some((it) => isIn(it, "negation", "reservation") && !matters.has(it.start));
}

/** Whether a sentence after the yes holds it back. A question or another matter may say more. */
function qualifies(sentence: Word[], own: Lexicon[], all: Lexicon[]): boolean {
  return isApart(sentence, own)
    ? has(sentence, own, "negation") && has(sentence, own, "refund", "cancellation")
    : isReserved(sentence, own, all);
}

/** Whether words after the yes want it done another way. A question may just mention a gift card. */
function alters(words: Word[], own: Lexicon[], offer: OfferMatcher): boolean {
  if (!isApart(words, own)) return offer.changesTerms(words);
  const asks = words.at(-1)?.stop.includes("?") || has(words, own, "question");
  return (!asks || has(words, own, "destination")) && offer.namesOtherMethod(words);
}

function isApart(sentence: Word[], own: Lexicon[]): boolean {
  return (
    sentence.at(-1)?.stop.includes("?") ||
    phrasesIn(sentence, own).some((it) => it.start === 0 && isIn(it, "newMatter", "question"))
  );
}

function takesBack(words: Word[], lexicons: Lexicon[]): boolean {
  return (
    has(words, lexicons, "retraction") ||
    splitAfter(words, endsClause).some((it) => isPlain(it, lexicons, ["no", "pause"], ["besideNo"]))
  );
}

/** Whether a sentence after the yes spells it out ("Cancel my plan."), and adds no request to it. */
function isOrder(sentence: Word[], lexicons: Lexicon[]): boolean {
  const phrases = phrasesIn(sentence, lexicons);
  const act = phrases.find((it) => isIn(it, "act"));
  if (!act || phrases.some((it) => isIn(it, "newMatter"))) return false;
  return isPlain(sentence.slice(0, act.start), lexicons, []);
}
