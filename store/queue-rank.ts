import type { Ticket } from "../domain/ticket.ts";

/** Later than any time in milliseconds, so that ranks counted down from it follow all waits. */
const END_OF_TIME = 10 ** 14;

/** Customers who wait for a person come first, longest wait first. Then the latest activity. */
export function queueRank({ waitingSince }: Ticket, activeAt: string): number {
  return waitingSince ? Date.parse(waitingSince) : activityRank(activeAt);
}

/** The rank of a ticket on which nobody waits. The longer it has been quiet, the higher. */
export function activityRank(activeAt: string): number {
  return END_OF_TIME - Date.parse(activeAt);
}
