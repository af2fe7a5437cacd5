import type { DeskChange } from "../domain/console.ts";

const GATHER_MS = 250;
const MAX_LISTED = 100;

type Listener = (change: DeskChange) => void;
type SubscribeAll = (listener: (ticketId: string) => void) => () => void;

/** Tells consoles what to read again, a few times a second at most, however busy the desk is. */
export class DeskChanges {
  readonly #subscribeAll: SubscribeAll;
  readonly #listeners = new Set<Listener>();
  readonly #changed = new Set<string>();
  #unsubscribe?: () => void;
  #timer?: NodeJS.Timeout;
  #id = 0;

  constructor(subscribeAll: SubscribeAll) {
    this.#subscribeAll = subscribeAll;
  }

  /** Returns the way to stop. While nobody follows, a commit costs nothing here. */
  follow(listener: Listener): () => void {
    this.#listeners.add(listener);
    this.#unsubscribe ??= this.#subscribeAll((ticketId) => this.announce(ticketId));
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#unsubscribe?.();
      this.#unsubscribe = undefined;
    };
  }

  /** Without a ticket, it is the desk's own status that has changed. */
  announce(ticketId?: string): void {
    if (ticketId) this.#changed.add(ticketId);
    this.#timer ??= setTimeout(() => this.#flush(), GATHER_MS).unref();
  }

  #flush(): void {
    const ticketIds = this.#changed.size > MAX_LISTED ? undefined : [...this.#changed];
    this.#changed.clear();
    this.#timer = undefined;
    this.#id += 1;
    for (const listener of this.#listeners) listener({ id: this.#id, type: "changed", ticketIds });
  }
}
