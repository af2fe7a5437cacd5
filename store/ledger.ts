import { type SelectQueryBuilder, sql } from "kysely";
import { isRefund, type Offer, type Refund } from "../domain/offer.ts";
import type { RefundQuery } from "../domain/operator.ts";
import { type Page, parseCursor, toPage } from "./page.ts";
import { execute } from "./statement.ts";
import type { Db, Tables } from "./tables.ts";

const LAPSED_AT_ONCE = 200;

type Row = Pick<Tables["offers"], "data">;
type OfferQuery = SelectQueryBuilder<Tables, "offers", Row>;

/** Reads offers across tickets. They are written only by appending to a ticket's log. */
export class Ledger {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async get(id: string): Promise<Offer | undefined> {
    const [row] = await execute<Row>(this.#db, "select data from offers where id = $1", id);
    return row && toOffer(row);
  }

  /** Those that were accepted, latest first. Others can be had for the asking, and so have no bound. */
  async ofCustomer(customerId: string): Promise<Offer[]> {
    const query = `select data from offers
      where customer_id = $1 and status not in ('offered', 'declined', 'expired')
      order by offered_at desc, id desc`;
    return (await execute<Row>(this.#db, query, customerId)).map(toOffer);
  }

  ofTicket(ticketId: string): Promise<Offer[]> {
    return read(this.#offers().where("ticket_id", "=", ticketId).orderBy("offered_at"));
  }

  /** Open offers whose time ran out by `now`: a few at a time, so that a backlog stalls nothing. */
  lapsed(now: string): Promise<Offer[]> {
    const open = this.#offers().where("status", "=", "offered");
    return read(open.where("expires_at", "<=", now).orderBy("offered_at").limit(LAPSED_AT_ONCE));
  }

  /** Failed without the shop's word after it was asked to act, so that it may have done so since. */
  async givenUp(since: string): Promise<Offer[]> {
    const failed = this.#offers().where("status", "=", "failed").where("offered_at", ">", since);
    return (await read(failed)).filter(
      ({ payingAt, cause }) => payingAt && cause !== "shop_refused",
    );
  }

  /** What has been paid, or is being paid, with no operator's approval. */
  async paidUnattended(currency: string, since: string): Promise<number> {
    const query =
      "select sum(amount) as total from offers where currency = $1 and unattended_at > $2";
    const [row] = await execute<{ total: number | string | null }>(
      this.#db,
      query,
      currency,
      since,
    );
    return Number(row?.total ?? 0);
  }

  /** Latest first. */
  async refunds({ status, customerId, cursor, limit }: RefundQuery): Promise<Page<Refund>> {
    let query = this.#offers().where("kind", "=", "refund");
    if (status) query = query.where("status", "=", status);
    if (customerId) query = query.where("customer_id", "=", customerId);
    if (cursor) {
      const [offeredAt, id] = parseCursor(cursor, "time");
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
  return (await query.execute()).map(toOffer);
}

function toOffer({ data }: Row): Offer {
  return JSON.parse(data) as Offer;
}
