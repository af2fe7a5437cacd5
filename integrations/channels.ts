import type { ChannelOptions, DeliveryQuery, DeliveryView } from "../domain/channels.ts";
import { DAY_MS, HOUR_MS, later } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import { Dispatcher } from "../outbox/dispatcher.ts";
import type { Host } from "../outbox/host.ts";
import { type Delivery, Outbox } from "../store/outbox.ts";
import { chatwootCourier } from "./chatwoot/courier.ts";
import { readEvent, requireSignature, type SignedRequest } from "./chatwoot/event.ts";
import { Inbox } from "./chatwoot/inbox.ts";
import { emailCourier } from "./email/email.ts";
import { CUSTOMER } from "./plan.ts";
import { webhookCourier } from "./webhook/webhook.ts";

const POLL_MS = 1_000;
const KEPT_MS = 14 * DAY_MS;

/** Chatwoot, e-mail and webhooks. With none of them configured, it does no work at all. */
export class Channels {
  readonly #options: ChannelOptions;
  readonly #host: Host;
  readonly #outbox: Outbox;
  readonly #inbox: Inbox;
  readonly #dispatchers: Dispatcher[];
  readonly #chores = new Set<Promise<void>>();
  #stop?: () => void;

  constructor(options: ChannelOptions, host: Host) {
    const { chatwoot, email, webhook } = options;
    this.#options = options;
    this.#host = host;
    this.#outbox = new Outbox(host.store.db);
    this.#inbox = new Inbox(host);
    this.#dispatchers = [
      chatwoot && chatwootCourier(chatwoot, host),
      email && emailCourier(email, host),
      webhook && webhookCourier(webhook, host),
    ].flatMap((courier) => (courier ? new Dispatcher(host, courier) : []));
  }

  /** Sends what is waiting, and from now on whatever falls due. */
  start(): void {
    if (this.#dispatchers.length === 0) return;
    const unsubscribe = this.#host.store.subscribeAll((_ticketId, events) => {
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

  /** Resolves once the event is on disk, which is the moment to acknowledge it. */
  async receiveChatwoot(request: SignedRequest): Promise<void> {
    const { chatwoot } = this.#options;
    if (!chatwoot) throw new DeskError("not_found", "This desk has no CHATWOOT_URL.");
    requireSignature(request, chatwoot.webhookSecret, this.#host.clock.now());
    const event = readEvent(request.rawBody);
    if (event) await this.#inbox.receive(event);
  }

  /** The customer's client has the ticket up to event `seq`, or all of it, so that is not mailed. */
  seen(ticketId: string, seq = Number.POSITIVE_INFINITY): void {
    if (this.#options.email) this.#inBackground(this.#dropMail(ticketId, seq));
  }

  async deliveries(
    query: DeliveryQuery,
  ): Promise<{ deliveries: DeliveryView[]; nextCursor?: string }> {
    const { items, nextCursor } = await this.#outbox.list(query);
    return { deliveries: items.map(deliveryView), nextCursor };
  }

  /** Sends a failed delivery again. Any other is left as it is. */
  async retry(id: string): Promise<DeliveryView> {
    const { store, clock } = this.#host;
    const delivery = await store.atomically(async (db) => {
      const outbox = new Outbox(db);
      await outbox.revive(id, clock.now().toISOString());
      return outbox.get(id);
    });
    if (!delivery) throw new DeskError("not_found", "There is no such delivery.");
    this.#wake();
    return deliveryView(delivery);
  }

  /** Tries all that is due now, and waits for it. */
  async flush(): Promise<void> {
    await Promise.all(this.#chores);
    this.#wake();
    await Promise.all(this.#dispatchers.map((dispatcher) => dispatcher.idle()));
  }

  /** Waits for the attempts in progress. The rest go after the next start, or from another instance. */
  async close(): Promise<void> {
    this.#stop?.();
    await Promise.all([...this.#chores, ...this.#dispatchers.map((it) => it.stop())]);
  }

  #wake(): void {
    for (const dispatcher of this.#dispatchers) dispatcher.wake();
  }

  async #dropMail(ticketId: string, seq: number): Promise<void> {
    const waiting = await this.#outbox.waiting(ticketId, "email", CUSTOMER);
    const outcome = { status: "dropped", lastError: "The customer saw it in the chat." } as const;
    for (const mail of waiting.filter((it) => it.seq <= seq)) {
      await this.#host.store.atomically((db) => new Outbox(db).record(mail, outcome));
    }
  }

  #prune(): Promise<void> {
    const { store, clock } = this.#host;
    return store.atomically((db) => new Outbox(db).prune(later(clock.now(), -KEPT_MS)));
  }

  #inBackground(work: Promise<void>): void {
    const chore = work
      .catch((err: unknown) => this.#host.logger.error({ err }, "the outbox failed"))
      .finally(() => this.#chores.delete(chore));
    this.#chores.add(chore);
  }
}

function deliveryView(delivery: Delivery): DeliveryView {
  const { id, ticketId, channel, kind, status, attempts, lastError, createdAt } = delivery;
  return { id, ticketId, channel, kind, status, attempts, lastError, createdAt };
}
