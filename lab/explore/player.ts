import type { ModelRequest } from "@openai/agents";
import { HOUR_MS } from "../../domain/clock.ts";
import { isRefund } from "../../domain/offer.ts";
import type { Customer } from "../trial/customer.ts";
import type { ModelFault } from "../trial/faulty-model.ts";
import type { Move } from "../trial/moves.ts";
import type { Trial } from "../trial/trial.ts";
import type { Action, History, Step } from "./history.ts";
import { allMoves } from "./menu.ts";

const OPERATOR = "Support";

/** What goes on while the process is down. Any other action finds it started again. */
const NEEDS_NO_DESK = ["wait", "break_shop", "mend_shop", "refund_elsewhere", "restart"];

/** Acts out a history on one trial, which must have been given `fault`. */
export class Player {
  /** The history as it came out: each pick is the move that it made, and unused calls are gone. */
  readonly played: History = [];
  /** The first model call that came after the history's last move. */
  next: { step: number; request: ModelRequest } | undefined;
  readonly #history: History;
  readonly #trial: () => Trial;
  readonly #customers = new Map<string, Customer>();
  readonly #lastSent = new Map<string, [text: string, messageId: string]>();
  readonly #running: Promise<unknown>[] = [];
  #messages = 0;

  constructor(history: History, trial: () => Trial) {
    this.#history = history;
    this.#trial = trial;
  }

  readonly fault: ModelFault = async ({ request }): Promise<Move | undefined> => {
    const step = this.played.length - 1;
    const made = this.played[step]?.model ?? [];
    const call = this.#history[step]?.model[made.length];
    if (!call) {
      this.next ??= { step, request };
      return undefined;
    }
    this.next = undefined;
    const { meanwhile } = call;
    const chosen = typeof call.move === "number" ? pick(allMoves(request), call.move) : call.move;
    made.push({ ...(meanwhile && { meanwhile }), ...(chosen && { move: chosen }) });
    if (meanwhile) {
      const done = this.#start(meanwhile);
      // These may queue behind the very turn that is waiting for this call.
      if (!["say", "resend", "sweep", "restart"].includes(meanwhile.do)) await done;
    }
    return chosen;
  };

  async play(): Promise<void> {
    for (const step of this.#history) await this.#playStep(step);
  }

  async #playStep({ actions }: Step): Promise<void> {
    this.played.push({ actions, model: [] });
    const needsDesk = actions.some((action) => !NEEDS_NO_DESK.includes(action.do));
    if (needsDesk && this.#trial().killed) await this.#trial().restart();
    for (const action of actions) void this.#start(action);
    while (this.#running.length > 0) await Promise.all(this.#running.splice(0));
    // A kill that outlived its step would land elsewhere with each step that shrinking takes out.
    const armed = actions.some((action) => "after" in action);
    if (!armed) this.#trial().kill({ after: Number.POSITIVE_INFINITY });
  }

  /** The step waits for the action, and is where its failure is thrown. */
  #start(action: Action): Promise<unknown> {
    const running = this.#perform(action);
    this.#running.push(running);
    return running.catch(() => {});
  }

  async #perform(action: Action): Promise<unknown> {
    const trial = this.#trial();
    const { do: kind } = action;
    switch (kind) {
      case "say":
        this.#messages += 1;
        this.#lastSent.set(action.who, [action.text, `sent_${this.#messages}`]);
        return this.#send(action.who);
      case "resend":
        return this.#send(action.who);
      case "accept":
      case "decline":
        return this.#customer(action.who)[kind]();
      case "take":
      case "release":
      case "resolve":
        return trial.operate((it) => it[kind](this.#ticketOf(action.who), OPERATOR));
      case "reply":
        return trial.operate((it) => it.reply(this.#ticketOf(action.who), OPERATOR, "One moment."));
      case "approve":
      case "reject":
        return trial.operate((it) => it[kind](this.#customer(action.who).offerId, OPERATOR));
      case "give_up": {
        const verdict = { outcome: "failed", acceptRisk: true, operator: OPERATOR } as const;
        return trial.operate((it) => it.offers.settle(this.#customer(action.who).offerId, verdict));
      }
      case "refund_by_hand":
        return this.#refundByHand(action.who, action.amount);
      case "break_shop":
        return trial.breakShop(action.fault);
      case "mend_shop":
        return trial.mendShop();
      case "refund_elsewhere":
        return trial.refundElsewhere(action.chargeId, action.amount);
      case "wait":
        return trial.wait(action.hours * HOUR_MS);
      case "kill":
        return trial.kill(action);
      case "restart":
        return trial.restart({ killAfter: action.after });
      case "sweep":
        return trial.sweep();
    }
  }

  async #refundByHand(who: string, amount?: number): Promise<void> {
    const trial = this.#trial();
    this.#messages += 1;
    const requestId = `by_hand_${this.#messages}`;
    const offer = await trial.store.ledger.get(this.#customer(who).offerId);
    if (!offer || !isRefund(offer)) return;
    const { chargeId } = offer.terms;
    const request = {
      chargeId,
      amount: amount ?? offer.terms.amount,
      requestId,
      operator: OPERATOR,
    };
    await trial.operate((it) => it.refund(offer.ticketId, request));
  }

  #send(who: string): Promise<unknown> | undefined {
    const message = this.#lastSent.get(who);
    return message && this.#customer(who).say(...message);
  }

  /** An operator sees a new ticket in the queue before its customer has been told its id. */
  #ticketOf(who: string): string {
    const newest = this.#lastSent.has(who) ? this.#trial().requests.at(-1)?.ticketId : undefined;
    return this.#customer(who).ticketId ?? newest ?? "";
  }

  #customer(who: string): Customer {
    const [id = ""] = who.split("/");
    const customer =
      this.#customers.get(who) ?? this.#trial().customer(id, { guest: id.startsWith("guest") });
    this.#customers.set(who, customer);
    return customer;
  }
}

function pick(moves: Move[], index: number): Move | undefined {
  return moves[index % moves.length];
}
