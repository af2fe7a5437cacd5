import { setAlarm } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import type { EscalationReason } from "../../domain/escalation.ts";
import type { EventOf } from "../../domain/events.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Answer } from "../../domain/wire.ts";
import { LeaseLost } from "../../store/postgres/leases.ts";
import { ClaimLost, ModelDown, Stopped, unlessAborted } from "../interruptions.ts";
import type { Parts } from "../parts.ts";
import { runTeam } from "../runs/run-team.ts";
import { exit } from "./exit.ts";
import { fallBack } from "./fallback.ts";
import { answerPlainly } from "./plain-answers.ts";
import { Turn } from "./turn.ts";

/** A message that has outlived this many restarts may be what causes them. */
const MAX_RESUMES = 3;

/** The part of the deadline that is kept for the exit. */
const EXIT_SHARE = 0.05;

/**
 * Answers a message that `receive` has committed (step 1). Whatever happens on the way, the turn
 * leaves through `exit`. It returns nothing only if it must be taken again.
 */
export async function takeTurn(
  parts: Parts,
  ticket: Ticket,
  message: EventOf<"message_received">,
  report?: Turn["report"],
): Promise<Answer | undefined> {
  const turn = new Turn(parts, ticket, message);
  turn.report = report ?? turn.report;
  const stopWatching = watch(turn);
  try {
    await unlessAborted(turn.signal, answer(turn));
  } catch (error) {
    const stop = whyStopped(turn, error);
    if (stop) turn.outcomes.push({ kind: "escalation", ...stop, by: turn.ticket.owner });
  } finally {
    stopWatching();
    turn.abort(TURN_OVER);
  }
  // Step 6: one commit holds the reply and the owner, and only then is the text released.
  return exit(turn);
}

const TURN_OVER = new ClaimLost();

async function answer(turn: Turn): Promise<void> {
  if (turn.ticket.turn.resumes > MAX_RESUMES) {
    throw new Stopped("internal_error", "The desk failed several times on this message.");
  }
  // Step 2: code answers what needs no model.
  if (await answerPlainly(turn)) return;
  try {
    // Steps 3 and 4: the agents run, from the present owner. Step 5: their slips are corrected,
    await runTeam(turn);
  } catch (error) {
    if (!(error instanceof ModelDown)) throw error;
    // and with no model the router and the help articles answer what they can.
    await fallBack(turn, error.message);
  }
}

/** Aborts the turn at its deadline, or as soon as a person gets the ticket. */
function watch(turn: Turn): () => void {
  const { settings, store, clock } = turn.parts;
  const { turnTimeoutMs } = settings.limits;
  const callOff = setAlarm(clock, turn.msUntil(1 - EXIT_SHARE), () =>
    turn.abort(new Stopped("deadline", `No answer was ready within ${turnTimeoutMs} ms.`)),
  );
  const startedAfter = turn.ticket.seq;
  const unsubscribe = store.subscribe(turn.ticket.id, (events) => {
    // From another instance, news can come that is older than the turn.
    const news = events.filter(({ seq }) => seq > startedAfter);
    if (news.some(({ type }) => type === "taken" || type === "escalated")) turn.abort(TURN_OVER);
  });
  return () => {
    callOff();
    unsubscribe();
  };
}

function whyStopped(
  turn: Turn,
  error: unknown,
): { reason: EscalationReason; detail: string } | undefined {
  if (error instanceof ClaimLost || error instanceof LeaseLost) return undefined;
  if (error instanceof Stopped) return { reason: error.reason, detail: error.message };
  if (error instanceof DeskError && error.code === "shop_unavailable") {
    return { reason: "shop_unavailable", detail: error.message };
  }
  turn.parts.logger.error({ err: error, ticketId: turn.ticket.id }, "a turn failed");
  return { reason: "internal_error", detail: "The turn failed. The server's log has the error." };
}
