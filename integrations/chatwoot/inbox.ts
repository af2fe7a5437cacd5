import { DeskError, type ErrorCode } from "../../domain/errors.ts";
import { withSubject } from "../../domain/subject.ts";
import { HUMAN } from "../../domain/ticket.ts";
import type { Caller } from "../../domain/wire.ts";
import { commitMessage } from "../../outbox/commit-message.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { CUSTOMER_LANE } from "../../outbox/plan.ts";
import { ChatwootLinks, type Link } from "../../store/chatwoot-links.ts";
import { Deliveries, NOT_PASSED_ON } from "../../store/deliveries.ts";
import { KeyedQueue } from "../../store/keyed-queue.ts";
import { CHATWOOT, staffName } from "./calls.ts";
import type { ChatwootEvent, Conversation, Written } from "./event.ts";
import { fetchFiles } from "./files.ts";
import { type Claim, keyOf, type Writer, writerOf } from "./identity.ts";
import { messageLimit } from "./message-limit.ts";

type EventOf<T extends ChatwootEvent["type"]> = Extract<ChatwootEvent, { type: T }>;

const UNREADABLE: ErrorCode[] = ["empty_message", "message_too_long"];
const NOT_FINISHED: ErrorCode[] = ["unfinished_money", "turn_in_progress"];

/** Applies Chatwoot's events to tickets. Each step may be repeated, after a crash or a retry. */
export class Inbox {
  readonly #dependencies: Dependencies;
  readonly #url: string;
  readonly #links: ChatwootLinks;
  readonly #conversations = new KeyedQueue();
  readonly #count: (caller: string) => Promise<void>;

  constructor(dependencies: Dependencies, url: string) {
    this.#url = url;
    this.#dependencies = dependencies;
    this.#links = new ChatwootLinks(dependencies.store.db);
    this.#count = messageLimit(dependencies);
  }

