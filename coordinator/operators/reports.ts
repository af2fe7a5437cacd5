import { describe } from "../../actions/list.ts";
import { balanceOf } from "../../actions/rules/balance.ts";
import { operatorOffer } from "../../actions/view.ts";
import type {
  Approval,
  ApprovalPage,
  ApprovalQuery,
  CustomerRecords,
  DeskStatus,
  QueuePage,
  QueueQuery,
  WaitingOffer,
  WaitingPage,
} from "../../domain/console.ts";
import { isRefund, type Offer, type Refund } from "../../domain/offer.ts";
import type { Overview } from "../../domain/overview.ts";
import type { Shop } from "../../domain/shop.ts";
import { shopCustomerOf } from "../../domain/ticket.ts";
import { refundView, ticketSummary } from "../../domain/views.ts";
import { dueAt } from "../../store/reports/project.ts";
import { countTickets, findTickets, offersToApprove } from "../../store/reports/queue.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import type { Uses } from "../dependencies.ts";
import { accountOf } from "../guests/account-of.ts";
import { overviewCsv } from "../outcomes/csv.ts";
import { readDays } from "../outcomes/days.ts";
import { overview } from "./overview.ts";

const MESSAGES_READ = 40;
const MESSAGES_QUOTED = 3;
const EARLIER_OFFERS = 10;

type ReportsUses = Uses<"store" | "settings" | "clock" | "router" | "languages">;

/** What an operator can look up across tickets. None of it writes to a log. */
export class Reports {
  readonly #uses: ReportsUses;
  readonly #shop: Pick<Shop, "account">;

  constructor(uses: ReportsUses, shop: Pick<Shop, "account">) {
    this.#shop = shop;
    this.#uses = uses;
  }

  async queue(query: QueueQuery): Promise<QueuePage> {
    const now = this.#uses.clock.now().toISOString();
    const { items, nextCursor } = await findTickets(this.#uses.store.db, query, now);
    const tickets = items.map((ticket) => ({
      ...ticketSummary(ticket),
      overdue: (dueAt(ticket) ?? now) < now,
      drafts: ticket.drafts.length,
    }));
    return { tickets, nextCursor };
  }

  /** `counts.mine` is of the tickets that `operator` has taken. */
  async status(operator?: string): Promise<DeskStatus> {
    const { store, clock } = this.#uses;
    return {
      counts: await countTickets(store.db, clock.now().toISOString(), operator),
      pausedBy: await store.values.pausedBy(),
    };
  }

  /** The ticket's customer as the shop has them now. A guest has none until they give their code. */
  async records(ticketId: string): Promise<CustomerRecords> {
    const { store } = this.#uses;
    const ticket = await store.tickets.get(ticketId);
    if (!ticket) throw ticketNotFound();
    const account = await accountOf(ticket, this.#shop);
    const offers = await store.ledger.ofCustomer(shopCustomerOf(ticket) ?? ticket.customerId);
    const charges = account.charges.map((charge) => ({
      ...charge,
      refundable:
        charge.status === "succeeded" && !charge.disputed && !charge.staffOnly
          ? balanceOf(charge, offers)
          : 0,
    }));
    return { ...account, charges };
  }

  /** Read from the log alone, so that approvals can be reviewed while the shop is down. */
  async waiting(query: ApprovalQuery): Promise<WaitingPage> {
    const { items, nextCursor } = await offersToApprove(this.#uses.store.db, query);
    const waiting = items.map(async (offer): Promise<WaitingOffer> => {
      const { history, ...rest } = await this.#backgroundOf(offer);
      return { offer: operatorOffer(offer), history: history.map(operatorOffer), ...rest };
    });
    return { waiting: await Promise.all(waiting), nextCursor };
  }

  /** The refunds among those that are `waiting`, with a refund's own fields. */
  async approvals(query: ApprovalQuery): Promise<ApprovalPage> {
    const { items, nextCursor } = await offersToApprove(this.#uses.store.db, query, "refund");
    const approvals = items.filter(isRefund).map(async (refund: Refund): Promise<Approval> => {
      const { history, ...rest } = await this.#backgroundOf(refund);
      const { acceptedAt, orderCancelled = false } = refund;
      const { captured, shipping, deliveredAt } = refund.terms;
      const own = { acceptedAt, captured, shipping, deliveredAt, orderCancelled };
      return {
        refund: refundView(refund),
        history: history.filter(isRefund).map(refundView),
        ...own,
        ...rest,
      };
    });
    return { approvals: await Promise.all(approvals), nextCursor };
  }

  /** The last `days` in the shop's time zone, today included. */
  async overview(days: number, topic?: string): Promise<Overview> {
    return overview(this.#uses, await readDays(this.#uses, days), topic);
  }

  async overviewCsv(days: number): Promise<string> {
    const read = await readDays(this.#uses, days);
    return overviewCsv(await overview(this.#uses, read), read, this.#uses.settings.prices);
  }

  async #backgroundOf(
    offer: Offer,
  ): Promise<Pick<WaitingOffer, "request" | "policy"> & { history: Offer[] }> {
    const { tickets, ledger } = this.#uses.store;
    const { approvalAbove, dailyCap, autoPerCustomer } = this.#uses.settings.refunds;
    const { kind, currency } = describe(offer);
    const log = await tickets.latest(
      offer.ticketId,
      ["message_received", "offer_made"],
      MESSAGES_READ,
    );
    const made = log.findIndex((it) => it.type === "offer_made" && it.offer.id === offer.id);
    const request = log
      .slice(0, Math.max(0, made))
      .flatMap((event) => (event.type === "message_received" ? event.text : []));
    const others = (await ledger.ofCustomer(offer.customerId)).filter(
      (other) => other.id !== offer.id && describe(other).kind === kind,
    );
    return {
      request: request.slice(-MESSAGES_QUOTED),
      history: others.slice(0, EARLIER_OFFERS),
      policy: {
        approvalAbove: approvalAbove[currency],
        dailyCap: dailyCap[currency],
        autoPerCustomer,
      },
    };
  }
}
