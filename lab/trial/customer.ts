import type { Relay } from "../../domain/remote.ts";
import type { Answer, Caller } from "../../domain/wire.ts";
import type { Exchange } from "../checker/evidence.ts";
import type { Subject } from "./subject.ts";

/** Does something as a customer, and notes what they saw. */
export type Act = (
  caller: Caller,
  action: Exchange["action"],
  attempt: (customers: Subject["customers"]) => Promise<Answer>,
) => Promise<Answer | undefined>;

/** One customer on one ticket. A method gives undefined if no answer came, and never throws. */
export class Customer {
  readonly caller: Caller;
  readonly answers: Answer[] = [];
  ticketId: string | undefined;
  /** The last offer that they were made. */
  offerId = "";
  readonly #act: Act;
  readonly #newMessageId: () => string;

  constructor(caller: Caller, act: Act, newMessageId: () => string) {
    this.caller = caller;
    this.#act = act;
    this.#newMessageId = newMessageId;
  }

  /** Sending the same `messageId` again is what a client does after a dropped connection. */
  say(text: string, messageId = this.#newMessageId(), relay?: Relay): Promise<Answer | undefined> {
    const request = { message: text, messageId, ticketId: this.ticketId, relay };
    return this.#do({ kind: "message", text, messageId }, (it) => it.chat(this.caller, request));
  }

  accept(offerId = this.offerId): Promise<Answer | undefined> {
    return this.#press("accept", offerId);
  }

  decline(): Promise<Answer | undefined> {
    return this.#press("decline", this.offerId);
  }

  /** All the replies that they have had, as one text. */
  get heard(): string {
    return this.answers.map(({ reply }) => reply).join("\n");
  }

  #press(kind: "accept" | "decline", offerId: string): Promise<Answer | undefined> {
    const { caller, ticketId = "" } = this;
    return this.#do({ kind, offerId }, (it) => it[kind](caller, ticketId, offerId));
  }

  async #do(action: Exchange["action"], attempt: Parameters<Act>[2]): Promise<Answer | undefined> {
    const answer = await this.#act(this.caller, action, attempt);
    if (!answer) return undefined;
    this.answers.push(answer);
    this.ticketId = answer.ticketId;
    this.offerId = answer.offer?.id ?? this.offerId;
    return answer;
  }
}
