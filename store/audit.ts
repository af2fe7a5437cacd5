import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { AuditEntry, AuditPage, AuditQuery } from "../domain/audit.ts";
import { formatMoney } from "../domain/money.ts";
import { worthOf } from "../domain/money-limit.ts";
import type { Offer, OfferProgress } from "../domain/offer.ts";
import { parseCursor, toPage } from "./page.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

/** The actor when a caller names none. */
export const A_PROGRAM = "A program";

/** Who did what. Write an entry in the transaction of the deed, and put no customer's words in it. */
export class Audit {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async add(entry: Omit<AuditEntry, "id">): Promise<void> {
    const query = `insert into audit (id, position, kind, data)
      values ($1, (select coalesce(max(position), 0) + 1 from audit), $2, $3)`;
    await execute(this.#db, query, randomUUID(), entry.kind, JSON.stringify(entry));
  }

  /** Records a change to an offer if it is an operator's, whichever route or program they used. */
  async addDecision(offer: Offer, change: Partial<OfferProgress>, at: string): Promise<void> {
    const actor = change.settledBy ?? change.decidedBy;
    if (actor === undefined) return;
    const { id: offerId, ticketId, terms } = offer;
    const { currency } = terms;
    const amount = worthOf(terms);
    const worth = amount > 0 ? ` of ${formatMoney(amount, currency)}` : "";
    const text = `${verbOf(offer, change)} the ${terms.kind.replaceAll("_", " ")}${worth}.`;
    await this.add({ at, kind: "money", actor, text, ticketId, offerId, amount, currency });
  }

  /** The latest first. */
  async list({ kind, cursor, limit }: AuditQuery): Promise<AuditPage> {
    let query = this.#db.selectFrom("audit").selectAll();
    if (kind) query = query.where("kind", "=", kind);
    if (cursor) {
      const [position, id] = parseCursor(cursor, "rank");
      query = query.where(sql<boolean>`(position, id) < (cast(${position} as bigint), ${id})`);
    }
    const rows = await query
      .orderBy("position", "desc")
      .orderBy("id", "desc")
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = toPage(rows, limit, (row) => [String(row.position), row.id]);
    return { entries: items.map(({ id, data }) => ({ id, ...JSON.parse(data) })), nextCursor };
  }
}

/** `before` is the offer without the change. */
function verbOf(before: Offer, { status, settledBy }: Partial<OfferProgress>): string {
  if (settledBy !== undefined) return status === "failed" ? "Gave up" : "Marked as done";
  if (status === "rejected") return "Rejected";
  return before.status === "awaiting_approval" ? "Approved" : "Issued";
}
