import { memoize } from "../../domain/memoize.ts";

/** How some languages write dates and lengths of time. The words come from `Intl`. */
export interface Calendar {
  /** Their groups are `year`, `day`, and `month` or its `name`; or `a` and `b`, in either order. */
  datePatterns: RegExp[];
  monthOf(name: string): number | undefined;
  /** The length in days of the unit that follows a number, if one does. */
  daysIn(following: string): number | undefined;
}

const DAYS_IN = { hour: 1 / 24, day: 1, week: 7, month: 30, year: 360 };

const NUMERIC_DATES = [
  /(?<![\w-])(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)(?:T[\d:.]+Z?)?(?![\d-])/g,
  /(?:(?<year>\d{4}) ?[年년] ?)?(?<month>\d\d?) ?[月월] ?(?<day>\d\d?) ?[日号일]/g,
  /(?<![\w./-])(?<a>\d\d?)[./-](?<b>\d\d?)[./-](?<year>\d{4})(?![\d-])/g,
];

export const calendarOf: (...locales: string[]) => Calendar = memoize((...locales: string[]) => {
  const months = new Map(locales.flatMap(monthsOf));
  const name = `(?<name>${alternatives([...months.keys()])})(?!\\p{L})\\.?`;
  const day = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|o|\.)?`;
  const year = String.raw`(?:,? (?:de )?(?<year>\d{4})(?!\d))?`;
  const units = locales.flatMap(unitsOf);
  return {
    datePatterns: [
      ...NUMERIC_DATES,
      new RegExp(String.raw`(?<![\w.,])${day} (?:de |of )?${name}(?! \d\d?\b)${year}`, "giu"),
      new RegExp(String.raw`(?<!\p{L})${name} (?:the )?${day}(?![\d:])${year}`, "giu"),
    ],
    // "2 may be" and "2 out of 4" are no dates.
    monthOf: (written) =>
      /^(?:may|out|set|ago|mar)$/.test(written) ? undefined : months.get(written.toLowerCase()),
    daysIn: (following) => units.find(([pattern]) => pattern.test(following))?.[1],
  };
});

function monthsOf(locale: string): [string, number][] {
  return (["long", "short"] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(locale, {
      month,
      day: "numeric",
      calendar: "gregory",
      timeZone: "UTC",
    });
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const part = format
        .formatToParts(Date.UTC(2026, index, 15))
        .find(({ type }) => type === "month");
      return [part?.value.toLowerCase().replace(/\.$/, "") ?? "", index + 1];
    }).filter(([written]) => /^\p{L}/u.test(written));
  });
}

/** A unit may stand behind the rest of a range and one more word: "3 to 5 business days". */
function unitsOf(locale: string): [RegExp, number][] {
  const range = String.raw`(?: ?(?:[-–~〜]|\p{L}{1,3}) ?\d+)?`;
  // "Werktage" and "営業日" hold a unit, and "today" does not.
  const compound = locale.startsWith("en") ? "" : "\\p{L}{0,8}?";
  return Object.entries(DAYS_IN).map(([unit, days]) => {
    const format = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" });
    const words = [1, 2, 5].flatMap((count) =>
      format.formatToParts(count).flatMap((it) => (it.type === "unit" ? it.value : [])),
    );
    const source = `^${range}[ -]?(?:[a-zà-ÿ]+[ -])?${compound}(?:${alternatives(words)})(?![a-z]{2})`;
    return [new RegExp(source, "iu"), days];
  });
}

function alternatives(words: string[]): string {
  return [...new Set(words)]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[.()]/g, "\\$&"))
    .join("|");
}
