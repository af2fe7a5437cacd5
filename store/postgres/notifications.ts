import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Client } from "pg";
import type { Db } from "../tables.ts";
import { newClient } from "./connect.ts";

const CHANNEL = "handoff_desk";

/** Tells the other instances that there is something to read. One that is lost only delays them. */
export class Notifications {
  readonly #url: string;
  readonly #onNews: () => void;
  readonly #instance = randomUUID();
  #listener: Client | undefined;

  constructor(url: string, onNews: () => void) {
    this.#url = url;
    this.#onNews = onNews;
  }

  /** Send it after the commit: inside one, NOTIFY makes all commits wait for each other's fsync. */
  async send(db: Db): Promise<void> {
    await sql`select pg_notify(${CHANNEL}, ${this.#instance})`.execute(db);
  }

  /** Listens, unless it is listening already. One call at a time. */
  async listen(): Promise<void> {
    if (this.#listener) return;
    const client = await newClient(this.#url);
    client.on("notification", ({ payload }) => payload === this.#instance || this.#onNews());
    client.on("end", () => {
      if (this.#listener === client) this.#listener = undefined;
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      this.#listener = client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#listener?.end();
  }
}
