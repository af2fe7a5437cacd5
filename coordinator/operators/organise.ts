import { DAY_MS } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import { MAX_TAGS, snoozeSchema, type TagChange, tagsSchema } from "../../domain/operator.ts";
import { parseRequest } from "../../domain/request.ts";
import { HUMAN } from "../../domain/ticket.ts";
import { ticketSummary } from "../../domain/views.ts";
import type { TicketLog } from "../../store/transaction.ts";

// Tags and snoozes. The customer hears of neither.

const MAX_SNOOZE_DAYS = 90;

export function tag(log: TicketLog, operator: string, change: TagChange): void {
  const { add, remove } = parseRequest(tagsSchema, change);
  const before = log.ticket.tags ?? [];
  const tags = [...new Set([...before, ...add])].filter((it) => !remove.includes(it));
  if (tags.length > MAX_TAGS) {
    throw new DeskError("not_possible", `A ticket can have ${MAX_TAGS} tags at most.`);
  }
  if (tags.join("\n") !== before.join("\n")) log.append({ type: "tagged", operator, tags });
}

/** The ticket waits for a person from `until`, or from when the customer writes, if that is sooner. */
export function snooze(log: TicketLog, operator: string, given: string | null): void {
  const { until } = parseRequest(snoozeSchema, { until: given });
  if (until === null) {
    if (ticketSummary(log.ticket, log.now).snoozedUntil) log.append({ type: "snoozed", operator });
    return;
  }
  if (log.ticket.owner !== HUMAN || log.ticket.resolved) {
    throw new DeskError("not_possible", "Only a ticket that a person has can be snoozed.");
  }
  const ms = Date.parse(until) - log.now.getTime();
  if (ms <= 0 || ms > MAX_SNOOZE_DAYS * DAY_MS) {
    throw new DeskError("invalid_request", `Choose a time in the next ${MAX_SNOOZE_DAYS} days.`);
  }
  log.append({ type: "snoozed", operator, until: new Date(until).toISOString() });
}
