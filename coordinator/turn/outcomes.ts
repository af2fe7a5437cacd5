import type { Conclusion } from "../../agents/context.ts";
import type { Citation } from "../../domain/articles.ts";
import type { Reference } from "../../domain/reference.ts";
import type { TurnLog } from "./turn-log.ts";

/** Something that the turn has to tell the customer. None of it is said before the exit commits. */
export type Outcome =
  | Conclusion
  | {
      kind: "reply";
      text: string;
      citations: Citation[];
      /** The records that it speaks of. */
      about?: Reference[];
      /** It asks the customer something, so the next message belongs to this agent. */
      asks?: boolean;
      /** It leaves a question unanswered. */
      partial?: boolean;
      /** The supervisor put it together. */
      researched?: boolean;
    }
  | { kind: "report"; offerId: string }
  | {
      kind: "phrase";
      name:
        | "greeting"
        | "mailAnew"
        | "personDeclined"
        | "oneAtATime"
        | `code${"Sent" | "Wrong" | "Expired" | "Limit"}`;
    }
  | { kind: "goodbye" };

/** `by` is the agent that owned the ticket at the time. */
export type Decided<Kind extends Outcome["kind"] = Outcome["kind"]> = Extract<
  Outcome,
  { kind: Kind }
> & { by: string };

/** What a turn has decided so far, in order. */
export class Outcomes {
  readonly #all: Decided[] = [];
  readonly #log: TurnLog;
  readonly #signal: AbortSignal;

  constructor(log: TurnLog, signal: AbortSignal) {
    this.#log = log;
    this.#signal = signal;
  }

  get all(): readonly Decided[] {
    return this.#all;
  }

  /** Throws once the turn has been stopped, so that work left running decides nothing. */
  add(outcome: Outcome): void {
    this.#signal.throwIfAborted();
    this.#all.push({ ...outcome, by: this.#log.ticket.owner });
  }

  of<Kind extends Outcome["kind"]>(kind: Kind): Decided<Kind>[] {
    return this.#all.filter((it): it is Decided & Decided<Kind> => it.kind === kind);
  }

  has(...kinds: Outcome["kind"][]): boolean {
    return this.#all.some(({ kind }) => kinds.includes(kind));
  }
}
