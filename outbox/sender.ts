import { HOUR_MS, MINUTE_MS } from "../domain/clock.ts";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import type { Delivery } from "../store/deliveries.ts";

/** For what is still worth having hours late. */
export const LONG_RETRY_WAITS_MS = [
  2_000,
  10_000,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  6 * HOUR_MS,
];

/** One try at a delivery, with its event and its ticket as that stands now. */
export interface Attempt {
  delivery: Delivery;
  ticket: Ticket;
  event: TicketEvent;
}

export type SendResult = "sent" | { dropped: string };

/** Sends one channel's deliveries. */
export interface Sender {
  /** Before each retry. Once they run out, the delivery has failed. */
  waitsMs: number[];
  /** The longest that one attempt may take. The default is 45 seconds. */
  attemptMs?: number;
  /** Rejects with `DeliveryError`. */
  send(attempt: Attempt): Promise<SendResult>;
  onFailed?(delivery: Delivery, why: string): Promise<void>;
  /** The customer's own client has the ticket up to event `seq`. */
  onSeen?(ticketId: string, seq: number): Promise<void>;
}

/** Its message is stored and shown, so it quotes no address, no secret and nothing the service wrote. */
export class DeliveryError extends Error {
  /** Trying again would meet the same answer. */
  readonly final: boolean;
  /** The least to wait before trying again. */
  readonly waitMs: number;

  constructor(message: string, { final = false, waitMs = 0 } = {}) {
    super(message);
    this.name = "DeliveryError";
    this.final = final;
    this.waitMs = waitMs;
  }
}
