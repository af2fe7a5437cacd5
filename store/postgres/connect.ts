import { unescape as percentDecode } from "node:querystring";
import { CompiledQuery, Kysely, PostgresAdapter, PostgresDialect } from "kysely";
import type { Client, ClientConfig } from "pg";
import { SetupError } from "../../domain/errors.ts";
import type { Db, Tables } from "../tables.ts";

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

/** An instance that freezes inside a transaction holds its locks no longer than this. */
const IDLE_IN_TRANSACTION_MS = 5_000;

export interface PostgresOptions {
  readOnly?: boolean;
  poolSize?: number;
}

export async function connectPostgres(url: string, options: PostgresOptions = {}): Promise<Db> {
  const { default: pg } = await import("pg");
  // Amounts, counts and sums then read as they do on SQLite.
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) {
    types.setTypeParser(type, Number);
  }
  const pool = new pg.Pool({ ...configOf(url), types, max: options.poolSize ?? POOL_SIZE });
  // A lost connection fails its query, and the pool replaces it. Unheard, it would end the process.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  // The locks are built on each statement seeing what was committed before it began.
  const mode = `isolation level read committed ${options.readOnly ? "read only" : ""}`;
  const setUp = CompiledQuery.raw(`set session characteristics as transaction ${mode}`);
  return new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(setUp)),
    }),
  });
}

/** A connection of its own, outside any pool. It is not connected yet. */
export async function newClient(url: string): Promise<Client> {
  const { default: pg } = await import("pg");
  return new pg.Client(configOf(url)).on("error", ignore);
}

export function isPostgres<T>(db: Kysely<T>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

export function withoutPassword(text: string, url: string): string {
  const found = [/^[^:]*:\/\/[^:]*:(.*)@/s.exec(url), /[?&]password=([^&]*)/.exec(url)];
  return found
    .flatMap((match) => (match?.[1] ? [match[1], percentDecode(match[1])] : []))
    .reduce((cleaned, password) => cleaned.replaceAll(password, "***"), text);
}

function configOf(url: string): ClientConfig {
  // The driver would take part of such a password for the host or the database, and quote it.
  if (/^[^:]*:\/\/[^/?#@:]*:[^/?#@]*[/?#][^@=]*@/.test(url)) {
    throw new SetupError("its password holds a /, ? or #. Write them as %2F, %3F and %23.");
  }
  return {
    connectionString: url,
    fallback_application_name: "handoff-desk",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  };
}

function ignore(): void {}
