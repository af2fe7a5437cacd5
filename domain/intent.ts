import type { Language, Languages } from "./language.ts";
import {
  consistsOf,
  createLexicon,
  endsClause,
  endsSentence,
  isIn,
  type Lexicon,
  type List,
  type Phrase,
  phrasesIn,
  singular,
  splitAfter,
  THINGS,
  type Word,
  wordsOf,
} from "./lexicon.ts";

/** Code acts on `yes` and `no` with no model. `opens_with_yes` only lets an agent confirm. */
export type Consent = "yes" | "no" | "opens_with_yes" | "none";

/** What the open offers concern, each offer's entries after another's. Repeats are kept. */
export interface Offered {
  /** `refund`, `charge`, `order`, `subscription`, `cancellation`, or a shop's own word. */
  about: readonly string[];
  /** Their records' ids, and the names of their items and plans. */
  names: readonly string[];
  /** What the customer wrote to ask for them, if it is not in the language of those names. */
  askedAs?: string;
  /** The names of all the customer's goods and plans. */
  owned?: readonly string[];
  /** News came after the question, and a bare "ok" may only acknowledge that. */
  needsFirmYes?: boolean;
}

const NOTHING: Offered = { about: [], names: [] };

const EMOJI = createLexicon([
  ["acknowledgement", [..."👍👌"]],
  ["agreement", [..."✅✔"]],
  ["no", [..."👎❌"]],
  ["goodbye", ["👋"]],
  ["courtesy", [..."🙏😊🙂😀😃☺❤"]],
]);

/** Marks that leave an answer in doubt in any language: trailing off, a question, a sour face. */
const DOUBTFUL = /\.\.|[?%]|(?![👍👌✅✔🙏😊🙂😀😃☺❤])\p{Extended_Pictographic}/u;

const FIRM: List[] = ["yes", "agreement"];
const POLITE: List[] = ["courtesy", "thanks"];
const BESIDE_YES: List[] = ["acknowledgement", "besideYes"];

/** How a message answers a yes-or-no question. A yes that names something not on offer is none. */
export function readConsent(text: string, languages: Languages, offered = NOTHING): Consent {
  const words = wordsOf(text);
  const lexicons = lexiconsOf(languages);
  if (isPlain(words, lexicons, ["no"], ["besideNo"])) return "no";
  if (isYes(words, lexicons)) {
    if (isDoubtful(words) || has(words, lexicons, "retraction")) return "none";
    if (namesAnother(words, lexicons, offered)) return "none";
    if (offered.needsFirmYes && !has(words, lexicons, ...FIRM)) return "none";
    // "Yes, cancel the order" may mean one offer of several.
    const picks = words.some(isNumbered) || has(words, lexicons, ...THINGS);
    return picks && areSeveral(offered) ? "opens_with_yes" : "yes";
  }
  return opensWithYes(words, lexicons, offered) ? "opens_with_yes" : "none";
}

/** Whether the whole message asks for a person. What is less plain is left to the agent. */
export function asksForPerson(text: string, languages: Languages): boolean {
  const lexicons = lexiconsOf(languages);
  const words = wordsOf(text);
  const first = words.slice(0, words.findIndex(endsClause) + 1);
  const rest = isPlain(first, lexicons, ["no", "yes"]) ? words.slice(first.length) : words;
  return isForPerson(rest, lexicons);
}

/** What some part of a longer message says of getting a person. The stub goes by this. */
export function wishForPerson(
  text: string,
  languages: Languages,
): "wanted" | "refused" | undefined {
  const lexicons = lexiconsOf(languages);
  const sentences = splitAfter(wordsOf(text), endsSentence);
  const parts = sentences.flatMap((sentence) => {
    const phrases = phrasesIn(sentence, lexicons);
    const joints = new Set(
      phrases.filter((it) => isIn(it, "newMatter")).map(({ start }) => sentence[start]),
    );
    // "If this fails, I want a manager" is a plan.
    if (
      phrases.some(
        (it) => it.start === 0 && isIn(it, "reservation") && !isIn(it, "person", "besidePerson"),
      )
    )
      return [];
    return splitAfter(sentence, (word) => endsClause(word) || joints.has(word)).map((part) =>
      part.filter((word) => !joints.has(word)),
    );
  });
  const firsts = new Set<Word | undefined>(sentences.map(([first]) => first));
  // A word or two may only be a form of address: "Hi, agent, where is my order?"
  const asks = (part: Word[]): boolean =>
    (part.length > 2 || (firsts.has(part[0]) && endsSentence(part.at(-1) as Word))) &&
    isForPerson(part, lexicons);
  if (parts.some(asks)) return "wanted";
  const refuses = (part: Word[]): boolean =>
    has(part, lexicons, "negation") &&
    consistsOf(
      part.length,
      phrasesIn(part, lexicons),
      ["person"],
      ["negation", "besidePerson", ...POLITE],
    );
  return parts.some(refuses) ? "refused" : undefined;
}

function isForPerson(words: Word[], lexicons: Lexicon[]): boolean {
  const beside: List[] = ["besidePerson", "acknowledgement", ...POLITE];
  return consistsOf(words.length, phrasesIn(words, lexicons), ["person"], beside);
}

/** Whether the whole message closes the conversation. Thanks alone do not. */
export function saysGoodbye(text: string, languages: Languages): boolean {
  return isPlain(
    wordsOf(text),
    lexiconsOf(languages),
    ["goodbye"],
    ["no", "besideNo", "acknowledgement"],
  );
}

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g;
/** Stands for an address, whose dots would otherwise end a sentence. */
const ADDRESS = "\ue000";

