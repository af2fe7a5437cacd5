import { type Clock, setAlarm } from "../../domain/clock.ts";
import { type Allowance, Budget } from "./budget.ts";

/** What a run may spend, and when it must stop. */
export interface Bounds {
  readonly budget: Budget;
  readonly signal: AbortSignal;
  /** Set for the second reader, whose calls are counted apart. */
  readonly check?: true;
}

/** A turn's model calls, tokens and time. */
export class Limits implements Bounds {
  readonly budget: Budget;
  readonly clock: Clock;
  readonly #timeoutMs: number;
  readonly #startedAt = performance.now();
  readonly #controller = new AbortController();

  constructor(allowance: Allowance, timeoutMs: number, clock: Clock) {
    this.budget = new Budget(allowance);
    this.clock = clock;
    this.#timeoutMs = timeoutMs;
  }

  /** Aborts at the deadline, at a takeover and at the exit. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: Error): void {
    this.#controller.abort(reason);
  }

  /** How long it is until this share of the turn's time has passed. */
  msUntil(share: number): number {
    return Math.max(0, this.#timeoutMs * share - (performance.now() - this.#startedAt));
  }

  /** Rings once that share has passed. Returns the way to call it off. */
  setAlarm(share: number, ring: () => void): () => void {
    return setAlarm(this.clock, this.msUntil(share), ring);
  }
}
