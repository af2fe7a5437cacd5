import { plain } from "../../words.ts";
import { CUES } from "./cues.ts";

const ORDINALS = [
  /\b(?:first|1st|primer[oa]?)\b/,
  /\b(?:second|2nd|segund[oa])\b/,
  /\b(?:third|3rd|tercer[oa]?)\b/,
  /\b(?:fourth|4th|cuart[oa])\b/,
  /\b(?:fifth|5th|quint[oa])\b/,
  /\b(?:sixth|6th|sext[oa])\b/,
];
const LAST = /\b(?:last|ultim[oa])\b/;
const NUMBERS_ONLY =
  /^(?:the |el |la |number |numero |option |#)?\d\d?(?:(?:, ?| and | y )\d\d?)*\b/;

const AMOUNT = "\\d{1,9}(?:[.,]\\d{3}){0,3}(?:[.,]\\d{1,2})?";
/** An amount with a currency, or with cents. A bare whole number is a quantity. */
export const PRICE = [
  `[$€£¥] ?${AMOUNT}`,
  `${AMOUNT}(?:[$€£]| €| ?(?:dollars?|dolares|bucks|usd|euros?|eur|pounds?)\\b)`,
  "\\d{1,9}(?:,\\d{3}){0,3}[.,]\\d{2}(?!\\d)",
].join("|");

/** The number in "$1,234.50" or "47,76 €". */
export function amountOf(price: string): number {
  const digits = price.replace(/[^\d.,]/g, "").replace(/[.,](?=\d{3})/g, "");
  return Number(digits.replace(",", "."));
}

export function pricesIn(text: string): number[] {
  return (plain(text).match(new RegExp(PRICE, "g")) ?? []).map(amountOf);
}

/** What "the second one", "1 and 3" or "the last" picks from a numbered list. */
export function byPosition<T>(answer: string, choices: readonly T[]): T[] {
  const text = plain(answer).trim();
  const listed = NUMBERS_ONLY.exec(text)?.[0] ?? "";
  const numbers = /^\W*(?:please|por favor)?\W*$/.test(text.slice(listed.length, 80))
    ? (listed.match(/\d+/g) ?? []).map(Number)
    : [];
  return choices.filter(
    (_, index) =>
      ORDINALS[index]?.test(text) ||
      numbers.includes(index + 1) ||
      (index === choices.length - 1 && LAST.test(text)) ||
      (choices.length === 1 && (CUES.yes(text) || /\b(?:that|ese|esa)\b/.test(text))),
  );
}

/** Those that pass the test, or all of them if none does. */
export function preferring<T>(choices: T[], test: (choice: T) => boolean): T[] {
  const passing = choices.filter(test);
  return passing.length > 0 ? passing : choices;
}
