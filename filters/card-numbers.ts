import { any, type Span } from "../domain/patterns.ts";

/** At least 13 digits, in groups or not. */
const DIGIT_RUN = /\d(?:[\s._/\-‐-―−－\u200b-\u200d\u2060\u00ad]{0,3}\d){12,}/g;

const ISSUED = new RegExp(
  `^${any`
    4(\d{12}|\d{15}|\d{18})
    (5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720|220[0-4])\d{12}
    3[47]\d{13}
    3(0[0-5]|[689]\d)(\d{11}|\d{13})
    (35(2[89]|[3-8]\d)|6011|64[4-9]\d|6[25]\d\d)\d{12,15}
    (5018|5020|5038|5893|6304|6759|676[1-3])\d{12,15}`}$`,
);

/** The sizes of the groups in which cards are printed. */
const PRINTED = /^(?:\d\d|4 4 4 [1-4]|4 4 4 4 3|4 6 [45]|8 8)$/;

const OTHER_LABEL = new RegExp(
  String.raw`\b${any`
    order | tracking | invoice | phone | tel | mobile | parcel | shipment | reference | ref | serial
    imei | pedido | orden | seguimiento | rastreo | factura | tel[eé]fono | m[oó]vil | env[ií]o
    referencia | serie`}(?:[\s:#.=]{1,3}${any`number | num | no | n[º°] | id | code | is | was | es`}){0,3}[\s:#.="']{0,4}$`,
  "i",
);
const CARD_WORD = any`card | visa | mastercard | amex | cc | tarjeta`;
const CARD_LABEL = new RegExp(String.raw`\b${CARD_WORD}(?: number| no| is| es){0,2}\W{0,4}$`, "i");
const CARD_NEARBY = new RegExp(String.raw`(?<![[\w])${CARD_WORD}(?: \S+){0,4} ?$`, "i");

const EXPIRY_LABEL = any`exp(iry|ires|iration)?( date)? | valid thru | cad(uca|ucidad)? | vence`;
const EXPIRY = String.raw`(?:${EXPIRY_LABEL}[.: ]{0,3})?(?:0?[1-9]|1[0-2]) ?[/-] ?(?:20)?\d\d(?![\d/])`;
const CODE = String.raw`\d{3,4}(?![\w/]|[.,-]\d)`;
const DETAILS = new RegExp(
  String.raw`^(?:[\s,;|]{1,3}${EXPIRY})?(?:[\s,;|]{1,3}${CODE}){0,2}(?:[\s,;|]{1,3}${EXPIRY})?`,
  "i",
);

const CONTEXT_CHARS = 48;

/** Replaces each card number, with the expiry date and security code that directly follow it. */
export function removeCards(text: string): string {
  // Each digit keeps its place, so that a span of `plain` is the same span of `text`.
  const plain = text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  let clean = "";
  let done = 0;
  for (const { start, end } of findCards(plain)) {
    if (start >= done) clean += text.slice(done, start);
    clean += "[card number removed]";
    done = end + (DETAILS.exec(plain.slice(end, end + CONTEXT_CHARS))?.[0].length ?? 0);
  }
  return clean + text.slice(done);
}

function* findCards(text: string): Generator<Span> {
  for (const run of text.matchAll(DIGIT_RUN)) {
    const before = text.slice(Math.max(0, run.index - CONTEXT_CHARS), run.index);
    const labelled = CARD_LABEL.test(before);
    const groups = [...run[0].matchAll(/\d+/g)].map(({ 0: digits, index }) => ({
      digits,
      start: run.index + index,
      end: run.index + index + digits.length,
    }));
    for (let first = !labelled && isOtherNumber(before) ? 1 : 0; first < groups.length; first++) {
      const start = groups[first]?.start ?? 0;
      const taken = groups.slice(first, first + 19).map(({ digits }) => digits);
      const count = groupsInCard(taken, first === 0, labelled);
      const end = groups[first + count - 1]?.end;
      const isFraction = first === 1 && count === 1 && text[start - 1] === ".";
      if (count === 0 || end === undefined || isFraction) continue;
      yield { start, end };
      first += count - 1;
    }
  }
}

/** Whether the digits that follow belong to an id or a phone number, or are labelled as one. */
function isOtherNumber(before: string): boolean {
  if (/(?:[A-Za-z][-_]?|\+)$/.test(before)) return true;
  return OTHER_LABEL.test(before) && !CARD_NEARBY.test(before);
}

/** How many of the groups make a card number, or 0. */
function groupsInCard(groups: string[], opensRun: boolean, labelled: boolean): number {
  for (let count = 1; count <= groups.length; count++) {
    const taken = groups.slice(0, count);
    const digits = taken.join("");
    // With a label, it may have the expiry date and the code typed straight after it.
    if (labelled && count === 1 && [15, 16].some((n) => isCard(digits.slice(0, n)))) return count;
    if (digits.length > 19) break;
    if (!isCard(digits)) continue;
    // One in ten stretches of a list of numbers passes the check, so a stretch must look printed.
    const whole = opensRun && (labelled || count === groups.length);
    if (whole || PRINTED.test(taken.map(({ length }) => length).join(" "))) return count;
  }
  return 0;
}

function isCard(digits: string): boolean {
  if (!ISSUED.test(digits)) return false;
  const luhn = [...digits].reverse().reduce((total, digit, place) => {
    const value = Number(digit) * (place % 2 === 1 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return luhn % 10 === 0;
}
