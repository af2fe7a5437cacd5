import type { NewId } from "../../../domain/clock.ts";
import type { TicketEvent } from "../../../domain/events.ts";
import { ofType } from "../../checker/log.ts";
import { countingIds } from "../../trial/simulation.ts";
import { refunderAt } from "./actions.ts";
import type { Recording } from "./recording.ts";
import type { Script } from "./script.ts";

/** Gives the ids that the ticket had, and counts for those that its log does not show. */
export function recordedIds({ ticketId, events }: Recording, script: Script): NewId {
  const spare = countingIds();
  const given = new Set<string>();
  const known: Record<string, () => string[]> = {
    tkt: () => [ticketId],
    trace: () => ofType(events, "ticket_opened").map(({ traceId }) => traceId),
    run: () => ofType(script.restOfTurn, "transferred").map(({ transfer }) => transfer.runId),
    brf: () => ofType(script.restOfTurn, "brief_issued").map(({ brief }) => brief.id),
    dft: () => ofType(script.restOfTurn, "draft_made").map(({ draft }) => draft.id),
    off: () => ofType(script.restOfTurn, "offer_made").map(({ offer }) => offer.id),
  };
  return (prefix) => {
    // A run that ends in a slip leaves no trace, and so the next may need the same id.
    const id = known[prefix]?.().find((it) => prefix === "run" || !given.has(it));
    if (id !== undefined) given.add(id);
    return id ?? `${spare(prefix)}_${script.position}`;
  };
}

/** An operator's refund takes its id from a request id that is not logged, so it gets another here. */
export function renamedRefunds(
  recorded: TicketEvent[],
  replayed: TicketEvent[],
): [string, string][] {
  const issued = (events: TicketEvent[]): string[] =>
    ofType(
      events.filter((_, index) => refunderAt(events, index) !== undefined),
      "offer_made",
    ).map(({ offer }) => offer.id);
  const before = issued(recorded);
  return issued(replayed).map((id, index) => [before[index] ?? id, id]);
}
