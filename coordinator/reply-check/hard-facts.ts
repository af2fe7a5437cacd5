import { find as findLinks } from "linkifyjs";
import { unicodeForm } from "../../domain/unicode.ts";
import type { Calendar } from "./calendar.ts";

/** Something in a text that code can compare with its sources, whatever the language. */
export type Fact = { text: string } & (
  | { kind: "link" | "id" | "time" | "digits"; key: string }
  /** Each has every way in which it can be read: 1,234 and 3/4/2026 have two. */
  | { kind: "date"; readings: Day[] }
  | { kind: "money"; readings: number[]; currency?: string }
  | { kind: "days" | "percent" | "number"; readings: number[] }
);

export interface Day {
  year?: number;
  month: number;
  day: number;
}

type Groups = Record<string, string | undefined>;
type Reader = [pattern: RegExp, read: (text: string, groups: Groups) => Fact | undefined];

const FIGURE = String.raw`\d{1,3}(?:[.,']\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)?`;
const SPACED_FIGURE = String.raw`\d{1,3}(?: \d{3})+[.,]\d\d|${FIGURE}`;
const CURRENCY_CODES = Intl.supportedValuesOf("currency").join("|");
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|(?<![A-Za-z])(?:${CURRENCY_CODES})(?![A-Za-z])`;
const CURRENCY_NAME = String.raw`(?:US-)?[Dd][oó]ll?ar|[Ee]uros?\b|[Pp]ounds?\b|bucks|[Yy]en\b|米?ドル|ユーロ|[美欧日]?元|円`;

/** The currencies that are told apart, so that euros do not pass for dollars. */
const CURRENCIES = {
  $: /\$|USD|[Dd][oó]l|buck|ドル|美元/,
  "€": /€|EUR|[Ee]uro|ユーロ|欧元/,
  "£": /£|GBP|ound/,
};

const FIXED: Reader[] = [
  [
    new RegExp(
      String.raw`(?<before>${CURRENCY}) ?(?<first>${SPACED_FIGURE})|(?<![\w.,])(?<second>${SPACED_FIGURE}) ?(?<after>${CURRENCY}|${CURRENCY_NAME})(?! ?\d)`,
      "gu",
    ),
    (text, { before, after, first, second }) => ({
      kind: "money",
      text,
      readings: readingsOf(first ?? second ?? ""),
      currency: Object.entries(CURRENCIES).find(([, it]) => it.test(before ?? after ?? ""))?.[0],
    }),
  ],
  [
    /(?<![\w.:])(?<hour>\d\d?)(?::(?<minute>\d\d)(?!\d)|(?= ?[ap]\.?m\b))/gi,
    (text, { hour, minute = "00" }) => ({
      kind: "time",
      text,
      key: `${Number(hour) % 12}:${minute}`,
    }),
  ],
  [
    /(?<![\w-])(?!x\d\d?\b)(?:[a-z]{1,12}[-_]?[a-z]{0,12}\d|\d{1,12}[a-z]{1,12}\d|[a-z]{2,5}_[a-z])\w*(?:-[a-z]{0,12}\d\w*)*/gi,
    (text) => ({ kind: "id", text, key: text.toLowerCase().replace(/[-_]/g, "") }),
  ],
  [
    /(?<![\d.,])\+?\(?\d(?:[ .-]?\(?\d\)?){6,30}(?![.,]?\d)/g,
    (text) => ({ kind: "digits", text, key: text.replace(/\D/g, "") }),
  ],
];

/** The hard facts in a text. Each stretch of it is read once, as the first kind that fits. */
export function factsIn(written: string, calendar: Calendar): Fact[] {
  const facts: Fact[] = [];
  let rest = tidy(written);

  for (const { value, start, end } of /\w\.[a-z]{2}/i.test(rest) ? findLinks(rest) : []) {
    const key = value.toLowerCase().replace(/^(?:[a-z]+:\/\/|mailto:)?(?:www\.)?|\/$/g, "");
    facts.push({ kind: "link", text: value, key });
    rest = rest.slice(0, start) + "\0".repeat(end - start) + rest.slice(end);
  }
  if (!/[\d_]/.test(rest)) return facts;

  const dates = calendar.datePatterns.map(
    (pattern): Reader => [pattern, (text, groups) => dateOf(text, groups, calendar)],
  );
  for (const [pattern, read] of [...dates, ...FIXED]) {
    rest = rest.replace(pattern, (text: string, ...more) => {
      const groups = more.at(-1);
      const fact = read(text, typeof groups === "object" ? groups : {});
      if (fact) facts.push(fact);
      return fact ? "\0" : text;
    });
  }
  for (const { 0: text, index } of rest.matchAll(new RegExp(FIGURE, "g"))) {
    facts.push(numberOf(text, rest.slice(index + text.length, index + text.length + 40), calendar));
  }
  return facts;
}

/** With plain digits, and without the numbers of a numbered list, which claim nothing. */
function tidy(text: string): string {
  return unicodeForm(text.replace(/[\p{Default_Ignorable_Code_Point}*]/gu, ""), "NFKC")
    .replace(/[‐‑]/g, "-")
    .replace(/[^\P{Nd}0-9]/gu, digitOf)
    .replace(/^ {0,8}\d\d?[.)] (?=\D)/gm, (marker, at: number, all: string) =>
      /^ {0,8}1[.)] /m.test(all.slice(0, at + marker.length)) ? "" : marker,
    );
}

/** Each script has its ten digits side by side, from zero. */
function digitOf(digit: string): string {
  let zero = digit.codePointAt(0) ?? 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String(((digit.codePointAt(0) ?? 0) - zero) % 10);
}

function dateOf(text: string, groups: Groups, calendar: Calendar): Fact | undefined {
  const { a, b, name } = groups;
  const year = groups.year ? Number(groups.year) : undefined;
  const month = name ? calendar.monthOf(name) : Number(groups.month);
  const readings = (
    a && b
      ? [
          { year, month: Number(a), day: Number(b) },
          { year, month: Number(b), day: Number(a) },
        ]
      : [{ year, month: month ?? 0, day: Number(groups.day) }]
  ).filter((it) => it.month >= 1 && it.month <= 12 && it.day >= 1 && it.day <= 31);
  return readings.length > 0
    ? { kind: "date", text: text.replace(/\.$/, ""), readings }
    : undefined;
}

function numberOf(text: string, following: string, calendar: Calendar): Fact {
  const readings = readingsOf(text);
  if (/^ ?(?:%|per ?cent|por ciento|prozent)/i.test(following))
    return { kind: "percent", text, readings };
  const days = calendar.daysIn(following);
  if (days) return { kind: "days", text, readings: readings.map((it) => it * days) };
  return { kind: /^\d+[.,]\d\d$/.test(text) ? "money" : "number", text, readings };
}

function readingsOf(figure: string): number[] {
  const [, whole = "", fraction] = /^(.*?)(?:[.,](\d+))?$/.exec(figure) ?? [];
  const digits = whole.replace(/\D/g, "");
  const decimal = Number(`${digits}.${fraction ?? 0}`);
  return fraction?.length === 3 ? [Number(digits + fraction), decimal] : [decimal];
}
