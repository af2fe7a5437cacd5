import type { Language } from "./language.ts";
import { memoize } from "./memoize.ts";
import { formatMoney } from "./money.ts";
import type { Settings } from "./settings.ts";

/** What it takes to word something for one customer. */
export interface Voice {
  readonly language: Language;
  readonly settings: Settings;
}

const listFormat = memoize((locale: string) => new Intl.ListFormat(locale));
const dateFormat = memoize(
  (locale: string, timeZone: string) =>
    new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone }),
);

export function sayAmount({ language }: Voice, minor: number, currency: string): string {
  return formatMoney(minor, currency, language.locale);
}

export function sayDay({ language, settings }: Voice, time: string): string {
  return dateFormat(language.locale, settings.hours.timeZone).format(new Date(time));
}

export function sayList({ language }: Voice, items: string[]): string {
  return listFormat(language.locale).format(items);
}

export function sentences(_voice: Voice, ...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
