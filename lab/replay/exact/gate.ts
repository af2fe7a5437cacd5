import { setImmediate } from "node:timers/promises";
import type { Call } from "../../../domain/back-end.ts";
import { Killed } from "../../trial/simulated-process.ts";
import type { Cue } from "./script.ts";

export type Want =
  | { kind: "commit" }
  | { kind: "model"; agent: string }
  | { kind: "shop"; call: Call }
  | { kind: "sleep" }
  /** A model call that never got its answer. */
  | { kind: "abandoned" };

export type Waiter = Want & { resolve(cue?: Cue): void; reject(error: unknown): void };

/**
 * Where one process of the desk waits for the store, the model, the shop and the clock. Nothing
 * passes unless it is let through, so the order of a replay never depends on timing.
 */
export class Gate {
  /** Oldest first. */
  waiters: Waiter[] = [];
  readonly #alarms = new Set<{ due: number; ring(): void }>();
  #closed = false;
  #stirs = 0;
  #commits = 0;
  #actions = 0;

  /** Gives the cue that it was let through with, if there was one. */
  wait(want: Want, signal?: AbortSignal): Promise<Cue | undefined> {
    if (this.#closed) return Promise.reject(new Killed());
    this.#stirs += 1;
    return new Promise((resolve, reject) => {
      const leaving =
        <T>(end: (value: T) => void) =>
        (value: T): void => {
          this.waiters = this.waiters.filter((other) => other !== waiter);
          end(value);
        };
      const waiter: Waiter = { ...want, resolve: leaving(resolve), reject: leaving(reject) };
      this.waiters.push(waiter);
      signal?.addEventListener("abort", () => waiter.reject(signal.reason), { once: true });
    });
  }

  async commit<T>(write: () => Promise<T>): Promise<T> {
    await this.wait({ kind: "commit" });
    this.#commits += 1;
    try {
      return await write();
    } finally {
      this.#commits -= 1;
      this.#stirs += 1;
    }
  }

  /** Returns the way to call it off. It rings only through `ringNext`, never by itself. */
  setAlarm(due: number, ring: () => void): () => void {
    const alarm = { due, ring };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  }

  /** Returns false if no alarm is set. */
  ringNext(): boolean {
    const [next] = [...this.#alarms].sort((a, b) => a.due - b.due);
    if (!next) return false;
    this.#alarms.delete(next);
    next.ring();
    return true;
  }

  /** An action that is refused or fails shows in the log, as what it did not write. */
  track(action: Promise<unknown>): void {
    this.#actions += 1;
    const end = (): void => {
      this.#actions -= 1;
    };
    action.then(end, end);
  }

  /** Resolves once the desk can go no further by itself. */
  async quiet(): Promise<void> {
    for (let seen = -1; seen !== this.#stirs || this.#isWorking(); await setImmediate()) {
      seen = this.#stirs;
    }
  }

  /** Kills the process: it gets nothing more from outside, and commits nothing more. */
  close(): void {
    this.#closed = true;
    for (const waiter of this.waiters) waiter.reject(new Killed());
  }

  #isWorking(): boolean {
    return this.#commits > 0 || (this.#actions > 0 && this.waiters.length === 0);
  }
}
