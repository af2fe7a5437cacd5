import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import {
  type DialectAdapter,
  type Driver,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import Database from "libsql";
import AsyncDatabase from "libsql/promise";

export const IN_MEMORY = ":memory:";

const MAX_CACHED_STATEMENTS = 500;

/** SQLite can roll a schema change back, so a migration that is cut short leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Commits on a thread of libsql's, so that the desk goes on working while the disk syncs. */
class FileDriver extends SqliteDriver {
  readonly #database: Database.Database;

  constructor(database: Database.Database, wrapped: SqliteDatabase) {
    super({ database: wrapped });
    this.#database = database;
  }

  /** libsql's two classes wrap the same native handle. Kysely holds the connection meanwhile. */
  override async commitTransaction(): Promise<void> {
    await AsyncDatabase.prototype.exec.call(this.#database, "commit");
  }
}

export class LibsqlDialect extends SqliteDialect {
  readonly #driver: Driver | undefined;

  /** `onClose` is called once the connection is closed. */
  constructor(path: string, onClose?: () => void) {
    if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    const database = new Database(path);
    const wrapped = connect(database, onClose);
    super({ database: wrapped });
    this.#driver = path === IN_MEMORY ? undefined : new FileDriver(database, wrapped);
  }

  override createDriver(): Driver {
    return this.#driver ?? super.createDriver();
  }

  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

function connect(database: Database.Database, onClose?: () => void): SqliteDatabase {
  // Not WAL: this SQLite predates the fix for a race in it between writing processes.
  database.exec(
    "pragma busy_timeout = 5000; pragma journal_mode = truncate; pragma synchronous = full",
  );
  // Up to 64 MB. A search reads every ticket's row, and takes half the time if they are in memory.
  database.exec("pragma cache_size = -65536");
  const statements = new Map<string, SqliteStatement>();
  return {
    close(): void {
      database.close();
      onClose?.();
    },
    // Tells Kysely when SQLite has rolled back by itself, as on a full disk, so that the cause is
    // reported and nothing more is written. Asking a closed database aborts the process.
    get inTransaction(): boolean {
      return database.open && database.inTransaction;
    },
    prepare(sql: string): SqliteStatement {
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? prepare(database, sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

function prepare(database: Database.Database, sql: string): SqliteStatement {
  // A plain `begin` takes the write lock late, and then fails instead of waiting for it.
  if (sql === "begin") return command(database, "begin immediate");
  if (sql === "commit") return command(database, sql);
  const statement = database.prepare(sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(bindable(parameters)),
    run: (parameters) => statement.run(bindable(parameters)),
    iterate: (parameters) => statement.iterate(bindable(parameters)),
  };
}

/** libsql leaves a prepared statement running if the file was busy, and it then keeps a lock. */
function command(database: Database.Database, sql: string): SqliteStatement {
  return {
    reader: false,
    all: () => [],
    run(): ReturnType<SqliteStatement["run"]> {
      database.exec(sql);
      return { changes: 0, lastInsertRowid: 0 };
    },
    iterate: () => [].values(),
  };
}

/** libsql aborts the whole process on a boolean, and silently cuts text at a NUL. */
function bindable(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    const isText = typeof value === "string" && !value.includes("\0");
    if (!isText && typeof value !== "number" && value !== null) {
      throw new TypeError("The store takes only numbers, null, and text without NUL.");
    }
  }
  return parameters;
}
