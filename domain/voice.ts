import type { Language } from "./language.ts";
import { memoize } from "./memoize.ts";
import { formatMoney } from "./money.ts";
import { joinSentences } from "./phrases.ts";
import type { Settings } from "./settings.ts";

/** What it takes to word something for one customer. */
export interface Voice {
  readonly language: Language;
  readonly settings: Settings;
  /** The customer's, if it is known. */
  readonly timeZone?: string;
}

const listFormat = memoize((locale: string) => new Intl.ListFormat(locale));
const dateFormat = memoize(
  (locale: string, timeZone: string) =>
    new Intl.DateTimeFormat(locale, { dateStyle: "long", calendar: "gregory", timeZone }),
);

export function sayAmount({ language }: Voice, minor: number, currency: string): string {
  return formatMoney(minor, currency, language.locale);
}

export function sayDay({ language, settings, timeZone }: Voice, time: string): string {
  return formatDay(time, language.locale, timeZone ?? settings.hours.timeZone);
}

/** A shop's date with no time is stored as midnight UTC, and is that same day everywhere. */
export function formatDay(time: string, locale: string, timeZone: string): string {
  const zone = time.endsWith("T00:00:00.000Z") ? "UTC" : timeZone;
  return dateFormat(locale, zone).format(new Date(time));
}

export function sayList({ language }: Voice, items: string[]): string {
  return listFormat(language.locale).format(items);
}

export function sayItems(voice: Voice, lines: { name: string; quantity: number }[]): string {
  const names = lines.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name));
  return sayList(voice, names);
}

export function sentences({ language }: Voice, ...parts: (string | false | undefined)[]): string {
  return joinSentences(language, ...parts);
}