  /** Resolves once the event is on disk. A turn that it starts runs on. */
  receive(event: ChatwootEvent, claim: Claim | undefined): Promise<void> {
    const { store, operators } = this.#dependencies;
    if (event.type === "echo") {
      return store.atomically((db) => new Deliveries(db).confirm(event.deliveryId));
    }
    const { conversation } = event;
    return this.#conversations.run(conversation.path, async () => {
      if (event.type === "undelivered") return this.#undelivered(event.deliveryId);
      const links = await this.#links.ofConversation(conversation.path);
      // A conversation that the desk never had is the staff's own business.
      if (links.length === 0 && conversation.status !== "pending") return;
      const writer = await writerOf(conversation, claim, this.#links);
      if (event.type === "auto_reply") {
        // To answer one could start a loop. But a contact form's mail is marked as automatic too.
        if (links.length > 0) return;
        const { ticketId } = await this.#link(conversation, writer.caller);
        await operators.take(ticketId, staffName("Support"));
        return;
      }
      for (const link of links) await this.#followStatus(link, event);
      if (event.type === "customer_wrote") await this.#customerWrote(event, writer);
      if (event.type === "staff_replied") await this.#staffReplied(event, writer, links);
    });
  }

  /** The ticket first, so that after a crash the event's repeat finds the delivery as it was. */
  async #undelivered(deliveryId: string): Promise<void> {
    const { store, handToPerson } = this.#dependencies;
    const delivery = await new Deliveries(store.db).get(deliveryId);
    if (!delivery || delivery.lastError === NOT_PASSED_ON) return;
    const detail = "A reply did not reach the customer. Chatwoot shows the cause beside it.";
    await handToPerson(delivery.ticketId, { reason: "undelivered", detail });
    await store.atomically((db) => new Deliveries(db).bounce(deliveryId));
  }

  /**
   * Events arrive out of order, and a conversation stays pending for a moment after an escalation.
   * So `pending` hands a ticket back only if it is announced, or is dated after another status.
   */
  async #followStatus(link: Link, { type, conversation }: ChatwootEvent): Promise<void> {
    const { operators, store } = this.#dependencies;
    const { ticketId } = link;
    const { status, at } = conversation;
    const announced = type === "status_changed";
    if (at === undefined ? status === "pending" && !announced : at < link.statusAt) return;

    const ticket = await store.tickets.get(ticketId);
    if (ticket && (status !== link.status || (announced && at !== link.statusAt))) {
      if (status === "pending") await operators.release(ticketId, CHATWOOT, { evenIfPaused: true });
      else if (status === "resolved")
        await refusalOf(NOT_FINISHED, operators.resolve(ticketId, CHATWOOT));
      else if (ticket.owner !== HUMAN || ticket.resolved) await operators.take(ticketId, CHATWOOT);
    }
    await this.#update(link, { status, statusAt: at });
  }

  async #customerWrote(
    event: EventOf<"customer_wrote">,
    { caller, changed }: Writer,
  ): Promise<void> {
    const { store, handToPerson, operators } = this.#dependencies;
    const { conversation, id } = event;
    const { path, status } = conversation;
    const messageId = `chatwoot:${path}/${id}`;
    if (await store.tickets.turn(caller.customerId, messageId)) return;
    await this.#count(keyOf(caller));

    const { ticketId, isNew } = await this.#link(conversation, caller);
    if (isNew && status !== "pending") await operators.take(ticketId, CHATWOOT);
    if (changed) {
      const detail =
        "The contact's identifier is not the one that this visitor had before, as after a merge " +
        "of two contacts. The desk has read no record. Check who they are before you share any.";
      await handToPerson(ticketId, { reason: "identity_changed", detail });
    }
    if (await this.#missedQuestion(ticketId)) {
      const detail = "The customer wrote again before the desk's question had reached them.";
      await handToPerson(ticketId, { reason: "undelivered", detail });
    }
    const message = textOf(event, !(await store.tickets.get(ticketId))?.subject);
    const files = await fetchFiles(this.#url, event.attachments);
    const refusal = await refusalOf(
      UNREADABLE,
      commitMessage(this.#dependencies, caller, { message, files, messageId, ticketId }),
    );
    if (refusal) {
      const detail = `Read message ${id} in Chatwoot: the desk could not. ${refusal.message}`;
      await handToPerson(ticketId, { reason: "unreadable_message", detail });
    }
  }

  async #staffReplied(
    event: EventOf<"staff_replied">,
    { caller }: Writer,
    known: Link[],
  ): Promise<void> {
    const { operators } = this.#dependencies;
    const name = staffName(event.name);
    const links = known.length > 0 ? known : [await this.#link(event.conversation, caller)];
    for (const link of links.filter(({ staffMessage }) => staffMessage < event.id)) {
      const reply = operators.reply(link.ticketId, name, event.text, { secrets: "remove" });
      if (await refusalOf(UNREADABLE, reply)) await operators.take(link.ticketId, name);
      await this.#update(link, { staffMessage: event.id });
    }
  }

  /** The link is committed before its ticket, so that no reply is ever made with nowhere to go. */
  async #link(
    { path, session, status, at = 0 }: Conversation,
    caller: Caller,
  ): Promise<Link & { isNew: boolean }> {
    const { store, newId, openTicket } = this.#dependencies;
    const ticketId = newId("tkt");
    const fresh = {
      ticketId,
      conversation: path,
      caller: keyOf(caller),
      session,
      status,
      statusAt: at,
    };
    const link = await store.atomically((db) => new ChatwootLinks(db).getOrCreate(fresh));
    await openTicket(link.ticketId, caller);
    return { ...link, isNew: link.ticketId === ticketId };
  }

  /** A "yes" must not accept an offer that is stuck in the outbox. */
  async #missedQuestion(ticketId: string): Promise<boolean> {
    const { tickets, db } = this.#dependencies.store;
    if (!(await tickets.get(ticketId))?.question) return false;
    const waiting = await new Deliveries(db).waiting(ticketId, "chatwoot", CUSTOMER_LANE);
    return waiting.some(({ lastError }) => lastError !== null);
  }

  #update({ ticketId }: Link, change: Partial<Link>): Promise<void> {
    return this.#dependencies.store.atomically((db) =>
      new ChatwootLinks(db).update(ticketId, change),
    );
  }
}

/** A later mail's subject only repeats the thread's, and would keep a yes from being plain. */
function textOf({ text, subject }: Written, isFirst: boolean): string {
  return (isFirst ? withSubject(subject, text) : text).trim();
}

/** Gives the refusal, if `work` ends in one of these. */
async function refusalOf(
  codes: ErrorCode[],
  work: Promise<unknown>,
): Promise<DeskError | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof DeskError && codes.includes(error.code)) return error;
    throw error;
  }
}
