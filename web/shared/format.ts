export { decimalsOf, formatMoney } from "../../domain/money.ts";

/** The time of day, with the date too unless it is today's. */
export function formatTime(at: string, locale?: string, now = new Date()): string {
  const date = new Date(at);
  const day: Intl.DateTimeFormatOptions =
    date.toDateString() === now.toDateString() ? {} : { month: "short", day: "numeric" };
  return date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}

export function formatDate(at: string, locale?: string): string {
  return new Date(at).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** A length of time in its largest whole unit, such as "12 min" or "3 days". */
export function formatDuration(ms: number, locale?: string): string {
  const units = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1_000 };
  const [unit, size] = Object.entries(units).find(([, size]) => ms >= size) ?? ["millisecond", 1];
  return Math.max(0, Math.floor(ms / size)).toLocaleString(locale, { style: "unit", unit });
}
