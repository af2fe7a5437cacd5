import { balanceOf } from "../../actions/refund/balance.ts";
import type {
  Approval,
  ApprovalPage,
  ApprovalQuery,
  CustomerRecords,
  DeskStatus,
  Overview,
  QueuePage,
  QueueQuery,
} from "../../domain/console.ts";
import { isRefund, type Refund, wasAccepted } from "../../domain/offer.ts";
import { EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { refundView, ticketSummary } from "../../domain/views.ts";
import { dueAt } from "../../store/reports/project.ts";
import { countTickets, findTickets, refundsToApprove } from "../../store/reports/queue.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import type { Parts } from "../parts.ts";
import { overview } from "./overview.ts";

const MESSAGES_READ = 40;
const MESSAGES_QUOTED = 3;
const EARLIER_REFUNDS = 10;

/** What an operator can look up across tickets. None of it writes to a log. */
export class Reports {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async queue(query: QueueQuery): Promise<QueuePage> {
    const now = this.#parts.clock.now().toISOString();
    const { items, nextCursor } = await findTickets(this.#parts.store.db, query, now);
    const tickets = items.map((ticket) => ({
      ...ticketSummary(ticket),
      overdue: (dueAt(ticket) ?? now) < now,
      drafts: ticket.drafts.length,
    }));
    return { tickets, nextCursor };
  }

  /** `counts.mine` is of the tickets that `operator` has taken. */
  async status(operator?: string): Promise<DeskStatus> {
    const { store, clock } = this.#parts;
    return {
      counts: await countTickets(store.db, clock.now().toISOString(), operator),
      pausedBy: await store.values.pausedBy(),
    };
  }

  /** The ticket's customer as the shop has them now. A guest has no records. */
  async records(ticketId: string): Promise<CustomerRecords> {
    const { store, shop } = this.#parts;
    const ticket = await store.tickets.get(ticketId);
    if (!ticket) throw ticketNotFound();
    const account = ticket.guest ? EMPTY_ACCOUNT : await shop.account(ticket.customerId);
    const offers = await store.ledger.ofCustomer(ticket.customerId);
    const charges = account.charges.map((charge) => ({
      ...charge,
      refundable: charge.status === "succeeded" && !charge.disputed ? balanceOf(charge, offers) : 0,
    }));
    return { ...account, charges };
  }

  /** Read from the log alone, so that approvals can be reviewed while the shop is down. */
  async approvals(query: ApprovalQuery): Promise<ApprovalPage> {
    const { items, nextCursor } = await refundsToApprove(this.#parts.store.db, query);
    return { approvals: await Promise.all(items.map((it) => this.#approval(it))), nextCursor };
  }

  overview(days: number): Promise<Overview> {
    return overview(this.#parts, days);
  }

  async #approval(refund: Refund): Promise<Approval> {
    const { tickets, ledger } = this.#parts.store;
    const { approvalAbove, dailyCap, autoPerCustomer } = this.#parts.settings.refunds;
    const { captured, shipping, deliveredAt, currency } = refund.terms;
    const log = await tickets.latest(
      refund.ticketId,
      ["message_received", "offer_made"],
      MESSAGES_READ,
    );
    const made = log.findIndex((it) => it.type === "offer_made" && it.offer.id === refund.id);
    const request = log
      .slice(0, Math.max(0, made))
      .flatMap((event) => (event.type === "message_received" ? event.text : []));
    const others = (await ledger.ofCustomer(refund.customerId))
      .filter(isRefund)
      .filter(({ id, status }) => id !== refund.id && wasAccepted(status));
    return {
      refund: refundView(refund),
      acceptedAt: refund.acceptedAt,
      request: request.slice(-MESSAGES_QUOTED),
      captured,
      shipping,
      deliveredAt,
      orderCancelled: refund.orderCancelled ?? false,
      history: others.slice(0, EARLIER_REFUNDS).map(refundView),
      policy: {
        approvalAbove: approvalAbove[currency],
        dailyCap: dailyCap[currency],
        autoPerCustomer,
      },
    };
  }
}
