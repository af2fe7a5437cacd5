import type { Activity, ChatChunk } from "../../domain/chat-stream.ts";
import type { CustomerTicket, FeedEvent } from "../../domain/wire.ts";
import { type Api, type ApiError, asApiError, unreachable } from "../shared/api.ts";
import { backOff, followFeed, readEvents } from "../shared/feed.ts";
import type { Outgoing, Session } from "./session.ts";
import { withEvent } from "./ticket-state.ts";

const RESEND_AFTER_MS = [400, 1_500];
const CLAIM_AGAIN_MS = 1_500;

export interface ConversationState {
  loading: boolean;
  ticket?: CustomerTicket;
  /** Why the ticket cannot be shown or followed. */
  error?: ApiError;
  reconnecting?: boolean;
  /** The message that is being sent, and those that were typed behind it. */
  outgoing?: Outgoing & { error?: ApiError };
  queued: Outgoing[];
  activity?: Activity;
}

/**
 * One person's chat. The transcript comes only from the ticket and its feed, so a reload, a second
 * tab and a staff reply are all one case. A turn's stream adds the acknowledgement and the progress.
 */
export class Conversation {
  state: ConversationState = { loading: true, queued: [] };
  readonly api: Api;
  readonly #session: Session;
  readonly #onChange: () => void;
  readonly #stopper = new AbortController();
  #ticketId?: string;
  /** Set until the ticket that a link asked for has loaded. Its owner may have yet to sign in. */
  #linked?: string;
  #unfollow?: () => void;

  constructor(session: Session, onChange: () => void, linked?: string) {
    this.api = session.api;
    this.#session = session;
    this.#onChange = onChange;
    this.#linked = linked;
    this.#ticketId = linked ?? session.ticketId.read();
  }

  get mayHaveTickets(): boolean {
    return this.#session.isKnown();
  }

