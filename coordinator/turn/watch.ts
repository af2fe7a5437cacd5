import { DeskError } from "../../domain/errors.ts";
import { LeaseLost } from "../../store/postgres/leases.ts";
import type { Uses } from "../dependencies.ts";
import { ClaimLost, Stopped, unlessAborted } from "../interruptions.ts";
import type { Cause } from "../messages/escalate.ts";
import type { Turn } from "./turn.ts";

/** The part of the deadline that is kept for the exit. */
const EXIT_SHARE = 0.05;

const TURN_OVER = new ClaimLost();

/**
 * Runs a turn's work until it ends, its deadline comes or a person gets the ticket. It never throws:
 * it returns why a person is needed, if the work was stopped. What is still running can change nothing.
 */
export async function watch(
  { store, settings, logger }: Uses<"store" | "settings" | "logger">,
  { log, limits }: Pick<Turn, "log" | "limits">,
  work: () => Promise<void>,
): Promise<Cause | undefined> {
  const { id: ticketId, seq: startedAfter } = log.ticket;
  const callOff = limits.setAlarm(1 - EXIT_SHARE, () => {
    const detail = `No answer was ready within ${settings.limits.turnTimeoutMs} ms.`;
    limits.abort(new Stopped("deadline", detail));
  });
  const unsubscribe = store.subscribe(ticketId, (events) => {
    // From another instance, news can come that is older than the turn.
    const news = events.filter(({ seq }) => seq > startedAfter);
    if (news.some(({ type }) => type === "taken" || type === "escalated")) limits.abort(TURN_OVER);
  });
  try {
    await unlessAborted(limits.signal, work());
    return undefined;
  } catch (error) {
    if (error instanceof ClaimLost || error instanceof LeaseLost) return undefined;
    if (error instanceof Stopped) return { reason: error.reason, detail: error.message };
    if (error instanceof DeskError && error.code === "shop_unavailable") {
      return { reason: "shop_unavailable", detail: error.message };
    }
    logger.error({ err: error, ticketId }, "a turn failed");
    return { reason: "internal_error", detail: "The turn failed. The server's log has the error." };
  } finally {
    callOff();
    unsubscribe();
    limits.abort(TURN_OVER);
  }
}
