import { DAY_MS, HOUR_MS, later } from "../domain/clock.ts";
import type { DeliveryQuery, DeliveryView } from "../domain/deliveries.ts";
import { DeskError } from "../domain/errors.ts";
import { Deliveries, type Delivery } from "../store/deliveries.ts";
import { Pending } from "../store/pending.ts";
import type { OutboxDependencies } from "./dependencies.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Sender } from "./sender.ts";

const POLL_MS = 1_000;
const RETENTION_MS = 14 * DAY_MS;

/** Sends the stored deliveries, each through its channel's sender. With no sender it does no work. */
export class Outbox {
  readonly #dependencies: OutboxDependencies;
  readonly #senders: Sender[];
  readonly #dispatchers: Dispatcher[];
  readonly #background = new Pending();
  #stop?: () => void;

  constructor(dependencies: OutboxDependencies, senders: Map<string, Sender>) {
    this.#dependencies = dependencies;
    this.#senders = [...senders.values()];
    this.#dispatchers = [...senders].map((entry) => new Dispatcher(dependencies, ...entry));
  }

  /** Sends what is waiting, and from now on whatever falls due. */
  start(): void {
    if (this.#dispatchers.length === 0) return;
    const unsubscribe = this.#dependencies.store.subscribeAll((_ticketId, events) => {
      if (events.some(({ type }) => type === "message_sent")) this.#wake();
    });
    const poll = setInterval(() => this.#wake(), POLL_MS).unref();
    const prune = setInterval(() => this.#inBackground(this.#prune()), HOUR_MS).unref();
    this.#stop = () => {
      unsubscribe();
      clearInterval(poll);
      clearInterval(prune);
    };
    this.#wake();
  }

  /** The customer's client has the ticket up to event `seq`, or all of it. */
  seen(ticketId: string, seq = Number.POSITIVE_INFINITY): void {
    for (const { onSeen } of this.#senders) if (onSeen) this.#inBackground(onSeen(ticketId, seq));
  }

  async deliveries(
    query: DeliveryQuery,
  ): Promise<{ deliveries: DeliveryView[]; nextCursor?: string }> {
    const { items, nextCursor } = await new Deliveries(this.#dependencies.store.db).list(query);
    return { deliveries: items.map(deliveryView), nextCursor };
  }

  /** Sends a failed delivery again. Any other is left as it is. */
  async retry(id: string): Promise<DeliveryView> {
    const { store, clock } = this.#dependencies;
    const delivery = await store.atomically(async (db) => {
      const deliveries = new Deliveries(db);
      await deliveries.revive(id, clock.now().toISOString());
      return deliveries.get(id);
    });
    if (!delivery) throw new DeskError("not_found", "There is no such delivery.");
    this.#wake();
    return deliveryView(delivery);
  }

  /** Tries all that is due now, and waits for it. */
  async flush(): Promise<void> {
    await this.#background.settled();
    this.#wake();
    await Promise.all(this.#dispatchers.map((dispatcher) => dispatcher.idle()));
  }

  /** Waits for the attempts in progress. The rest go after the next start, or from another instance. */
  async close(): Promise<void> {
    this.#stop?.();
    await Promise.all([this.#background.settled(), ...this.#dispatchers.map((it) => it.stop())]);
  }

  #wake(): void {
    for (const dispatcher of this.#dispatchers) dispatcher.wake();
  }

  #prune(): Promise<void> {
    const { store, clock } = this.#dependencies;
    return store.atomically((db) => new Deliveries(db).prune(later(clock.now(), -RETENTION_MS)));
  }

  #inBackground(work: Promise<void>): void {
    const { logger } = this.#dependencies;
    void this.#background.add(
      work.catch((err: unknown) => logger.error({ err }, "the outbox failed")),
    );
  }
}

function deliveryView(delivery: Delivery): DeliveryView {
  const { id, ticketId, channel, kind, status, attempts, lastError, createdAt } = delivery;
  return { id, ticketId, channel, kind, status, attempts, lastError, createdAt };
}
