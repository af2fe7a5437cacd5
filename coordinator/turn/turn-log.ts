import type { EventBody } from "../../domain/events.ts";
import type { Reference } from "../../domain/reference.ts";
import { apply, type Ticket, withRefs } from "../../domain/ticket.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import type { Uses } from "../dependencies.ts";
import { ClaimLost } from "../interruptions.ts";

type Work<T> = (log: TicketLog, tx: Transaction) => T | Promise<T>;

/** A turn's way to its ticket's log, and its claim on the ticket. */
export class TurnLog {
  readonly #uses: Uses<"store" | "clock" | "newId">;
  readonly #signal: AbortSignal;
  readonly #takeovers: number;
  #ticket: Ticket;
  #noted: (EventBody & { at: string })[] = [];

  constructor(uses: Uses<"store" | "clock" | "newId">, ticket: Ticket, signal: AbortSignal) {
    this.#uses = uses;
    this.#signal = signal;
    this.#takeovers = ticket.takeovers;
    this.#ticket = ticket;
  }

  /** As last committed, with the noted events applied. */
  get ticket(): Ticket {
    return this.#ticket;
  }

  newId(prefix: string): string {
    return this.#uses.newId(prefix);
  }

  /** False if a person has had the ticket since the turn began, even one who gave it back. */
  holds(ticket: Ticket): boolean {
    return ticket.takeovers === this.#takeovers;
  }

  /** Logs something that changes nothing outside. It is written with the turn's next commit. */
  note(body: EventBody): void {
    const event = { ...body, at: this.#uses.clock.now().toISOString() };
    this.#noted.push(event);
    this.#ticket = apply(this.#ticket, { ...event, seq: this.#ticket.seq + 1 });
  }

  /** Marks sources as what the ticket is about, so that they travel with every transfer. */
  establish(refs: Reference[]): void {
    const known = this.#ticket.refs;
    if (withRefs(known, refs).join() !== known.join()) {
      this.note({ type: "references_established", refs });
    }
  }

  /** Commits `work` only if the turn still holds the ticket. */
  act<T>(work: Work<T>): Promise<T> {
    return this.commit((log, tx) => {
      this.#signal.throwIfAborted();
      if (!this.holds(log.ticket)) throw new ClaimLost();
      return work(log, tx);
    });
  }

  /** Commits what has been noted, and then `work`, whoever holds the ticket. */
  commit<T>(work: Work<T>): Promise<T> {
    return this.#uses.store.change(this.#ticket.id, async (log, tx) => {
      const written = this.#noted.length;
      log.append(...this.#noted);
      const result = await work(log, tx);
      this.#noted = this.#noted.slice(written);
      this.#ticket = log.ticket;
      return result;
    });
  }
}
