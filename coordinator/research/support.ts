import { subjectsOf } from "../../agents/requests.ts";
import { plain, wordSet } from "../../agents/words.ts";
import type { Source } from "../../filters/source.ts";

// A check by words, with no model in it, so nothing can talk it round. It errs towards "no": what it
// throws out of an answer is replaced by the source's own sentences.

const SHARED_WORDS = 0.7;
const NEGATIONS = wordSet(
  "no not never cannot cant dont doesnt isnt arent wont without except nunca ni sin salvo",
);
const QUANTITIES = wordSet(`
  two three four five six seven eight nine ten twelve fourteen twenty thirty sixty ninety half twice
  free lifetime unlimited always any all hour hours day days week weeks month months year years
  dos tres cuatro cinco seis siete diez treinta gratis siempre hora horas dia dias semana semanas mes meses ano anos
`);
const STATES = wordSet(`
  placed shipped delivered cancelled canceled succeeded failed pending paid refunded disputed active lost
`);

/** Why the sources do not bear a text out, if they do not. */
export function whyUnsupported(text: string, sources: readonly Source[]): string | undefined {
  const statements = sources.flatMap(statementsOf);
  const unsupported = sentencesOf(text).find((sentence) => {
    if (statements.some((it) => wordsOf(it.text).join() === wordsOf(sentence).join())) return false;
    return !sentence
      .split(/[,;] | (?:and|but|while|y|pero) /)
      .every((clause) => isBorneOut(clause, statements));
  });
  return unsupported && `its sources do not say ${JSON.stringify(unsupported.slice(0, 120))}`;
}

/** A sentence of an article with the headings that it stands under, or a whole record. */
interface Statement {
  text: string;
  context: string;
  isRecord: boolean;
}

function statementsOf(source: Source): Statement[] {
  if (source.kind === "article") {
    const context = `${source.title} ${source.heading}`;
    return sentencesOf(source.text).map((text) => ({ text, context, isRecord: false }));
  }
  const text =
    source.kind === "message"
      ? source.text
      : JSON.stringify(source).replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return [{ text, context: "", isRecord: true }];
}

/** One statement must hold the clause's figures and agree with its sense. Two cannot be spliced. */
function isBorneOut(clause: string, statements: Statement[]): boolean {
  const words = wordsOf(clause);
  const subjects = subjectsOf(clause);
  const elsewhere = new Set(statements.flatMap((it) => (it.isRecord ? [] : subjectsOf(it.text))));
  return statements.some(({ text, context, isRecord }) => {
    const stated = wordsOf(text);
    const has = (word: string): boolean =>
      stated.some((it) => it.replace(/s$/, "") === word.replace(/s$/, ""));
    const exact = (word: string): boolean =>
      /\d/.test(word) || (isRecord ? STATES : QUANTITIES).has(word);
    if (!words.filter(exact).every(has)) return false;
    // A record is no prose to compare with, but denying what it states is contradicting it.
    if (isRecord)
      return !words.some((word, at) => NEGATIONS.has(word) && words.slice(at, at + 4).some(exact));
    if (words.some((it) => NEGATIONS.has(it)) !== stated.some((it) => NEGATIONS.has(it)))
      return false;
    const known = new Set(subjectsOf(`${text} ${context}`));
    const foreign = subjects.filter((subject) => !known.has(subject));
    const borrowed = foreign.some((subject) => elsewhere.has(subject));
    return !borrowed && foreign.length <= subjects.length * (1 - SHARED_WORDS);
  });
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|\n+/).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** `$49.00`, `49` and the `049` of a date are the same number. */
function wordsOf(text: string): string[] {
  const words = plain(text).match(/\p{L}+|\d+(?:\.\d+)?/gu) ?? [];
  return words.map((word) => (/^\d/.test(word) ? String(Number(word)) : word));
}
