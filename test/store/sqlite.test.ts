import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Kysely, sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { groupCommit } from "../../store/group-commit.ts";
import { LibsqlDialect } from "../../store/sqlite.ts";
import { openStore } from "../../store/store.ts";
import { scratchFile, scratchFolder } from "../shop/scratch.ts";
import { fakeClock } from "../support/desk.ts";
import { OPENED } from "./events.ts";
import { storeSuite } from "./store-suite.ts";

function connect(url = join(scratchFolder(), "data", "desk.db")) {
  const db = new Kysely({ dialect: new LibsqlDialect(url) });
  onTestFinished(() => db.destroy());
  const run = async (text) => (await sql.raw(text).execute(db)).rows;
  return { url, db, run };
}

async function withTable() {
  const connection = connect();
  await connection.run("create table notes (text text)");
  const transact = groupCommit(connection.db);
  const write = (text) => transact((trx) => trx.insertInto("notes").values({ text }).execute());
  return { ...connection, write };
}

storeSuite(connect);

describe("SQLite", () => {
  test("syncs fully, through a rollback journal", async () => {
    const { url, run } = connect();
    expect(await run("pragma synchronous")).toEqual([{ synchronous: 2 }]);
    expect(await run("pragma journal_mode")).toEqual([{ journal_mode: "truncate" }]);
    expect(await run("pragma busy_timeout")).toEqual([{ timeout: 5000 }]);

    // Only a connection in truncate mode leaves an empty journal behind it.
    const store = await openStore({ url, clock: fakeClock() });
    await store.transact((tx) => tx.open("a", OPENED));
    expect(readdirSync(dirname(url)).sort()).toEqual([
      "desk.db",
      "desk.db-journal",
      "desk.db-lock",
    ]);
    expect(statSync(`${url}-journal`).size).toBe(0);
    await store.close();
  });

  test("the writes of one tick share one commit", async () => {
    const { url, write } = await withTable();
    // The file's header counts its commits.
    const commits = () => readFileSync(url).readUInt32BE(24);
    const before = commits();
    await Promise.all(["a", "b", "c"].map(write));
    expect(commits()).toBe(before + 1);
  });

  test.each([true, "a\0b", 1n, new Date(0)])(
    "binding %o is an error, not a crash",
    async (value) => {
      await expect(sql`select ${value}`.execute(connect().db)).rejects.toThrow(
        "takes only numbers",
      );
    },
  );

  test("a full disk fails the whole commit by its name, and the next one works", async () => {
    const { run, write } = await withTable();
    await run("pragma max_page_count = 5");
    const results = await Promise.allSettled(["before", "x".repeat(100_000), "after"].map(write));
    const full = { reason: { message: expect.stringContaining("full") } };
    expect(results).toMatchObject([full, full, full]);
    await write("next");
    expect(await run("select text from notes")).toEqual([{ text: "next" }]);
  });

  test.each([
    ["writer", ["begin"]],
    ["reader", ["begin deferred", "select * from notes"]],
  ])("a write that another %s held up keeps no lock", async (_, statements) => {
    const { url, run, write } = await withTable();
    const other = connect(url);
    for (const connection of [run, other.run]) await connection("pragma busy_timeout = 0");
    for (const statement of statements) await other.run(statement);
    await expect(write("lost")).rejects.toThrow("locked");
    await other.run("rollback");

    expect(await run("select text from notes")).toEqual([]);
    await other.run("insert into notes values ('other')");
    await write("next");
    expect(await run("select text from notes")).toHaveLength(2);
  });

  test("a file that is no database is refused by name, and left as it was", async () => {
    const content = "These are somebody's notes.\n".repeat(40);
    const url = scratchFile("notes.txt", content);
    await expect(openStore({ url, clock: fakeClock() })).rejects.toThrow(
      /notes\.txt.*not a database.*DATABASE_URL/,
    );
    expect(readFileSync(url, "utf8")).toBe(content);
  });

  test("a folder is refused", async () => {
    const opening = openStore({ url: scratchFolder(), clock: fakeClock() });
    await expect(opening).rejects.toMatchObject({ code: "invalid_setup" });
  });
});
