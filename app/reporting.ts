import type { Uses } from "../coordinator/dependencies.ts";
import { assessChanged } from "../coordinator/outcomes/assess-changed.ts";
import type { DaysUses } from "../coordinator/outcomes/days.ts";
import { later, MINUTE_MS } from "../domain/clock.ts";
import type { EmailOptions } from "../integrations/email/options.ts";
import type { ConfiguredIntegration } from "../integrations/index.ts";
import { Chore } from "../store/postgres/chore.ts";
import { mailWeeklySummary } from "./weekly-summary.ts";

const ASSESS_EVERY_MS = 10_000;

/** A conversation that is still going on would be assessed again after every message. */
const QUIET_MS = 2 * MINUTE_MS;

/**
 * Keeps the stored outcomes up to date, and mails the weekly summary. Returns the way to stop, which
 * waits for the work in progress.
 */
export function keepReporting(
  uses: DaysUses & Uses<"logger">,
  integrations: ConfiguredIntegration[],
  publicUrl?: string,
): () => Promise<void> {
  const { settings, logger } = uses;
  const stopping = new AbortController();
  const every = (ms: number, failure: string, work: () => Promise<void>): Chore =>
    new Chore(() => work().catch((err: unknown) => logger.error({ err }, failure)), ms);
  const chores = [
    every(ASSESS_EVERY_MS, "tickets could not be assessed", () =>
      assessChanged(uses, {
        most: Infinity,
        quietSince: later(uses.clock.now(), -QUIET_MS),
        signal: stopping.signal,
      }),
    ),
  ];

  const email = integrations.find(({ name }) => name === "email")?.options as
    | EmailOptions
    | undefined;
  if (settings.weeklySummary && email?.staff?.length) {
    const mailing = every(MINUTE_MS, "the weekly summary failed", () =>
      mailWeeklySummary(uses, { email, publicUrl }),
    );
    void mailing.run();
    chores.push(mailing);
  } else if (settings.weeklySummary) {
    logger.warn("weeklySummary is set, and has nobody to go to. Set SMTP_URL and STAFF_EMAIL.");
  }

  return async () => {
    stopping.abort();
    await Promise.all(chores.map((chore) => chore.stop()));
  };
}
