import { HOUR_MS, later } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import { Deliveries, type Delivery, type Outcome } from "../store/deliveries.ts";
import type { OutboxDependencies } from "./dependencies.ts";
import { DeliveryError, type Sender, type SendResult } from "./sender.ts";

const AT_ONCE = 8;
const ATTEMPT_MS = 45_000;
/** A lease outlasts its attempt, so that only a dead instance's deliveries are taken over. */
const LEASE_MARGIN_MS = 15_000;
const LONGEST_WAIT_MS = 6 * HOUR_MS;

/** Sends one channel's deliveries as they fall due. Instances that share a store share the work. */
export class Dispatcher {
  readonly #dependencies: OutboxDependencies;
  readonly #channel: string;
  readonly #sender: Sender;
  readonly #attemptMs: number;
  readonly #attempts = new Set<Promise<void>>();
  #looking?: Promise<void>;
  #lookAgain = false;
  #stopped = false;

  constructor(dependencies: OutboxDependencies, channel: string, sender: Sender) {
    this.#channel = channel;
    this.#dependencies = dependencies;
    this.#sender = sender;
    this.#attemptMs = sender.attemptMs ?? ATTEMPT_MS;
  }

  /** Starts on whatever is due. */
  wake(): void {
    if (this.#stopped) return;
    this.#lookAgain = this.#looking !== undefined;
    this.#looking ??= this.#guard(this.#look()).finally(() => {
      this.#looking = undefined;
      if (this.#lookAgain) this.wake();
    });
  }

  /** Resolves once nothing is being sent. */
  async idle(): Promise<void> {
    while (this.#looking !== undefined || this.#attempts.size > 0) {
      await Promise.all([this.#looking, ...this.#attempts]);
    }
  }

  /** Waits for the attempts in progress, whose outcomes would otherwise be unknown. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  async #look(): Promise<void> {
    const { store, clock } = this.#dependencies;
    const now = clock.now();
    const room = AT_ONCE - this.#attempts.size;
    const due = await new Deliveries(store.db).due(this.#channel, now.toISOString(), room);
    const until = later(now, this.#attemptMs + LEASE_MARGIN_MS);
    const claims = await Promise.all(
      due.map((it) => store.atomically((db) => new Deliveries(db).claim(it, until))),
    );
    for (const delivery of claims.flatMap((claimed) => claimed ?? [])) {
      const attempt = this.#guard(this.#attempt(delivery)).finally(() => {
        this.#attempts.delete(attempt);
        this.wake();
      });
      this.#attempts.add(attempt);
    }
  }

  async #attempt(delivery: Delivery): Promise<void> {
    const { store, logger } = this.#dependencies;
    const outcome = await inTime(this.#send(delivery), this.#attemptMs).then(
      outcomeOf,
      (error: unknown) => this.#afterFailure(delivery, error),
    );
    const { status, lastError } = outcome;
    // First, so that a crash here leaves the delivery to fail again, and not the ticket stranded.
    if (status === "failed") await this.#sender.onFailed?.(delivery, lastError ?? "");
    await store.atomically((db) => new Deliveries(db).record(delivery, outcome));
    const { id, ticketId, channel, kind, attempts } = delivery;
    const level = status === "failed" ? "error" : status === "pending" ? "warn" : "info";
    const fields = { deliveryId: id, ticketId, channel, kind, attempts, status, cause: lastError };
    logger[level](fields, "delivery");
  }

  async #send(delivery: Delivery): Promise<SendResult> {
    const { ticketId, seq, attempts } = delivery;
    if (attempts > this.#sender.waitsMs.length + 1) {
      throw new DeliveryError("The desk stopped during the last attempt.");
    }
    const { tickets } = this.#dependencies.store;
    const ticket = await tickets.get(ticketId);
    const [event] = await tickets.events(ticketId, seq - 1);
    if (!ticket || !event) return { dropped: "The ticket has been erased." };
    return this.#sender.send({ delivery, ticket, event });
  }

  #afterFailure({ id, attempts }: Delivery, error: unknown): Outcome {
    const { clock, logger } = this.#dependencies;
    const known = error instanceof DeliveryError || error instanceof DeskError;
    if (!known) logger.error({ err: error, deliveryId: id }, "a delivery could not be prepared");
    const lastError = known ? error.message : "The desk failed. The server's log has the error.";
    const { final, waitMs } = error instanceof DeliveryError ? error : { final: false, waitMs: 0 };
    const usualMs = this.#sender.waitsMs[attempts - 1];
    if (final || usualMs === undefined) return { status: "failed", lastError };
    const dueAt = later(clock.now(), Math.max(usualMs, Math.min(waitMs, LONGEST_WAIT_MS)));
    return { status: "pending", lastError, dueAt };
  }

  #guard(work: Promise<void>): Promise<void> {
    return work.catch((err: unknown) =>
      this.#dependencies.logger.error({ err }, "the outbox failed"),
    );
  }
}

function outcomeOf(result: SendResult): Outcome {
  if (result === "sent") return { status: "sent", lastError: null };
  return { status: "dropped", lastError: result.dropped };
}

/** Each sender has shorter timeouts of its own, which a server that answers by drips could outlast. */
function inTime<T>(work: Promise<T>, limitMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new DeliveryError(`It took more than ${limitMs} ms.`));
    const timer = setTimeout(late, limitMs);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
