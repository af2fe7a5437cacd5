import { DateTime } from "luxon";
import { memoize } from "../../domain/memoize.ts";
import { type Hours, WEEKDAYS } from "../../domain/settings.ts";
import type { Voice } from "../../domain/voice.ts";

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

const DAY = { weekday: "long", month: "long", day: "numeric" } as const;
const TIME = { ...DAY, hour: "numeric", minute: "2-digit" } as const;
const STYLES = { day: DAY, time: TIME, zoned: { ...TIME, timeZoneName: "short" } } as const;

const timeFormat = memoize(
  (locale: string, timeZone: string, style: string) =>
    new Intl.DateTimeFormat(locale, { timeZone, ...STYLES[style as keyof typeof STYLES] }),
);

/**
 * Such as "Monday, December 28 at 1:00 PM", in the customer's zone. Failing that it is in the shop's,
 * which is then named. With neither, the time would mean little, and only the day is given.
 */
export function describeTime(time: Date, { language, settings, timeZone }: Voice): string {
  const shops = settings.hours.timeZone;
  const style = timeZone ? "time" : shops === "UTC" ? "day" : "zoned";
  return timeFormat(language.locale, timeZone ?? shops, style).format(time);
}
