import { partsOf, subjectsOf } from "../../agents/requests.ts";
import type { TextReader } from "../../domain/exchange.ts";
import { has, isPlain, lexiconsOf } from "../../domain/intent/reading.ts";
import { wordsOf } from "../../domain/lexicon.ts";
import { NO_TOPIC } from "../../domain/outcome.ts";
import { any, normalise, words } from "../../domain/patterns.ts";
import type { Uses } from "../dependencies.ts";

/** Below this the router's topic is a guess, and would only blur the figures of that topic. */
const LIKELY = 0.5;
const READ_CHARS = 1_000;
const QUESTION_MARK = /[?？؟]/;

/** A question that could follow any message at all. */
const ANY_WISH = words(any`
  how (can|may) (i|we) (help|assist) | what can (i|we) (do|help) | would you like help with
  (puedo|podemos) ayudar(te|le)?
`);

/** A sentence that begins by asking for something to be done. */
const FAVOUR = words(any`
  ^(please|(can|could|would|will) you( please)?) (?!tell|explain|help|let|show|give|say|check|ship|deliver)[a-z]+
`);

/** Reads texts for `assess`, with the desk's router and its languages' word lists. */
export function textReader({ router, languages }: Uses<"router" | "languages">): TextReader {
  const lexicons = lexiconsOf(languages);
  const patterns = languages.flatMap(({ reply }) => reply ?? []);

  function asksNothing(text: string): boolean {
    if (text.length > READ_CHARS) return false;
    const said = wordsOf(text);
    const replies = ["yes", "agreement", "besideYes", "no", "besideNo", "goodbye"] as const;
    if (isPlain(said, lexicons, [], [...replies, "acknowledgement"])) return true;
    const { topic, confident } = router.route(text);
    const asks = partsOf(text).some(({ kind }) => kind !== "remark");
    if (asks) return false;
    if (topic === NO_TOPIC && confident) return true;
    const thanks = has(said, lexicons, "thanks", "goodbye") && !QUESTION_MARK.test(text);
    return thanks && (topic === NO_TOPIC || !confident);
  }

  return {
    topicOf(text) {
      if (asksNothing(text)) return undefined;
      const { topic, confidence } = router.route(text);
      return confidence >= LIKELY && topic !== NO_TOPIC ? topic : "other";
    },
    wantsAction(text) {
      const parts = partsOf(text.slice(0, READ_CHARS));
      if (parts.some((part) => FAVOUR.test(normalise(part.text)))) return true;
      const kinds = parts.map(({ kind }) => kind);
      return kinds.includes("request") && !kinds.includes("question");
    },
    subjectsOf: (text) => subjectsOf(text.slice(0, READ_CHARS)),
    asksFor(reply) {
      const sentences = normalise(reply.slice(-READ_CHARS)).split(/(?<=[.!?؟])\s+|(?<=。)|\n/);
      const questions = sentences
        .filter((it) => QUESTION_MARK.test(it) || patterns.some(({ request }) => request.test(it)))
        .filter((it) => !ANY_WISH.test(it) && !patterns.some((p) => p.pleasantry.test(it)));
      const offersPerson = (question: string): boolean =>
        patterns.some(({ subjects }) => subjects.person.test(question)) ||
        languages.some(({ phrases }) => question.includes(normalise(phrases.wantPerson)));
      if (questions.some(offersPerson)) return "person";
      return questions.length > 0 ? "details" : undefined;
    },
  };
}
