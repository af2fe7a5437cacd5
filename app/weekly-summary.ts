import { DateTime } from "luxon";
import type { Uses } from "../coordinator/dependencies.ts";
import type { DaysUses } from "../coordinator/outcomes/days.ts";
import { weeklySummary } from "../coordinator/outcomes/summary.ts";
import { later, MINUTE_MS } from "../domain/clock.ts";
import { type Hours, WEEKDAYS } from "../domain/settings.ts";
import type { EmailOptions } from "../integrations/email/options.ts";
import { ACCEPTANCE_MS, PartlyRefused, sendMail } from "../integrations/email/smtp.ts";
import { DeliveryError } from "../outbox/sender.ts";
import { DeskValues } from "../store/values.ts";

/** The time before which no instance may send one. Moving it on is the claim to send. */
const NOT_BEFORE = "weekly_summary_not_before";

/** Longer than an attempt can take. A failed one is made again after this long. */
const CLAIM_MS = ACCEPTANCE_MS + 5 * MINUTE_MS;

export interface SummaryMail {
  email: EmailOptions;
  publicUrl?: string;
}

/** Mails staff the week's summary, if it is due and no other instance has sent it or is sending it. */
export async function mailWeeklySummary(
  uses: DaysUses & Uses<"logger">,
  { email, publicUrl }: SummaryMail,
): Promise<void> {
  const { store, settings, clock, logger } = uses;
  if (!settings.weeklySummary) return;
  const now = clock.now();
  const due = lastDue(now, settings.weeklySummary, settings.hours);
  const notBefore = await store.values.get(NOT_BEFORE);
  // The first is not made up for, or switching it on would send one on any day.
  const isDue = notBefore ? notBefore <= now.toISOString() : now < due.endOf("day").toJSDate();
  const move = (from: string | undefined, to: string): Promise<boolean> =>
    store.atomically((trx) => new DeskValues(trx).replace(NOT_BEFORE, from, to));
  const claim = later(now, CLAIM_MS);
  if (!isDue || !(await move(notBefore, claim))) return;

  try {
    const mail = await weeklySummary(uses, due.minus({ days: 1 }).toJSDate(), publicUrl);
    const headers = { "Auto-Submitted": "auto-generated" };
    await sendMail(email, { ...mail, to: email.staff, headers });
  } catch (err) {
    logger.error({ err }, "the weekly summary did not reach all of the staff");
    // To try again after a part was refused would send it twice to the rest.
    const isOver = err instanceof PartlyRefused || (err instanceof DeliveryError && err.final);
    if (!isOver) return;
  }
  await move(claim, due.plus({ weeks: 1 }).toJSDate().toISOString());
}

/** The latest opening time on that weekday. */
function lastDue(now: Date, day: (typeof WEEKDAYS)[number], { timeZone, open }: Hours): DateTime {
  const today = DateTime.fromJSDate(now, { zone: timeZone });
  const [hour, minute] = open.split(":").map(Number);
  const thisWeek = today
    .startOf("week")
    .plus({ days: WEEKDAYS.indexOf(day) })
    .set({ hour, minute });
  return thisWeek <= today ? thisWeek : thisWeek.minus({ weeks: 1 });
}
