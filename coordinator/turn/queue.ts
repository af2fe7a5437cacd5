import type { Answer } from "../../domain/wire.ts";
import { KeyedQueue } from "../../store/keyed-queue.ts";
import type { Store } from "../../store/store.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { ifLeaseFree, type LeasedWork, withLease } from "../leased.ts";
import { type Opening, readOpening } from "./opening.ts";
import type { ReceivedTurn } from "./receive.ts";
import { takeTurn } from "./take-turn.ts";
import type { Turn, TurnUses } from "./turn.ts";

/** Takes each ticket's turns in order and one at a time, here and on any other instance. */
export class TurnQueue {
  readonly #uses: TurnUses;
  readonly #tickets = new KeyedQueue();

  constructor(uses: TurnUses) {
    this.#uses = uses;
  }

  /** Takes the turns up to this one. Returns its answer, unless an earlier caller took it. */
  answer(
    { ticketId, message, opening }: ReceivedTurn,
    answeredElsewhere: () => Promise<Answer | undefined>,
    report?: Turn["report"],
  ): Promise<Answer | undefined> {
    const current = this.isBusy(ticketId) ? undefined : opening;
    const work: LeasedWork<Answer | undefined> = async (store, lease) => {
      if (lease?.inherited) await countResume(store, ticketId, message);
      return this.#takeUpTo(store, ticketId, message, report, current);
    };
    return this.#tickets.run(ticketId, () =>
      withLease(this.#uses.store, leaseOf(ticketId), work, answeredElsewhere),
    );
  }

  /** Takes the turns that a crash cut short, up to the one for message `last`. */
  resume(ticketId: string, last: number): Promise<void> {
    return this.between(ticketId, async (store) => {
      await countResume(store, ticketId, last);
      await this.#takeUpTo(store, ticketId, last);
    });
  }

  /** Does `work` behind this instance's turns. If another instance has the ticket, it is not done. */
  async between(ticketId: string, work: LeasedWork<void>): Promise<void> {
    await this.#tickets.run(ticketId, () => ifLeaseFree(this.#uses.store, leaseOf(ticketId), work));
  }

  isBusy(ticketId: string): boolean {
    return this.#tickets.isBusy(ticketId);
  }

  idle(): Promise<void> {
    return this.#tickets.idle();
  }

  async #takeUpTo(
    store: Store,
    ticketId: string,
    last: number,
    report?: Turn["report"],
    current?: Opening,
  ): Promise<Answer | undefined> {
    for (let opening = current; ; opening = undefined) {
      const ticket = opening?.ticket ?? (await store.tickets.get(ticketId));
      if (!ticket) throw ticketNotFound();
      const [next] = ticket.unanswered;
      if (next === undefined || next > last) return undefined;
      opening ??= await readOpening(store, ticket);
      const uses = { ...this.#uses, store };
      const answer = await takeTurn(uses, opening, next === last ? report : undefined);
      if (answer && next === last) return answer;
    }
  }
}

function leaseOf(ticketId: string): string {
  return `ticket ${ticketId}`;
}

/** Logs that the next turn was cut short, unless it is for a message after `last`. */
function countResume(store: Store, ticketId: string, last: number): Promise<void> {
  return store.change(ticketId, (log) => {
    const [message] = log.ticket.unanswered;
    if (message !== undefined && message <= last) log.append({ type: "turn_resumed", message });
  });
}
