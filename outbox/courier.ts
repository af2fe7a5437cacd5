import type { ChannelName } from "../domain/channels.ts";
import { HOUR_MS, MINUTE_MS } from "../domain/clock.ts";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import type { Delivery } from "../store/outbox.ts";

/** For what is still worth having hours late. */
export const PATIENT_WAITS_MS = [
  2_000,
  10_000,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  6 * HOUR_MS,
];

/** A delivery, with its event and its ticket as that stands now. */
export interface Parcel {
  delivery: Delivery;
  ticket: Ticket;
  event: TicketEvent;
}

export type Receipt = "sent" | { dropped: string };

/** Carries one channel's deliveries. */
export interface Courier {
  channel: ChannelName;
  /** Before each retry. Once they run out, the delivery has failed. */
  waitsMs: number[];
  /** Rejects with `Undelivered`. */
  send(parcel: Parcel): Promise<Receipt>;
  onFailed?(delivery: Delivery, why: string): Promise<void>;
}

/** Its message is stored and shown, so it quotes no address, no secret and nothing the service wrote. */
export class Undelivered extends Error {
  /** Trying again would meet the same answer. */
  readonly final: boolean;
  /** The least to wait before trying again. */
  readonly waitMs: number;

  constructor(message: string, { final = false, waitMs = 0 } = {}) {
    super(message);
    this.name = "Undelivered";
    this.final = final;
    this.waitMs = waitMs;
  }
}