/**
 * The e-mail address at which the writer asks to be reached: one that they say is for that, or that
 * stands alone. If the desk has just `asked` for one, it need only stand alone in its clause.
 */
export function givenAddress(
  text: string,
  asked: boolean,
  languages: Languages,
): string | undefined {
  const addresses = text.match(EMAIL) ?? [];
  if (addresses.length === 0) return undefined;
  const lexicons = lexiconsOf(languages);
  const words = wordsOf(text.replaceAll(ADDRESS, "").replace(EMAIL, ADDRESS));
  const isAddress = (word: Word): boolean => word.text === ADDRESS;
  const standsAlone = (part: Word[]): boolean =>
    isPlain(
      part.filter((word) => !isAddress(word) && !/^[<>()"]$/.test(word.text)),
      lexicons,
      [],
      ["besideAddress", "acknowledgement", "yes"],
    );
  if (standsAlone(words)) return addresses[0];

  let passed = 0;
  for (const clause of splitAfter(words, ({ stop }) => /[^:]/.test(stop))) {
    if (!clause.some(isAddress)) continue;
    const saysSo = lexicons.some(
      (it) => has(clause, [it], "contact") && !has(clause, [it], "negation"),
    );
    if (saysSo || (asked && standsAlone(clause))) return addresses[passed];
    passed += clause.filter(isAddress).length;
  }
  return undefined;
}

function lexiconsOf(languages: readonly Language[]): Lexicon[] {
  return [EMOJI, ...new Set(languages.map(({ customer }) => customer))];
}

function has(words: Word[], lexicons: Lexicon[], ...lists: List[]): boolean {
  return phrasesIn(words, lexicons).some((phrase) => isIn(phrase, ...lists));
}

function isDoubtful(words: Word[]): boolean {
  return words.some(({ text, stop }) => DOUBTFUL.test(text + stop));
}

/** Whether the words hold nothing but such phrases and politeness, and ask nothing. */
function isPlain(words: Word[], lexicons: Lexicon[], core: List[], beside: List[] = []): boolean {
  if (words.some(({ stop }) => stop.includes("?"))) return false;
  return consistsOf(words.length, phrasesIn(words, lexicons), core, [...beside, ...POLITE]);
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
function opensWithYes(words: Word[], lexicons: Lexicon[], offered: Offered): boolean {
  const sentences = splitAfter(words, endsSentence);
  const at = sentences.findIndex((it, index) =>
    index === 0 ? openingOf(it, lexicons) > 0 : isPlain(it, lexicons, FIRM, BESIDE_YES),
  );
  const sentence = sentences[at];
  if (!sentence || takesBack(words, lexicons)) return false;

  const before = sentences.slice(0, at).flat();
  const opening = openingOf(sentence, lexicons);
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
  const orders = later.filter((it) => isOrder(it, lexicons));
  return ![answer, ...orders].some((it) => namesAnother(it, lexicons, offered));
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
    if (agrees || isIn(phrase, "acknowledgement", ...POLITE)) reached.add(phrase.end);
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
  const isApart =
    sentence.at(-1)?.stop.includes("?") ||
    phrasesIn(sentence, own).some((it) => it.start === 0 && isIn(it, "newMatter", "question"));
  return isApart
    ? has(sentence, own, "negation") && has(sentence, own, "refund", "cancellation")
    : isReserved(sentence, own, all);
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

/** An id, a sum or a count. A single digit is left to the agent: "the 2 mugs". */
function isNumbered({ text }: Word): boolean {
  return /\p{Sc}/u.test(text) || (text.length > 1 && /\d/.test(text));
}

function areSeveral({ about }: Offered): boolean {
  return new Set(about).size < about.length || (about.includes("subscription") && about.length > 2);
}

function namesAnother(
  words: Word[],
  lexicons: Lexicon[],
  { about, names, askedAs = "", owned = [] }: Offered,
): boolean {
  const known = new Set(
    wordsOf([...about, ...names].join(" "))
      .flatMap(({ text }) => [text, ...text.split(/[-_]/)])
      .map(singular),
  );
  const asked = new Set(wordsOf(askedAs).map(({ text }) => singular(text)));
  const isKnown = ({ text }: Word): boolean => known.has(singular(text));
  // Goods go by the last word of their name: "the stand".
  const goods = new Set(owned.map((name) => singular(wordsOf(name).at(-1)?.text ?? "")));
  const isName = (word: Word): boolean => isNumbered(word) || goods.has(singular(word.text));
  if (words.some((word) => isName(word) && !isKnown(word))) return true;

  const kinds = THINGS.filter((kind) => about.includes(kind));
  return splitAfter(words, endsClause).some((clause) => {
    const phrases = phrasesIn(clause, lexicons);
    const isOther = (it: Phrase): boolean =>
      isIn(it, ...THINGS) && !isIn(it, ...kinds) && !clause.slice(it.start, it.end).every(isKnown);
    if (phrases.some(isOther)) return true;
    // What is to be cancelled or refunded must be on offer: "refund the lamp".
    const act = phrases.find((it) => isIn(it, "act"));
    const object = act ? clause.slice(act.end) : [];
    if (isPlain(object, lexicons, [], ["besideYes"])) return false;
    const telling = object.filter(({ text }) => text.length > 3 || /[^\p{sc=Latin}]/u.test(text));
    if (telling.some(({ text }) => asked.has(singular(text)))) return false;
    return !object.some(isKnown) && !has(object, lexicons, "pronoun", ...kinds);
  });
}
