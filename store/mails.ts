import { DAY_MS, later } from "../domain/clock.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

const REMEMBERED_MS = 400 * DAY_MS;

/** How far a mailbox has been read. Its numbers start again whenever `uidValidity` changes. */
export interface MailboxPlace {
  uidValidity: string;
  lastUid: number;
}

/**
 * The mails that the desk has dealt with, each as a keyed hash and a time. They outlive their tickets,
 * so that a mailbox which is read again brings back nothing that was erased.
 */
export class Mails {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async has(id: string): Promise<boolean> {
    return (await execute(this.#db, "select id from mails where id = $1", id)).length > 0;
  }

  async add(id: string, now: Date): Promise<void> {
    await execute(this.#db, "delete from mails where received_at < $1", later(now, -REMEMBERED_MS));
    const query = "insert into mails (id, received_at) values ($1, $2) on conflict do nothing";
    await execute(this.#db, query, id, now.toISOString());
  }

  async place(mailbox: string): Promise<MailboxPlace | undefined> {
    const [row] = await execute<{ uid_validity: string; last_uid: number | string }>(
      this.#db,
      "select uid_validity, last_uid from mailboxes where id = $1",
      mailbox,
    );
    return row && { uidValidity: row.uid_validity, lastUid: Number(row.last_uid) };
  }

  async setPlace(mailbox: string, { uidValidity, lastUid }: MailboxPlace): Promise<void> {
    const query = `insert into mailboxes (id, uid_validity, last_uid) values ($1, $2, $3)
      on conflict (id) do update set uid_validity = excluded.uid_validity, last_uid = excluded.last_uid`;
    await execute(this.#db, query, mailbox, uidValidity, lastUid);
  }
}
