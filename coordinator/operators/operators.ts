import { describe } from "../../actions/list.ts";
import { operatorOffer } from "../../actions/view.ts";
import type { QueuePage, QueueQuery } from "../../domain/console.ts";
import { DeskError } from "../../domain/errors.ts";
import { proposalsOf } from "../../domain/events.ts";
import type { MoneyLimit } from "../../domain/money-limit.ts";
import { isRefund, type Offer, type Refund } from "../../domain/offer.ts";
import type {
  HandBack,
  OperatorRefund,
  OperatorTicket,
  RefundQuery,
  RefundView,
  Seen,
  TagChange,
  TextOptions,
  TicketSummary,
} from "../../domain/operator.ts";
import { fold } from "../../domain/ticket.ts";
import { isMessage, messageView, refundView, ticketSummary } from "../../domain/views.ts";
import { readContacts } from "../../store/reports/contacts.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { readViewers, setViewer } from "../../store/viewers.ts";
import { acceptTyped } from "../safe-text.ts";
import { type Briefing, brief } from "../supervisor/briefing.ts";
import type { TurnQueue } from "../turn/queue.ts";
import type { TurnUses } from "../turn/turn.ts";
import { type DraftVerdict, discardDraft, sendDraft } from "./drafts.ts";
import { type HandBackOptions, handBack } from "./hand-back.ts";
import { OperatorActions } from "./operator-actions.ts";
import { decide, OperatorOffers } from "./operator-offers.ts";
import { snooze, tag } from "./organise.ts";
import { owedMessages } from "./owed.ts";
import { issueRefund } from "./refund-by-hand.ts";
import { Reports } from "./reports.ts";
import { resolve } from "./resolve.ts";
import { SavedReplies } from "./saved-replies.ts";
import { requireSeen } from "./seen.ts";
import { assign } from "./take.ts";
import { note, reply } from "./write.ts";

type OperatorsUses = TurnUses & { turns: TurnQueue };

/** What an operator can do. None of it waits for a turn in progress, and only a briefing needs a model. */
export class Operators {
  readonly reports: Reports;
  readonly offers: OperatorOffers;
  readonly actions: OperatorActions;
  readonly savedReplies: SavedReplies;
  readonly #uses: OperatorsUses;

  constructor(uses: OperatorsUses) {
    this.reports = new Reports(uses, uses.runner.backEnd);
    this.offers = new OperatorOffers(uses);
    this.actions = new OperatorActions(uses);
    this.savedReplies = new SavedReplies(uses);
    this.#uses = uses;
  }

  tickets(query: QueueQuery): Promise<QueuePage> {
    return this.reports.queue(query);
  }

  async ticket(ticketId: string): Promise<OperatorTicket> {
    const { store, clock, languages } = this.#uses;
    const { tickets, ledger, db } = store;
    const events = await tickets.events(ticketId);
    if (events.length === 0) throw ticketNotFound();
    const ticket = fold(ticketId, events);
    const offers = await ledger.ofTicket(ticketId);
    return {
      ...ticketSummary(ticket, clock.now()),
      traceId: ticket.traceId,
      customer: (await readContacts(db, [ticketId])).get(ticketId),
      owed: owedMessages(events, languages).length,
      escalation: ticket.escalation && events.findLast((it) => it.type === "escalated")?.escalation,
      messages: events.filter(isMessage).map(messageView),
      refunds: offers.filter(isRefund).map(refundView),
      offers: offers.map(operatorOffer),
      drafts: ticket.drafts.map((draft) => ({
        ...draft,
        offers: proposalsOf(draft).map(describe),
      })),
      events,
    };
  }

  /** With `seen`, this and the other moves are refused if a colleague has acted since that event. */
  take(ticketId: string, operator: string, { seen }: Seen = {}): Promise<TicketSummary> {
    return this.assign(ticketId, operator, operator, { seen });
  }

