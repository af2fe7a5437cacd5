import { describe } from "../../actions/list.ts";
import { balanceOf, heldOn } from "../../actions/rules/balance.ts";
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
import { readContacts } from "../../store/reports/contacts.ts";
import { dueAt } from "../../store/reports/project.ts";
import {
  countTickets,
  findTickets,
  offersToApprove,
  offersUnderWay,
} from "../../store/reports/queue.ts";
import { listTags } from "../../store/reports/tags.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { readViewers } from "../../store/viewers.ts";
import type { Uses } from "../dependencies.ts";
import { overviewCsv } from "../outcomes/csv.ts";
import { readDays } from "../outcomes/days.ts";
import { recordsOf } from "./by-hand.ts";
import { Contacts } from "./contacts.ts";
import { overview } from "./overview.ts";

const MESSAGES_READ = 40;
const MESSAGES_QUOTED = 3;
const EARLIER_OFFERS = 10;

type ReportsUses = Uses<"store" | "settings" | "clock" | "router" | "languages" | "logger">;

/** What an operator can look up across tickets. None of it writes to a log. */
export class Reports {
  readonly #uses: ReportsUses;
  readonly #shop: Pick<Shop, "account">;
  readonly #contacts: Contacts;

  constructor(uses: ReportsUses, shop: Pick<Shop, "account">) {
    this.#shop = shop;
    this.#uses = uses;
    this.#contacts = new Contacts(uses, shop);
  }

  async queue(query: QueueQuery): Promise<QueuePage> {
    const { store, clock } = this.#uses;
    const namesPending = await this.#contacts.catchUp();
    const now = clock.now();
    const { items, nextCursor } = await findTickets(store.db, query, now.toISOString());
    const ids = items.map(({ id }) => id);
    const contacts = await readContacts(store.db, ids);
    const viewers = await readViewers(store.db, ids, now);
    const tickets = items.map((ticket) => ({
      ...ticketSummary(ticket, now),
      overdue: Date.parse(dueAt(ticket) ?? "") < now.getTime(),
      drafts: ticket.drafts.length,
      customer: contacts.get(ticket.id),
      viewers: viewers.get(ticket.id) ?? [],
    }));
    return { tickets, nextCursor, ...(namesPending && { namesPending }) };
  }

  /** Those in use, the commonest first. */
  async tags(): Promise<{ tags: string[] }> {
    return { tags: await listTags(this.#uses.store.db) };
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
    const account = await recordsOf(ticket, this.#shop);
    await this.#contacts.refresh(ticketId, account);
    const offers = await store.ledger.ofCustomer(shopCustomerOf(ticket) ?? ticket.customerId);
    const charges = account.charges.map((charge) => ({
      ...charge,
      refundable:
        charge.status === "succeeded" && !charge.disputed && !charge.staffOnly
          ? balanceOf(charge, offers)
          : 0,
      lastRefund: lastRefundOn(charge.id, offers),
    }));
    return { ...account, charges };
  }

  /** Only the names come from the shop, so approvals can be reviewed while it is down. */
  async waiting(query: ApprovalQuery): Promise<WaitingPage> {
    const { db } = this.#uses.store;
    await this.#contacts.catchUp();
    const { items, nextCursor } = await offersToApprove(db, query);
    const waiting = items.map(async (offer): Promise<WaitingOffer> => {
      const { history, ...rest } = await this.#backgroundOf(offer);
      return { offer: operatorOffer(offer), history: history.map(operatorOffer), ...rest };
    });
    const started = await offersUnderWay(db);
    const contacts = await readContacts(
      db,
      started.map(({ ticketId }) => ticketId),
    );
    const underWay = started.map((offer) => ({
      offer: operatorOffer(offer),
      customer: contacts.get(offer.ticketId),
    }));
    return { waiting: await Promise.all(waiting), underWay, nextCursor };
  }

  /** The refunds among those that are `waiting`, with a refund's own fields. */
  async approvals(query: ApprovalQuery): Promise<ApprovalPage> {
    await this.#contacts.catchUp();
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
  ): Promise<Pick<WaitingOffer, "request" | "policy" | "customer"> & { history: Offer[] }> {
    const { tickets, ledger, db } = this.#uses.store;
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
      customer: (await readContacts(db, [offer.ticketId])).get(offer.ticketId),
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

function lastRefundOn(
  chargeId: string,
  offers: Offer[],
): CustomerRecords["charges"][number]["lastRefund"] {
  const last = heldOn(chargeId, offers).find(({ terms }) => terms.amount > 0);
  return (
    last && { amount: last.terms.amount, at: last.acceptedAt ?? last.offeredAt, by: last.decidedBy }
  );
}
