import type { EventOf, TicketEvent } from "../../../domain/events.ts";
import { type Action, actionsOf, isNoted } from "./actions.ts";

/** What the model or the shop answered. */
export type Cue = EventOf<"model_called" | "shop_answered">;

/**
 * A recorded log, and how far a replay has got through it. It keeps its place by the events' types
 * alone, so that it can go on to the end when the desk now says something else.
 */
export class Script {
  readonly #events: TicketEvent[];
  readonly #actions: Action[];
  /** Those not yet used, each with the number of turns that had ended or begun again before it. */
  readonly #cues = new Map<Cue, number>();
  #position = 0;
  #turn = 0;

  constructor(ticketId: string, events: TicketEvent[]) {
    this.#events = events;
    this.#actions = actionsOf(ticketId, events);
    let turn = 0;
    for (const event of events) {
      if (event.type === "model_called" || event.type === "shop_answered") {
        this.#cues.set(event, turn);
      }
      turn += Number(cutsTurn(event));
    }
  }

  get position(): number {
    return this.#position;
  }

  get next(): TicketEvent | undefined {
    return this.#events[this.#position];
  }

  /** The action that must happen before the desk may commit anything more. */
  get due(): Action | undefined {
    const [action] = this.#actions;
    return action && action.start <= this.#position ? action : undefined;
  }

  /** What is still to come, up to the end of the turn, whatever actions lie between. */
  get restOfTurn(): TicketEvent[] {
    const end = this.#events.findIndex(
      ({ type }, index) => index >= this.#position && type === "turn_ended",
    );
    return this.#events.slice(this.#position, end < 0 ? undefined : end + 1);
  }

  /** When the next commit was made. A noted event has the earlier time at which it happened. */
  get commitTime(): string | undefined {
    return this.#reachable().find((event) => !isNoted(event))?.at;
  }

  /** The unused cues of this turn, in the order in which they came. */
  get cues(): Cue[] {
    return [...this.#cues].filter(([, turn]) => turn === this.#turn).map(([cue]) => cue);
  }

  get unusedCues(): Cue[] {
    return [...this.#cues.keys()];
  }

  use(cue: Cue): void {
    this.#cues.delete(cue);
  }

  takeAction(): void {
    this.#actions.shift();
  }

  follow(committed: TicketEvent): void {
    this.#position += this.#reachable().findIndex(({ type }) => type === committed.type) + 1;
    this.#turn += Number(cutsTurn(committed));
  }

  /** Gives up on the events before the next action. Returns false if there is none. */
  skipToAction(): boolean {
    const [action] = this.#actions;
    if (action) this.#position = action.start;
    return action !== undefined;
  }

  #reachable(): TicketEvent[] {
    const before = (this.#actions[0]?.start ?? this.#events.length) - this.#position;
    return this.restOfTurn.slice(0, Math.max(0, before));
  }
}

function cutsTurn({ type }: TicketEvent): boolean {
  return type === "turn_ended" || type === "turn_resumed" || type === "turn_retaken";
}
