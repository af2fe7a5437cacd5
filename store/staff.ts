import type { Db, Tables } from "./tables.ts";

export type StaffRow = Tables["staff"];

/** Staff accounts and their sessions. */
export class StaffTables {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  all(): Promise<StaffRow[]> {
    return this.#db.selectFrom("staff").selectAll().execute();
  }

  find(column: "id" | "email", value: string): Promise<StaffRow | undefined> {
    return this.#db.selectFrom("staff").selectAll().where(column, "=", value).executeTakeFirst();
  }

  async save(row: StaffRow): Promise<void> {
    await this.#db
      .insertInto("staff")
      .values(row)
      .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
      .execute();
  }

  /** The account of a session that has neither expired nor been ended. */
  ofSession(tokenHash: string, now: string): Promise<StaffRow | undefined> {
    return this.#db
      .selectFrom("staff_sessions")
      .innerJoin("staff", "staff.id", "staff_id")
      .selectAll("staff")
      .where("token_hash", "=", tokenHash)
      .where("expires_at", ">", now)
      .executeTakeFirst();
  }

  /** By account id. */
  async countSessions(now: string): Promise<Map<string, number>> {
    const rows = await this.#db
      .selectFrom("staff_sessions")
      .select(({ fn }) => ["staff_id", fn.countAll().as("count")])
      .where("expires_at", ">", now)
      .groupBy("staff_id")
      .execute();
    return new Map(rows.map((row) => [row.staff_id, Number(row.count)]));
  }

  /** Clears away the expired ones as it goes. */
  async addSession(session: Tables["staff_sessions"], now: string): Promise<void> {
    await this.#db.deleteFrom("staff_sessions").where("expires_at", "<=", now).execute();
    await this.#db.insertInto("staff_sessions").values(session).execute();
  }

  async endSession(tokenHash: string): Promise<void> {
    await this.#db.deleteFrom("staff_sessions").where("token_hash", "=", tokenHash).execute();
  }

  async endSessionsOf(id: string, exceptTokenHash = ""): Promise<void> {
    await this.#db
      .deleteFrom("staff_sessions")
      .where("staff_id", "=", id)
      .where("token_hash", "!=", exceptTokenHash)
      .execute();
  }
}
