import { offersToFinish, type Ticket } from "../../../domain/ticket.ts";
import { ofType } from "../../checker/log.ts";
import type { Action } from "./actions.ts";
import type { Gate, Waiter } from "./gate.ts";
import type { Cue, Script } from "./script.ts";

/** A replay in progress, as its scheduler sees it. */
export interface Playback {
  script: Script;
  /** The present process's. */
  gate(): Gate;
  perform(action: Action["perform"]): void;
  setTime(at: string | undefined): void;
  /** As replayed so far. */
  ticket(): Ticket | undefined;
  /** The recording stops while the desk is still at work, and so the replay must too. */
  endsMidway: boolean;
  /** Every account that the shop gave. */
  accounts: Cue[];
  missing(what: string): void;
}

/** Lets one thing happen at a time, in the order of the recorded log, until nothing more can. */
export async function playInOrder(playback: Playback): Promise<void> {
  const scheduler = new Scheduler(playback);
  do await playback.gate().quiet();
  while (scheduler.step());
}

class Scheduler {
  readonly #it: Playback;
  readonly #script: Script;
  /** The latest action, and those who were already waiting when it began. */
  #latest: { action: Action; earlier: Waiter[] } | undefined;
  #recoveredAt = -1;

  constructor(playback: Playback) {
    this.#it = playback;
    this.#script = playback.script;
  }

  /** Returns false once there is nothing left to do. */
  step(): boolean {
    const { due, next } = this.#script;
    if (!next && this.#it.endsMidway) return false;
    this.#dropLeftovers();
    if (due) {
      // An answer that came before the action may have been logged after it.
      const cameFirst = ({ at }: Cue): boolean => at < due.at || (at === due.at && due.interrupts);
      return this.#answer(this.#waiters, cameFirst) || this.#act(due);
    }
    return (
      this.#advance(this.#latestActionsOwn()) ||
      this.#advance(this.#waiters) ||
      this.#runOutOfTime() ||
      this.#recover() ||
      this.#improvise() ||
      this.#script.skipToAction()
    );
  }

  get #waiters(): Waiter[] {
    return this.#it.gate().waiters;
  }

  #act(action: Action): true {
    this.#script.takeAction();
    this.#latest = { action, earlier: [...this.#waiters] };
    this.#it.setTime(action.at);
    this.#it.perform(action.perform);
    return true;
  }

  /** Until an action has been written, it goes ahead of the work that it interrupted. */
  #latestActionsOwn(): Waiter[] {
    const latest = this.#latest;
    if (!latest || this.#script.position > latest.action.end) return [];
    return this.#waiters.filter((waiter) => !latest.earlier.includes(waiter));
  }

  #advance(waiters: Waiter[]): boolean {
    const commit = waiters.find(({ kind }) => kind === "commit");
    if (!commit) return this.#answer(waiters);
    this.#it.setTime(this.#script.commitTime);
    commit.resolve();
    return true;
  }

  /** Gives the earliest cue that somebody is waiting for. The shop's come strictly in order. */
  #answer(waiters: Waiter[], mayCome: (cue: Cue) => boolean = () => true): boolean {
    const { cues } = this.#script;
    const sleeper = waiters.find(({ kind }) => kind === "sleep");
    if (sleeper && ofType(cues, "model_called").length > 0) {
      sleeper.resolve();
      return true;
    }
    const [nextOfShop] = ofType(cues, "shop_answered");
    for (const cue of cues.filter(mayCome)) {
      const waiter = waiters.findLast((it) =>
        cue.type === "model_called"
          ? it.kind === "model" && it.agent === cue.agent
          : it.kind === "shop" && it.call === cue.call && cue === nextOfShop,
      );
      if (!waiter) continue;
      this.#script.use(cue);
      this.#it.setTime(cue.at);
      waiter.resolve(cue);
      return true;
    }
    return false;
  }

  /** A turn that was cut short may have left a call hanging. Nobody is there to hear its answer. */
  #dropLeftovers(): void {
    const left = this.#waiters.filter(({ kind }) => kind === "shop" || kind === "sleep");
    const ticket = left.length > 0 ? this.#it.ticket() : undefined;
    if (!ticket || ticket.unanswered.length + offersToFinish(ticket).length > 0) return;
    const own = this.#latestActionsOwn();
    for (const waiter of left) if (!own.includes(waiter)) waiter.reject(new Error("cut short"));
  }

  /** Moves on to the next deadline, if the log shows that the desk waited until one came. */
  #runOutOfTime(): boolean {
    const waitedOut =
      this.#waiters.some(({ kind }) => kind === "abandoned") ||
      ofType(this.#script.restOfTurn, "escalated")[0]?.escalation.reason === "deadline";
    return waitedOut && this.#it.gate().ringNext();
  }

  /** The log goes on where the desk does not, as it does after a crash or in a round of recovery. */
  #recover(): boolean {
    const { next, position } = this.#script;
    if (!next || this.#recoveredAt === position || this.#it.ticket()?.unanswered.length) {
      return false;
    }
    if (this.#waiters.length > 0 && next.type !== "shop_answered") return false;
    this.#recoveredAt = position;
    this.#it.setTime(next.at);
    this.#it.perform((desk) => desk.restart());
    return true;
  }

  /** The desk now asks for something else than it did. It gets the nearest answer, or a failure. */
  #improvise(): boolean {
    const [waiter] = this.#waiters;
    if (!waiter) return false;
    const cue = waiter.kind === "shop" ? this.#nearest(waiter.call) : undefined;
    if (cue) this.#script.use(cue);
    else if (waiter.kind === "shop") this.#it.missing(`the shop's answer to ${waiter.call}`);
    else if (waiter.kind === "model") this.#it.missing(`a model's answer for ${waiter.agent}`);
    else if (waiter.kind === "abandoned") this.#it.missing("the answer to an abandoned model call");
    waiter.resolve(cue);
    return true;
  }

  #nearest(call: string): Cue | undefined {
    const { accounts } = this.#it;
    if (call !== "account") {
      return ofType(this.#script.unusedCues, "shop_answered").find((cue) => cue.call === call);
    }
    return accounts.findLast(({ seq }) => seq <= this.#script.position) ?? accounts[0];
  }
}
