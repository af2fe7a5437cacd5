import { FILLER, plain } from "./words.ts";

const MAX_PARTS = 24;
const STEM_CHARS = 5;
const SENTENCE_END = /(?<=[.?!;])\s+|\n+/;
const CLAUSE_BREAK = /([,:] (?:and |y )?| (?:and|y|plus|as well as) )/i;
const PREAMBLE =
  /^\W*(?:(?:and|also|oh|so|plus|then|finally|lastly|please|y|tambien|ademas)\W+){0,3}/;

function opening(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})\\b`);
}

/** A question even with no question mark. */
const ASKS = opening(
  "(?:what|where|when|how)s|how (?:long|much|many|fast|soon)|whether|do you",
  "(?:what|when|where|why|how)(?: \\w+){0,2} (?:is|are|do|does|did|can|will)",
  "(?:tell|show) me|let me know|explain|i(?: want| need| would like|d like) to know",
  "cuanto|cuantos|cual|donde esta|dime|hablame|(?:quiero|quisiera) saber",
);
/** A question if its sentence has a question mark. */
const MAY_ASK = opening(
  "what|when|where|why|which|who|how|is|are|was|do|does|did|can|could|will|would|has|have",
  "que|cuando|donde|como|por que|puedo|hay|hacen|tienen|aceptan",
);
const WANTS = opening(
  "i(?: also| still)?(?: want| need| would like|d like|d also like| was charged| got charged)",
  "refund|return|cancel|quiero|quisiera|necesito|cancel[ae]n?|reembols\\w+|me cobraron",
);
/** What stands before a list of subjects, each of which is a question. */
const LIST_LEAD =
  /^.{0,60}?\b(?:(?:tell me|know|questions|information|info|polic(?:y|ies)) (?:more )?(?:about|on)|explain|h[aá]bl[ae]me de|(?:informaci[oó]n|saber) sobre):? /i;

export interface Part {
  /** The message's own words. */
  text: string;
  kind: "question" | "request" | "remark";
  /** Set on an entry of a list such as "Tell me about refunds and shipping": a question for it. */
  listed?: string;
}

/** A message cut into its sentences, and those wherever a new question or request begins. */
export function partsOf(message: string): Part[] {
  return message
    .split(SENTENCE_END)
    .flatMap(clausesOf)
    .filter(({ text }) => subjectsOf(text).length > 0)
    .slice(0, MAX_PARTS);
}

function clausesOf(sentence: string): Part[] {
  const lead = LIST_LEAD.exec(sentence)?.[0] ?? "";
  const [first = "", ...rest] = sentence.slice(lead.length).split(CLAUSE_BREAK);
  const marked = sentence.includes("?");
  const entry = (text: string, subject = text): Part => ({
    text,
    kind: "question",
    listed: `Tell me about ${subject}`,
  });
  let last: Part = lead ? entry(lead + first, first) : { text: first, kind: kindOf(first, marked) };
  const parts = [last];
  for (let at = 0; at < rest.length; at += 2) {
    const [joint, text = ""] = rest.slice(at, at + 2);
    const kind = kindOf(text, marked);
    if (kind === "remark" && !last.listed) last.text += joint + text;
    else {
      last = kind === "remark" ? entry(text) : { text, kind };
      parts.push(last);
    }
  }
  if (marked && last.kind === "remark") last.kind = "question";
  return parts.map((part) => ({ ...part, text: part.text.trim() }));
}

function kindOf(clause: string, marked: boolean): Part["kind"] {
  const words = plain(clause).replace(PREAMBLE, "");
  if (ASKS.test(words) || (marked && MAY_ASK.test(words))) return "question";
  return WANTS.test(words) ? "request" : "remark";
}

/** The stems of the words that name something. */
export function subjectsOf(text: string): string[] {
  return (plain(text).match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)(?:ing|ed|s)$/, "").slice(0, STEM_CHARS));
}
