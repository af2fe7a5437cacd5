import { type SelectQueryBuilder, sql } from "kysely";
import { isRefund, type Offer, type Refund } from "../domain/offer.ts";
import type { RefundQuery } from "../domain/wire.ts";
import { type Page, parseCursor, toPage } from "./page.ts";
import type { Db, Tables } from "./tables.ts";

const LAPSED_AT_ONCE = 200;

type OfferQuery = SelectQueryBuilder<Tables, "offers", { data: string }>;

/** Reads offers across tickets. They are written only by appending to a ticket's log. */
export class Ledger {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async get(id: string): Promise<Offer | undefined> {
    const [offer] = await read(this.#offers().where("id", "=", id));
    return offer;
  }

  /** Those that were accepted, latest first. Others can be had for the asking, and so have no bound. */
  ofCustomer(customerId: string): Promise<Offer[]> {
    return read(
      this.#offers()
        .where("customer_id", "=", customerId)
        .where(sql<boolean>`status not in ('offered', 'declined', 'expired')`)
        .orderBy("offered_at", "desc")
        .orderBy("id", "desc"),
    );
  }

  ofTicket(ticketId: string): Promise<Offer[]> {
    return read(this.#offers().where("ticket_id", "=", ticketId).orderBy("offered_at"));
  }

  /** Open offers whose time ran out by `now`: a few at a time, so that a backlog stalls nothing. */
  lapsed(now: string): Promise<Offer[]> {
    const open = this.#offers().where("status", "=", "offered");
    return read(open.where("expires_at", "<=", now).orderBy("offered_at").limit(LAPSED_AT_ONCE));
  }

  /** What has been paid, or is being paid, with no operator's approval. */
  async paidUnattended(currency: string, since: string): Promise<number> {
    const { total } = await this.#db
      .selectFrom("offers")
      .select((query) => query.fn.sum("amount").as("total"))
      .where("currency", "=", currency)
      .where("unattended_at", ">", since)
      .executeTakeFirstOrThrow();
    return Number(total ?? 0);
  }

  /** Latest first. */
  async refunds({ status, customerId, cursor, limit }: RefundQuery): Promise<Page<Refund>> {
    let query = this.#offers().where("kind", "=", "refund");
    if (status) query = query.where("status", "=", status);
    if (customerId) query = query.where("customer_id", "=", customerId);
    if (cursor) {
      const [offeredAt, id] = parseCursor(cursor, /^[\d:.TZ-]+$/);
      query = query.where(sql<boolean>`(offered_at, id) < (${offeredAt}, ${id})`);
    }
    const offers = await read(
      query
        .orderBy("offered_at", "desc")
        .orderBy("id", "desc")
        .limit(limit + 1),
    );
    return toPage(offers.filter(isRefund), limit, (refund) => [refund.offeredAt, refund.id]);
  }

  #offers(): OfferQuery {
    return this.#db.selectFrom("offers").select("data");
  }
}

async function read(query: OfferQuery): Promise<Offer[]> {
  return (await query.execute()).map(({ data }) => JSON.parse(data) as Offer);
}
