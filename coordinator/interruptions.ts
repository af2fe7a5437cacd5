import type { EscalationReason, Slip } from "../domain/escalation.ts";

// The SDK's hooks cannot veto a step, so the coordinator ends a run by throwing one of these.

/** The model made a mistake. The run starts again from the log, with a note. */
export class Slipped extends Error {
  readonly slip: Slip;

  constructor(slip: Slip) {
    super(slip.kind);
    this.slip = slip;
  }
}

/** The model gave no answer. The message says how, and holds nothing that its server wrote. */
export class ModelDown extends Error {}

/** The agents cannot go on, and the ticket goes to a person. */
export class Stopped extends Error {
  readonly reason: EscalationReason;

  constructor(reason: EscalationReason, detail: string) {
    super(detail);
    this.reason = reason;
  }
}

/** The ticket has gone to a remote agent, which no model here plays. */
export class HandedOut extends Error {}

/** A person has the ticket, or the turn has ended. Whatever is still running must change nothing. */
export class ClaimLost extends Error {}

/** Gives up on `work` as soon as `signal` aborts, whether or not the work listens to it. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Runs `work` with a signal that aborts with `reason()` after `ms`, or when `outer` does. */
export async function withTimeout<T>(
  { ms, reason, outer }: { ms: number; reason: () => Error; outer?: AbortSignal },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const follow = (): void => controller.abort(outer?.reason);
  const timer = setTimeout(() => controller.abort(reason()), ms);
  outer?.addEventListener("abort", follow, { once: true });
  try {
    return await unlessAborted(controller.signal, work(controller.signal));
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", follow);
  }
}
