import { type Clock, DAY_MS } from "../../domain/clock.ts";
import type { StripeFailure } from "./client.ts";

/**
 * Chooses each refund's idempotency key. Stripe replays a 500 for as long as it keeps the key, so only
 * a new key gets the refund made; yet it may still complete the request that failed. A new key is
 * therefore used at once only if the charge cannot hold the refund twice, and otherwise after a day,
 * when Stripe itself may forget the old one. A restart only makes that wait longer.
 */
export class RefundKeys {
  readonly #clock: Clock;
  readonly #troubled = new Map<string, { renewals: number; failedAt?: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Call it only when a look-up has just found no refund. */
  next(refundId: string, { fitsTwice }: { fitsTwice: boolean }): string {
    let { renewals, failedAt } = this.#troubled.get(refundId) ?? { renewals: 0 };
    if (failedAt !== undefined && (!fitsTwice || this.#now() - failedAt >= DAY_MS)) {
      renewals += 1;
      this.#troubled.set(refundId, { renewals });
    }
    return renewals === 0 ? refundId : `${refundId}:${renewals}`;
  }

  failed(refundId: string, { status, replayed }: StripeFailure): void {
    if (status < 500) return;
    const { renewals, failedAt } = this.#troubled.get(refundId) ?? { renewals: 0 };
    const since = replayed ? (failedAt ?? this.#now()) : this.#now();
    this.#troubled.set(refundId, { renewals, failedAt: since });
  }

  #now(): number {
    return this.#clock.now().getTime();
  }
}