  /** Loads the history, and sends whatever the last page left unsent. */
  async open(): Promise<void> {
    const { signal } = this.#stopper;
    document.addEventListener("visibilitychange", this.#follow, { signal });
    addEventListener("online", this.resend, { signal });
    const error = await this.#show();
    const [outgoing, ...queued] = [this.#session.outgoing.read() ?? []].flat();
    if (!outgoing || error) return;
    this.#set({ queued });
    await this.#deliver(outgoing);
  }

  close(): void {
    this.#stopper.abort();
    this.#unfollow?.();
  }

  send(written: Omit<Outgoing, "messageId" | "after">): void {
    const messageId = `msg_${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
    const { ticket, outgoing, queued } = this.state;
    const message = { ...written, messageId, after: ticket?.messages.length ?? 0 };
    if (!outgoing) return void this.#deliver(message);
    this.#set({ queued: [...queued, message] });
    this.#save();
  }

  readonly resend = (): void => {
    if (!this.state.outgoing?.error) return;
    const { error: _, ...message } = this.state.outgoing;
    void this.#deliver(message);
  };

  /** Drops the message that is being sent, and goes on to the next. */
  discard(): void {
    const [next, ...queued] = this.state.queued;
    this.#set({ outgoing: undefined, queued });
    if (next) void this.#deliver({ ...next, after: this.state.ticket?.messages.length ?? 0 });
    else this.#save();
  }

  /** One at a time, and stopping at the first that fails. */
  async acceptAll(offerIds: string[]): Promise<void> {
    // One that fails must not keep the others from being accepted.
    const failures: unknown[] = [];
    for (const offerId of offerIds) {
      await this.answerOffer(offerId, "accept").catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  async answerOffer(offerId: string, answer: "accept" | "decline"): Promise<void> {
    try {
      await this.api.post(`api/tickets/${this.#ticketId}/offers/${offerId}/${answer}`);
    } finally {
      await this.#catchUp();
    }
  }

  /** Turns to another ticket, or with no id to a new one. Returns the unacknowledged messages. */
  switchTo(ticketId: string | undefined): Outgoing[] {
    const { outgoing, queued } = this.state;
    this.#set({ outgoing: undefined, queued: [] });
    this.#save();
    this.#leave(ticketId);
    void this.#show();
    return outgoing ? [outgoing, ...queued] : [];
  }

  /** Leaves the ticket as it is on the desk. */
  #leave(next?: string): void {
    this.#remember(next);
    this.#set({ ticket: undefined, activity: undefined, error: undefined, reconnecting: false });
    this.#follow();
  }

  async #show(): Promise<ApiError | undefined> {
    const id = this.#ticketId;
    this.#set({ loading: Boolean(id ?? this.#session.wasGuest.read()), error: undefined });
    const error = await this.#claim()
      .then(() => this.#load())
      .then(() => undefined, asApiError);
    if (id === this.#ticketId || !this.#ticketId) this.#set({ loading: false, error });
    return error;
  }

  /** Has the desk give the customer what they began as a guest. */
  async #claim(): Promise<void> {
    const { wasGuest } = this.#session;
    const guestToken = wasGuest.read();
    if (!guestToken) return;
    const { signal } = this.#stopper;
    const error = await this.api
      .post("api/tickets/claim", { guestToken }, signal)
      .then(() => undefined, asApiError);
    if (error?.code === "turn_in_progress")
      return backOff(CLAIM_AGAIN_MS).then(() => this.#claim());
    // A guest's token that has expired has nothing left to give.
    if (error && error.code !== "invalid_request") throw error;
    wasGuest.write(undefined);
  }

  async #deliver(outgoing: Outgoing): Promise<void> {
    this.#set({ outgoing, activity: undefined });
    this.#save();
    const waiting = (): boolean =>
      this.state.outgoing === outgoing && !this.#stopper.signal.aborted;
    for (const delay of [...RESEND_AFTER_MS, undefined]) {
      const error = await this.#stream(outgoing).then(() => undefined, asApiError);
      // Once the message is acknowledged, a broken stream loses nothing: the feed has the answer.
      if (!error || !waiting()) return this.#catchUp();
      if (error.code === "ticket_not_found") this.#leave();
      const mayPass =
        error.code === "ticket_not_found" || (error.transient && error.status !== 429);
      if (!mayPass || !delay) return this.#set({ outgoing: { ...outgoing, error } });
      await backOff(delay);
      if (!waiting()) return;
    }
  }

  async #stream(outgoing: Outgoing): Promise<void> {
    const { text, attachments, messageId, language } = outgoing;
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const body = {
      message: text,
      attachments: attachments?.map(({ id }) => id),
      messageId,
      ticketId: this.#ticketId,
      language,
      timeZone,
    };
    const response = await this.api.open("api/chat/stream", { body, signal: this.#stopper.signal });
    for await (const { data } of readEvents(response)) {
      if (data === "[DONE]") return;
      const chunk: ChatChunk = JSON.parse(data);
      // They may have turned to another conversation since it was sent.
      if (chunk.type === "start" && this.state.outgoing === outgoing) {
        this.#remember(chunk.messageMetadata.ticketId);
        await this.#load();
        if (this.state.outgoing === outgoing) this.discard();
      }
      if (chunk.type === "data-progress") this.#set({ activity: chunk.data });
      if (chunk.type === "data-transfer") this.#set({ activity: { agent: chunk.data.to } });
    }
    unreachable();
  }

  async #load(): Promise<void> {
    const id = this.#ticketId;
    if (!id) return;
    try {
      const ticket = await this.api.get<CustomerTicket>(`api/tickets/${id}`, this.#stopper.signal);
      if (id !== this.#ticketId) return;
      if (id === this.#linked) this.#remember(id);
      if (ticket.lastEventId >= (this.state.ticket?.lastEventId ?? 0)) this.#set({ ticket });
      if (!this.#unfollow) this.#follow();
    } catch (error) {
      if (asApiError(error).code !== "ticket_not_found" || id === this.#linked) throw error;
      if (id === this.#ticketId) this.#leave();
    }
  }

  /** The feed brings the same news, unless it is between connections or a proxy holds it back. */
  #catchUp(): Promise<void> {
    return this.#load().catch(() => undefined);
  }

  /** A browser has six connections to a host for all its tabs, so a hidden tab gives its one up. */
  readonly #follow = (): void => {
    this.#unfollow?.();
    this.#unfollow = undefined;
    const { ticket } = this.state;
    if (!ticket || document.hidden || this.#stopper.signal.aborted) return;
    this.#unfollow = followFeed<FeedEvent>(this.api, `api/tickets/${ticket.id}/events`, {
      after: ticket.lastEventId,
      onEvent: (event) => this.#set({ ticket: withEvent(this.state.ticket ?? ticket, event) }),
      onConnection: (live) => {
        this.#set({ reconnecting: !live, error: undefined });
        if (live && this.state.outgoing?.error?.transient) this.resend();
      },
      onRefused: (error) => {
        this.#unfollow = undefined;
        if (error.code === "ticket_not_found") this.#leave();
        else this.#set({ error, reconnecting: false });
      },
    });
  };

  #save(): void {
    const { outgoing, queued } = this.state;
    const unsent = outgoing && [{ ...outgoing, error: undefined }, ...queued];
    this.#session.outgoing.write(unsent);
  }

  #remember(ticketId: string | undefined): void {
    this.#linked = undefined;
    this.#ticketId = ticketId;
    this.#session.ticketId.write(ticketId);
  }

  #set(changes: Partial<ConversationState>): void {
    this.state = { ...this.state, ...changes };
    this.#onChange();
  }
}