  assign(
    ticketId: string,
    operator: string,
    to: string,
    { seen }: Seen = {},
  ): Promise<TicketSummary> {
    return this.#change(ticketId, async (log, tx) => {
      await requireSeen(log, tx, { operator, seen });
      await assign(this.#uses, log, tx, { operator, to });
    });
  }

  /** Replying takes the ticket. */
  async reply(
    ticketId: string,
    operator: string,
    written: string,
    options: TextOptions = {},
  ): Promise<TicketSummary> {
    const filesOnly = options.attachments?.length && !written.trim();
    const text = filesOnly ? "" : this.#accept(written, options);
    return this.#change(ticketId, (log, tx) =>
      reply(this.#uses, log, tx, { ...options, operator, text }),
    );
  }

  /** Neither the customer nor an agent sees a note. */
  async note(
    ticketId: string,
    operator: string,
    written: string,
    options: TextOptions = {},
  ): Promise<TicketSummary> {
    const text = this.#accept(written, options);
    return this.#change(ticketId, (log, tx) => note(log, tx, { ...options, operator, text }));
  }

  /** Hands the ticket back to the first agent, who answers what is waiting, on a fresh token budget. */
  release(ticketId: string, operator: string, options: HandBackOptions = {}): Promise<HandBack> {
    return handBack(this.#uses, ticketId, { ...options, operator });
  }

  resolve(ticketId: string, operator: string, { seen }: Seen = {}): Promise<TicketSummary> {
    return this.#change(ticketId, (log, tx) => resolve(this.#uses, log, tx, { operator, seen }));
  }

  tag(ticketId: string, operator: string, change: TagChange): Promise<TicketSummary> {
    return this.#change(ticketId, (log) => tag(log, operator, change));
  }

  /** Null wakes it. */
  snooze(ticketId: string, operator: string, until: string | null): Promise<TicketSummary> {
    return this.#change(ticketId, (log) => snooze(log, operator, until));
  }

  /** Who has the ticket open. */
  async viewers(ticketId: string): Promise<string[]> {
    const { store, clock } = this.#uses;
    return (await readViewers(store.db, [ticketId], clock.now())).get(ticketId) ?? [];
  }

  /** It lapses by itself, unless it is said again. */
  async setViewing(ticketId: string, operator: string, open: boolean): Promise<void> {
    const { store, clock } = this.#uses;
    if (!(await store.tickets.get(ticketId))) throw ticketNotFound();
    await store.atomically((db) => setViewer(db, { ticketId, operator, open }, clock.now()));
  }

  /** Sends a draft as it is, or with the operator's `text` in place of the agents' words. */
  async sendDraft(ticketId: string, verdict: DraftVerdict): Promise<TicketSummary> {
    const text = verdict.text === undefined ? undefined : this.#accept(verdict.text, verdict);
    return this.#change(ticketId, (log, tx) =>
      sendDraft(this.#uses, log, tx, { ...verdict, text }),
    );
  }

  discardDraft(ticketId: string, verdict: DraftVerdict): Promise<TicketSummary> {
    return this.#change(ticketId, (log, tx) => discardDraft(this.#uses, log, tx, verdict));
  }

  /** Has the supervisor look into the ticket. Only operators see the result. */
  briefing(ticketId: string, operator: string, question?: string): Promise<Briefing> {
    return brief(this.#uses, ticketId, { operator, question });
  }

  /** While the agents are paused, every message goes to a person. */
  async setPaused(paused: boolean, operator: string): Promise<void> {
    await this.#uses.store.transact(async (tx) => {
      await tx.values.setPausedBy(paused ? operator : undefined);
      const at = this.#uses.clock.now().toISOString();
      const text = paused ? "Paused the agents." : "Resumed the agents.";
      await tx.audit.add({ at, kind: "pause", actor: operator, text });
    });
    this.#uses.logger.warn(
      { operator },
      paused ? "the agents are paused" : "the agents are resumed",
    );
  }

  pausedBy(): Promise<string | undefined> {
    return this.#uses.store.values.pausedBy();
  }

  async refunds(query: RefundQuery): Promise<{ refunds: RefundView[]; nextCursor?: string }> {
    const { items, nextCursor } = await this.#uses.store.ledger.refunds(query);
    return { refunds: items.map(refundView), nextCursor };
  }

  /** As `offers.approve`, for a refund. It tries the payment before it answers. */
  approve(refundId: string, operator: string, limit?: MoneyLimit): Promise<RefundView> {
    return this.#decideRefund(refundId, { approved: true, operator }, limit);
  }

  reject(refundId: string, operator: string): Promise<RefundView> {
    return this.#decideRefund(refundId, { approved: false, operator });
  }

  /** Refunds an amount of the operator's choosing on one of the ticket's customer's charges. */
  async refund(ticketId: string, request: OperatorRefund, limit?: MoneyLimit): Promise<RefundView> {
    return refundView(requireRefund(await issueRefund(this.#uses, ticketId, request, limit)));
  }

  async #decideRefund(
    refundId: string,
    verdict: { approved: boolean; operator: string },
    limit?: MoneyLimit,
  ): Promise<RefundView> {
    requireRefund(await this.#uses.store.ledger.get(refundId));
    return refundView(requireRefund(await decide(this.#uses, refundId, verdict, limit)));
  }

  #accept(written: string, { secrets }: TextOptions): string {
    return acceptTyped(written, this.#uses.settings.limits.messageChars, secrets);
  }

  #change(
    ticketId: string,
    work: (log: TicketLog, tx: Transaction) => void | Promise<void>,
  ): Promise<TicketSummary> {
    return this.#uses.store.change(ticketId, async (log, tx) => {
      await work(log, tx);
      return ticketSummary(log.ticket, log.now);
    });
  }
}

function requireRefund(offer: Offer | undefined): Refund {
  if (offer && isRefund(offer)) return offer;
  throw new DeskError("refund_not_found", "There is no such refund.");
}
