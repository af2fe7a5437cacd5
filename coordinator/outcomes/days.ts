import { setImmediate as nextTick } from "node:timers/promises";
import { DateTime } from "luxon";
import {
  type Period,
  type RefundTotal,
  totalFacts,
  totalOutcomes,
  totalRefunds,
} from "../../store/reports/totals.ts";
import type { Uses } from "../dependencies.ts";
import { type AssessUses, assessChanged } from "./assess-changed.ts";
import type { Totals } from "./figures.ts";

export type DaysUses = AssessUses & Uses<"clock">;

export interface Day extends Period, Totals {
  day: string;
  refunds: RefundTotal[];
}

/** The totals of `length` days in the shop's time zone. The last is the day of `until`. */
export async function readDays(
  uses: DaysUses,
  length: number,
  until = uses.clock.now(),
): Promise<Day[]> {
  await assessChanged(uses);
  const { db } = uses.store;
  const now = uses.clock.now().toISOString();
  const last = DateTime.fromJSDate(until, { zone: uses.settings.hours.timeZone });
  const days: Day[] = [];
  let start = last.minus({ days: length - 1 }).startOf("day");
  while (days.length < length) {
    const end = start.plus({ days: 1 }).startOf("day");
    const period = { from: start.toJSDate().toISOString(), to: end.toJSDate().toISOString() };
    days.push({
      ...period,
      day: start.toFormat("yyyy-MM-dd"),
      outcomes: await totalOutcomes(db, period, now),
      facts: await totalFacts(db, period),
      refunds: await totalRefunds(db, period),
    });
    start = end;
    // SQLite holds the thread, so a long period is read a day at a time, with customers served between.
    await nextTick();
  }
  return days;
}
