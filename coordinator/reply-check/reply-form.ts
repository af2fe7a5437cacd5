import type { ReplyPatterns } from "../../domain/language.ts";
import { withoutAccents } from "../../domain/patterns.ts";
import { unicodeForm } from "../../domain/unicode.ts";

const MAX_CHARS = 4_000;

const MACHINERY = [
  /<\/?(?:think|thought|reasoning|analysis|scratchpad|tool|function|invoke|parameter|system)[\w:-]*[\s>=/]/i,
  /<[|｜]|\[\/?(?:tool_\w+|inst)\]|\bto=functions\b|\bfunctions\.\w|```(?:json|tool|xml)/i,
  /\{\s*\\?["'][\w-]+\\?["']\s*:/,
  /\b(?:transfer_to|escalate_to|offer|confirm|list|search|read|find)_[a-z]{4,}/i,
  /\b(?:caseFile|customerMessages|signedIn|thisTicket)\b|you now own this ticket/i,
];

/** Whether the text holds the model's workings, or has run away with itself. */
export function isMalformed(text: string): boolean {
  return text.length > MAX_CHARS || MACHINERY.some((it) => it.test(text)) || repeatsItself(text);
}

function repeatsItself(text: string): boolean {
  if (/(\p{L}.{0,11}?)\1{11}/u.test(text)) return true;
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const pairs = new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
  return words.length >= 12 && pairs.size < words.length * (words.length < 60 ? 0.3 : 0.15);
}

/** Fewer words than this say too little about their language. */
const ENOUGH_WORDS = 5;
const COMMON_SHARE = 0.25;

/** Whether the text is clearly in none of the languages. Names and lists are no evidence. */
export function isForeign(text: string, languages: ReplyPatterns[]): boolean {
  const prose = unicodeForm(text, "NFKC").replace(/^ {0,8}(?:[-*•|]|\d+[.)]) .*|: .*/gm, "");
  const letters = prose.toLowerCase().match(/\p{L}/gu) ?? [];
  const alien = letters.filter((it) => !languages.some(({ spelling }) => spelling.test(it)));
  if (alien.length >= ENOUGH_WORDS && alien.length > letters.length / 2) return true;

  const words = prose
    .split(/[,;.!?\n]/)
    .map((stretch) => stretch.match(/(?<![\p{L}\p{N}_@/'’-])\p{L}+(?![\p{L}\p{N}_@/-])/gu) ?? [])
    .filter((stretch) => stretch.length >= 4)
    .flat()
    .filter((word) => word === word.toLowerCase() || languages.some((it) => isTelling(word, it)))
    .map((word) => word.toLowerCase());
  return words.length >= ENOUGH_WORDS && !languages.some((it) => readsAs(words, it));
}

function isTelling(word: string, { commonWords, foreignWords }: ReplyPatterns): boolean {
  const bare = withoutAccents(word.toLowerCase());
  return commonWords.has(bare) || foreignWords.has(bare);
}

function readsAs(words: string[], { commonWords, foreignWords, spelling }: ReplyPatterns): boolean {
  const score = words.reduce((total, word) => {
    const bare = withoutAccents(word);
    if (!spelling.test(word) || foreignWords.has(bare)) return total - 1;
    return total + Number(commonWords.has(bare));
  }, 0);
  return score >= words.length * COMMON_SHARE;
}
