import { DeskError } from "../../domain/errors.ts";
import type { Answer } from "../../domain/wire.ts";
import { Pending } from "../../store/pending.ts";
import { type LeasedWork, withLease } from "../leased.ts";
import type { Parts } from "../parts.ts";

export interface MessageKey {
  customerId: string;
  messageId: string;
}

/**
 * The messages that a request is seeing to, from before they are stored until they are answered.
 * Recovery leaves these alone, and no two instances receive one of them at once.
 */
export class Attendance {
  readonly #parts: Parts;
  readonly #requests = new Pending();
  readonly #names = new Set<string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get inFlight(): number {
    return this.#requests.size;
  }

  /** Past `limits.turnsInFlight` it refuses, and `work` is never begun. */
  attend(
    message: MessageKey,
    work: LeasedWork<Answer>,
    answeredElsewhere: () => Promise<Answer | undefined>,
  ): Promise<Answer> {
    const { store, settings } = this.#parts;
    if (this.inFlight >= settings.limits.turnsInFlight) {
      throw new DeskError("overloaded", "The desk is busy. Send this again shortly.");
    }
    const name = nameOf(message);
    this.#names.add(name);
    return this.#requests.add(
      withLease(store, name, work, answeredElsewhere).finally(() => this.#names.delete(name)),
    );
  }

  async isAttended(message: MessageKey): Promise<boolean> {
    const name = nameOf(message);
    return this.#names.has(name) || Boolean(await this.#parts.store.leases?.isHeld(name));
  }

  idle(): Promise<void> {
    return this.#requests.settled();
  }
}

function nameOf({ customerId, messageId }: MessageKey): string {
  return `message ${JSON.stringify([customerId, messageId])}`;
}
