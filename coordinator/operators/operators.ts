import { createHash } from "node:crypto";
import { decideRefund, expireOpenOffer, issueRefund } from "../../actions/offers.ts";
import type { QueuePage, QueueQuery } from "../../domain/console.ts";
import { DeskError } from "../../domain/errors.ts";
import { isRefund, type Offer, type Refund } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { parseRequest } from "../../domain/request.ts";
import { fold, HUMAN } from "../../domain/ticket.ts";
import { isMessage, messageView, refundView, ticketSummary } from "../../domain/views.ts";
import {
  type OperatorRefund,
  type OperatorTicket,
  operatorRefundSchema,
  type RefundQuery,
  type RefundView,
  type TicketSummary,
} from "../../domain/wire.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { announceOnce } from "../messages/news.ts";
import { DESK, send } from "../messages/send.ts";
import { shopFor } from "../offers/shop-answers.ts";
import { firstAgent, languageOf, type Parts } from "../parts.ts";
import { acceptText } from "../safe-text.ts";
import { type Briefing, brief } from "../supervisor/briefing.ts";
import { type DraftVerdict, discardDraft, sendDraft } from "./drafts.ts";
import { Reports } from "./reports.ts";

/** What an operator can do. None of it waits for a turn in progress, or needs a model. */
export class Operators {
  readonly reports: Reports;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.reports = new Reports(parts);
    this.#parts = parts;
  }

  tickets(query: QueueQuery): Promise<QueuePage> {
    return this.reports.queue(query);
  }

  async ticket(ticketId: string): Promise<OperatorTicket> {
    const { tickets, ledger } = this.#parts.store;
    const events = await tickets.events(ticketId);
    if (events.length === 0) throw ticketNotFound();
    const ticket = fold(ticketId, events);
    return {
      ...ticketSummary(ticket),
      traceId: ticket.traceId,
      escalation: ticket.escalation && events.findLast((it) => it.type === "escalated")?.escalation,
      messages: events.filter(isMessage).map(messageView),
      refunds: (await ledger.ofTicket(ticketId)).filter(isRefund).map(refundView),
      drafts: ticket.drafts,
      events,
    };
  }

  /** From this commit on, no agent speaks or acts on the ticket. */
  take(ticketId: string, operator: string): Promise<TicketSummary> {
    return this.#change(ticketId, (log) => this.#take(log, operator));
  }

  /** Replying takes the ticket. */
  async reply(ticketId: string, operator: string, written: string): Promise<TicketSummary> {
    const { text } = acceptText(written, this.#parts.settings.limits.messageChars);
    return this.#change(ticketId, (log) => {
      this.#take(log, operator);
      send(log, [{ role: "operator", author: operator, text }]);
    });
  }

  /** Neither the customer nor an agent sees a note. */
  async note(ticketId: string, operator: string, written: string): Promise<TicketSummary> {
    const { text } = acceptText(written, this.#parts.settings.limits.messageChars);
    return this.#change(ticketId, (log) => log.append({ type: "note_added", operator, text }));
  }

  /** Hands the ticket back to the first agent, with a fresh token budget. */
  release(ticketId: string, operator: string): Promise<TicketSummary> {
    return this.#change(ticketId, (log) => {
      if (log.ticket.owner !== HUMAN || log.ticket.resolved) return;
      log.append({ type: "released", operator, owner: firstAgent(this.#parts) });
      send(log, [{ ...DESK, text: say(languageOf(this.#parts, log.ticket), "handedBack") }]);
    });
  }

  resolve(ticketId: string, operator: string): Promise<TicketSummary> {
    return this.#change(ticketId, (log) => {
      const { resolved, money, unanswered } = log.ticket;
      const [unfinished] = money;
      if (resolved) return;
      if (unfinished) {
        const problem = `Offer ${unfinished.offerId} is ${unfinished.status}, and must end first.`;
        throw new DeskError("unfinished_money", problem);
      }
      if (unanswered.length > 0) {
        const problem = "A message is being answered. Wait for it, or take the ticket first.";
        throw new DeskError("turn_in_progress", problem);
      }
      expireOpenOffer(log, "ticket_moved");
      send(log, [{ ...DESK, text: say(languageOf(this.#parts, log.ticket), "resolved") }]);
      log.append({ type: "resolved", operator });
    });
  }

  /** Sends a draft as it is, or with the operator's `text` in place of the agents' words. */
  async sendDraft(ticketId: string, verdict: DraftVerdict): Promise<TicketSummary> {
    const { messageChars } = this.#parts.settings.limits;
    const text =
      verdict.text === undefined ? undefined : acceptText(verdict.text, messageChars).text;
    return this.#change(ticketId, (log, tx) =>
      sendDraft(this.#parts, log, tx, { ...verdict, text }),
    );
  }

  discardDraft(ticketId: string, verdict: DraftVerdict): Promise<TicketSummary> {
    return this.#change(ticketId, (log, tx) => discardDraft(this.#parts, log, tx, verdict));
  }

  /** Has the supervisor look into the ticket. Only operators see the result. */
  briefing(ticketId: string, operator: string, question?: string): Promise<Briefing> {
    return brief(this.#parts, ticketId, { operator, question });
  }

  /** While the agents are paused, every message goes to a person. */
  async setPaused(paused: boolean, operator: string): Promise<void> {
    await this.#parts.store.transact((tx) => tx.values.setPausedBy(paused ? operator : undefined));
    this.#parts.logger.warn(
      { operator },
      paused ? "the agents are paused" : "the agents are resumed",
    );
  }

  pausedBy(): Promise<string | undefined> {
    return this.#parts.store.values.pausedBy();
  }

  async refunds(query: RefundQuery): Promise<{ refunds: RefundView[]; nextCursor?: string }> {
    const { items, nextCursor } = await this.#parts.store.ledger.refunds(query);
    return { refunds: items.map(refundView), nextCursor };
  }

  /** Tries the payment before it answers. */
  approve(refundId: string, operator: string): Promise<RefundView> {
    return this.#decide(refundId, { approved: true, operator });
  }

  reject(refundId: string, operator: string): Promise<RefundView> {
    return this.#decide(refundId, { approved: false, operator });
  }

  /**
   * Refunds an amount of the operator's choosing on one of the ticket's customer's charges. A
   * resolved ticket may hold no unfinished money, so the operator takes it first.
   */
  async refund(ticketId: string, request: OperatorRefund): Promise<RefundView> {
    const { store } = this.#parts;
    const { chargeId, amount, operator, requestId } = parseRequest(operatorRefundSchema, request);
    const ticket = await store.tickets.get(ticketId);
    if (!ticket) throw ticketNotFound();
    const shop = shopFor(this.#parts, ticketId);
    const charges = ticket.guest ? [] : (await shop.account(ticket.customerId)).charges;
    const charge = charges.find(({ id }) => id === chargeId);
    if (!charge)
      throw new DeskError("not_refundable", "This ticket's customer has no such charge.");

    const hash = createHash("sha256").update(`${ticketId} ${requestId}`).digest("hex");
    const id = `off_${hash.slice(0, 32)}`;
    await store.change(ticketId, async (log, tx) => {
      if (log.ticket.resolved && !(await tx.ledger.get(id))) this.#take(log, operator);
      await issueRefund(log, tx, { id, charge, amount, operator });
    });
    return this.#finish(ticketId, id);
  }

  async #decide(
    refundId: string,
    verdict: { approved: boolean; operator: string },
  ): Promise<RefundView> {
    const { store } = this.#parts;
    const { ticketId } = requireRefund(await store.ledger.get(refundId));
    await store.change(ticketId, (log, tx) => decideRefund(log, tx, refundId, verdict));
    return this.#finish(ticketId, refundId);
  }

  async #finish(ticketId: string, refundId: string): Promise<RefundView> {
    const refund = requireRefund(await this.#parts.settle(ticketId, refundId));
    await announceOnce(this.#parts, refund);
    return refundView(refund);
  }

  #take(log: TicketLog, operator: string): void {
    const { ticket } = log;
    if (ticket.operator === operator && !ticket.resolved) return;
    expireOpenOffer(log, "ticket_moved");
    log.append({ type: "taken", operator });
    const text = say(languageOf(this.#parts, ticket), "operatorJoined", { operator });
    send(log, [{ ...DESK, text }]);
  }

  #change(
    ticketId: string,
    work: (log: TicketLog, tx: Transaction) => void | Promise<void>,
  ): Promise<TicketSummary> {
    return this.#parts.store.change(ticketId, async (log, tx) => {
      await work(log, tx);
      return ticketSummary(log.ticket);
    });
  }
}

function requireRefund(offer: Offer | undefined): Refund {
  if (offer && isRefund(offer)) return offer;
  throw new DeskError("refund_not_found", "There is no such refund.");
}
