import { DateTime } from "luxon";
import { memoize } from "../../domain/memoize.ts";
import { type Hours, WEEKDAYS } from "../../domain/settings.ts";

/** When a person will have answered: `answerWithinMinutes` from now, counted in opening hours. */
export function answerDue(now: Date, hours: Hours): Date {
  const start = DateTime.fromJSDate(now, { zone: hours.timeZone });
  let minutes = hours.answerWithinMinutes;
  for (let day = start.startOf("day"); ; day = day.plus({ days: 1 })) {
    if (!hours.days.some((name) => name === WEEKDAYS[day.weekday - 1])) continue;
    const from = DateTime.max(start, at(day, hours.open));
    const left = at(day, hours.close).diff(from, "minutes").minutes;
    if (left >= minutes) return from.plus({ minutes }).startOf("minute").toJSDate();
    minutes -= Math.max(0, left);
  }
}

function at(day: DateTime, time: string): DateTime {
  const [hour, minute] = time.split(":").map(Number);
  return day.set({ hour, minute });
}

const timeFormat = memoize(
  (locale: string, timeZone: string) =>
    new Intl.DateTimeFormat(locale, {
      timeZone,
      weekday: "long",
      month: "long",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
      timeZoneName: "short",
    }),
);

/** Such as "Monday, December 28 at 1:00 PM UTC". */
export function describeTime(time: Date, { timeZone }: Hours, locale: string): string {
  return timeFormat(locale, timeZone).format(time);
}
