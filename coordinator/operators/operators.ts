import { describe } from "../../actions/list.ts";
import { operatorOffer } from "../../actions/view.ts";
import type { QueuePage, QueueQuery } from "../../domain/console.ts";
import { DeskError } from "../../domain/errors.ts";
import { proposalsOf } from "../../domain/events.ts";
import { isRefund, type Offer, type Refund } from "../../domain/offer.ts";
import type {
  OperatorRefund,
  OperatorTicket,
  RefundQuery,
  RefundView,
  TicketSummary,
} from "../../domain/operator.ts";
import { say } from "../../domain/phrases.ts";
import type { MoneyLimit } from "../../domain/staff.ts";
import { fold, HUMAN } from "../../domain/ticket.ts";
import { isMessage, messageView, refundView, ticketSummary } from "../../domain/views.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { firstAgent, voiceOf } from "../dependencies.ts";
import { send, tell } from "../messages/send.ts";
import { withdrawOffers } from "../messages/withdraw.ts";
import { acceptText } from "../safe-text.ts";
import { type Briefing, brief } from "../supervisor/briefing.ts";
import type { TurnUses } from "../turn/turn.ts";
import { type DraftVerdict, discardDraft, sendDraft } from "./drafts.ts";
import { decide, issueRefund, OperatorOffers } from "./operator-offers.ts";
import { Reports } from "./reports.ts";
import { take } from "./take.ts";

/** What an operator can do. None of it waits for a turn in progress, and only a briefing needs a model. */
export class Operators {
  readonly reports: Reports;
  readonly offers: OperatorOffers;
  readonly #uses: TurnUses;

  constructor(uses: TurnUses) {
    this.reports = new Reports(uses, uses.runner.backEnd);
    this.offers = new OperatorOffers(uses);
    this.#uses = uses;
  }

  tickets(query: QueueQuery): Promise<QueuePage> {
    return this.reports.queue(query);
  }

  async ticket(ticketId: string): Promise<OperatorTicket> {
    const { tickets, ledger } = this.#uses.store;
    const events = await tickets.events(ticketId);
    if (events.length === 0) throw ticketNotFound();
    const ticket = fold(ticketId, events);
    const offers = await ledger.ofTicket(ticketId);
    return {
      ...ticketSummary(ticket),
      traceId: ticket.traceId,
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

  take(ticketId: string, operator: string): Promise<TicketSummary> {
    return this.#change(ticketId, (log, tx) => take(this.#uses, log, tx, operator));
  }

  /** Replying takes the ticket. */
  async reply(ticketId: string, operator: string, written: string): Promise<TicketSummary> {
    const { text } = acceptText(written, this.#uses.settings.limits.messageChars);
    return this.#change(ticketId, async (log, tx) => {
      await take(this.#uses, log, tx, operator);
      send(log, [{ role: "operator", author: operator, text }]);
    });
  }

  /** Neither the customer nor an agent sees a note. */
  async note(ticketId: string, operator: string, written: string): Promise<TicketSummary> {
    const { text } = acceptText(written, this.#uses.settings.limits.messageChars);
    return this.#change(ticketId, (log) => log.append({ type: "note_added", operator, text }));
  }

  /** Hands the ticket back to the first agent, with a fresh token budget. */
  release(ticketId: string, operator: string): Promise<TicketSummary> {
    return this.#change(ticketId, (log) => {
      if (log.ticket.owner !== HUMAN || log.ticket.resolved) return;
      log.append({ type: "released", operator, owner: firstAgent(this.#uses) });
      const voice = voiceOf(this.#uses, log.ticket);
      tell(log, voice, say(voice.language, "handedBack"));
    });
  }

  resolve(ticketId: string, operator: string): Promise<TicketSummary> {
    return this.#change(ticketId, async (log, tx) => {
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
      const voice = voiceOf(this.#uses, log.ticket);
      tell(log, voice, await withdrawOffers(voice, log, tx), say(voice.language, "resolved"));
      log.append({ type: "resolved", operator });
    });
  }

  /** Sends a draft as it is, or with the operator's `text` in place of the agents' words. */
  async sendDraft(ticketId: string, verdict: DraftVerdict): Promise<TicketSummary> {
    const { messageChars } = this.#uses.settings.limits;
    const text =
      verdict.text === undefined ? undefined : acceptText(verdict.text, messageChars).text;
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

  #change(
    ticketId: string,
    work: (log: TicketLog, tx: Transaction) => void | Promise<void>,
  ): Promise<TicketSummary> {
    return this.#uses.store.change(ticketId, async (log, tx) => {
      await work(log, tx);
      return ticketSummary(log.ticket);
    });
  }
}

function requireRefund(offer: Offer | undefined): Refund {
  if (offer && isRefund(offer)) return offer;
  throw new DeskError("refund_not_found", "There is no such refund.");
}
