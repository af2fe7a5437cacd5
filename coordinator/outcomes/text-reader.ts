import { partsOf, subjectsOf } from "../../agents/requests.ts";
import type { TextReader } from "../../domain/exchange.ts";
import { lexiconsOf, POLITE } from "../../domain/intent/reading.ts";
import {
  consistsOf,
  endsSentence,
  isIn,
  type List,
  phrasesIn,
  splitAfter,
  type Word,
  wordsOf,
} from "../../domain/lexicon.ts";
import { NO_TOPIC } from "../../domain/outcome.ts";
import { any, normalise, words } from "../../domain/patterns.ts";
import type { Uses } from "../dependencies.ts";

/** Below this the router's topic is a guess, and would only blur the figures of that topic. */
const LIKELY = 0.5;
const OTHER = "other";
const READ_CHARS = 1_000;
const BRIEF_WORDS = 6;
const QUESTION_MARK = /[?？؟]/;
const PLAIN: List[] = [
  ...POLITE,
  "yes",
  "agreement",
  "acknowledgement",
  "no",
  "besideNo",
  "goodbye",
];

/** A question that could follow any message at all. */
const ANY_WISH = words(any`
  how (can|may) (i|we) (help|assist) | what can (i|we) (do|help) | would you like help with
  (puedo|podemos) ayudar(te|le)?
`);

/** Opens a sentence that asks for something to be done, though it may end in a question mark. */
const FAVOUR = words(any`
  ^(please|(can|could|would|will) you( please| also)?) (?!please|also|provide|confirm|tell|explain|help|let|show|give|say|check|ship|deliver)[a-z]+
`);

/** With no negation beside it, this says that an answer will do. */
const PRAISE = words(any`
  got it | gotcha | i see | makes sense | understood | understand | noted | will do | clear | fair enough
  good | great | perfect | brilliant | cool | nice | lovely | excellent | awesome | helps | helped | helpful
  entendido | entiendo | genial | perfecto
`);

const LIST_NUMBER = /^\s*\p{N}{1,2}[.)]\s/gmu;

export type ReaderUses = Uses<"router" | "languages" | "settings">;

/** Reads texts for `assess`, with the desk's router and its languages' word lists. */
export function textReader({ router, languages, settings }: ReaderUses): TextReader {
  const lexicons = lexiconsOf(languages);
  const patterns = languages.flatMap(({ reply }) => reply ?? []);

  function likelyTopic(text: string): string {
    const { topic, confidence } = router.route(text);
    return confidence >= LIKELY ? topic : OTHER;
  }

  function asks(text: string): "question" | "request" | undefined {
    const parts = partsOf(text.slice(0, READ_CHARS));
    if (parts.some((part) => FAVOUR.test(normalise(part.text)))) return "request";
    const kinds = parts.map(({ kind }) => kind);
    if (kinds.includes("question") || QUESTION_MARK.test(text)) return "question";
    return kinds.includes("request") ? "request" : undefined;
  }

  /** It thanks, praises or only agrees. "Thanks for nothing" does not. */
  function isPleased(sentence: Word[]): boolean {
    const phrases = phrasesIn(sentence, lexicons);
    const says = (...lists: List[]): boolean => phrases.some((it) => isIn(it, ...lists));
    if (consistsOf(sentence.length, phrases, [], PLAIN)) return true;
    if (says("negation") && !says("harmless")) return false;
    return says("thanks", "goodbye") || PRAISE.test(sentence.map(({ text }) => text).join(" "));
  }

  /** After the first sentence, a line with no full stop is taken for a signature. */
  function isAllPleased(said: Word[]): boolean {
    return splitAfter(said, endsSentence)
      .filter((sentence, index) => index === 0 || /[.!]/.test(sentence.at(-1)?.stop ?? ""))
      .every(isPleased);
  }

  return {
    read(text) {
      const said = wordsOf(text.slice(0, READ_CHARS));
      const phrases = phrasesIn(said, lexicons);
      const says = (...lists: List[]): boolean => phrases.some((it) => isIn(it, ...lists));
      if (consistsOf(said.length, phrases, [], PLAIN) && !QUESTION_MARK.test(text))
        return { kind: "small_talk", topic: NO_TOPIC };

      const likely = likelyTopic(text);
      const topic = likely === NO_TOPIC ? OTHER : likely;
      const isBrief = said.length <= BRIEF_WORDS;
      const greets = likely === NO_TOPIC && router.route(text).confident;
      const asked = asks(text);
      if (asked) return { kind: greets && isBrief ? "small_talk" : asked, topic };
      // "Thanks, but that did not help."
      if (says("negation") && says("reservation")) return { kind: "remark", topic };
      const thanks = says("thanks", "goodbye");
      if (greets && !thanks) return { kind: "small_talk", topic };
      if (!thanks && !(isBrief && topic === OTHER)) return { kind: "remark", topic };
      if (isAllPleased(said)) {
        return { kind: thanks && topic === OTHER ? "small_talk" : "praise", topic };
      }
      return { kind: says("negation") ? "remark" : "aside", topic };
    },
    figuresOf(text) {
      const rest = settings.shopName ? text.replaceAll(settings.shopName, "") : text;
      return rest.replace(LIST_NUMBER, "").match(/\p{N}+/gu) ?? [];
    },
    subjectsOf: (text) => subjectsOf(text.slice(0, READ_CHARS)),
    asksFor(reply) {
      const sentences = normalise(reply.slice(-READ_CHARS)).split(/(?<=[.!?؟])\s+|(?<=。)|\n/);
      const questions = sentences
        .filter((it) => QUESTION_MARK.test(it) || patterns.some(({ request }) => request.test(it)))
        .filter((it) => !ANY_WISH.test(it) && !patterns.some((p) => p.pleasantry.test(it)));
      if (questions.some((it) => patterns.some(({ subjects }) => subjects.person.test(it)))) {
        return "person";
      }
      return questions.length > 0 ? "details" : undefined;
    },
    saysActionIsOff: (reply) => languages.some(({ phrases }) => reply.includes(phrases.actionOff)),
  };
}
