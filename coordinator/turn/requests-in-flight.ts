import { DeskError } from "../../domain/errors.ts";
import type { Answer } from "../../domain/wire.ts";
import { Pending } from "../../store/pending.ts";
import type { Uses } from "../dependencies.ts";
import { type LeasedWork, withLease } from "../leased.ts";

export interface MessageKey {
  customerId: string;
  messageId: string;
}

/**
 * The messages that a request is seeing to, from before they are stored until they are answered.
 * Recovery leaves these alone, and no two instances receive one of them at once.
 */
export class RequestsInFlight {
  readonly #uses: Uses<"store" | "settings">;
  readonly #requests = new Pending();
  readonly #names = new Set<string>();

  constructor(uses: Uses<"store" | "settings">) {
    this.#uses = uses;
  }

  get size(): number {
    return this.#requests.size;
  }

  /** Past `limits.turnsInFlight` it refuses, and `work` is never begun. */
  run(
    message: MessageKey,
    work: LeasedWork<Answer>,
    answeredElsewhere: () => Promise<Answer | undefined>,
  ): Promise<Answer> {
    const { store, settings } = this.#uses;
    if (this.size >= settings.limits.turnsInFlight) {
      throw new DeskError("overloaded", "The desk is busy. Send this again shortly.");
    }
    const name = nameOf(message);
    this.#names.add(name);
    return this.#requests.add(
      withLease(store, name, work, answeredElsewhere).finally(() => this.#names.delete(name)),
    );
  }

  async has(message: MessageKey): Promise<boolean> {
    const name = nameOf(message);
    return this.#names.has(name) || Boolean(await this.#uses.store.leases?.isHeld(name));
  }

  idle(): Promise<void> {
    return this.#requests.settled();
  }
}

function nameOf({ customerId, messageId }: MessageKey): string {
  return `message ${JSON.stringify([customerId, messageId])}`;
}
