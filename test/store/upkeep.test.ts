import { readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { forget } from "../../actions/list.ts";
import { DAY_MS } from "../../domain/clock.ts";
import { openDatabase, openStore } from "../../store/store.ts";
import { listTables } from "../../store/upkeep/catalogue.ts";
import { copyStore } from "../../store/upkeep/copy.ts";
import { customersLike, erase, planErasure } from "../../store/upkeep/erasure.ts";
import { findExpired, prune } from "../../store/upkeep/retention.ts";
import { backUp, compact } from "../../store/upkeep/sqlite-file.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { fakeClock, testDesk } from "../support/desk.ts";
import { png } from "../support/files.ts";
import { describePostgres, query } from "../support/postgres.ts";
import { OPENED } from "./events.ts";

const REFUND = "I want a refund for ORD-3300";
const PERSONAL = /zanzibar|dana@home|Wireless Earbuds|GLX3305US/i;
const newFile = () => join(scratchFolder(), "desk.db");

/** A running desk that has paid one refund, and a connection beside it. */
async function setUp(url, options = {}) {
  const desk = await testDesk({ url, ...options });
  const db = await openDatabase(url, "maintain");
  onTestFinished(() => db.destroy());
  const chat = desk.conversation();
  await chat.say("Hello from Zanzibar, write to dana@home.example");
  const { offer } = await chat.say(REFUND);
  await chat.say("yes");
  return { url, desk, db, chat, offer };
}

/** It takes several rows. */
const PHOTO = png({ padding: 100_000 });

async function sendPhoto({ customers }, ticketId, customerId = "cus_demo") {
  const files = [{ name: "photo.png", content: PHOTO }];
  await customers.chat({ customerId }, { message: "Hello", ticketId, files });
}

async function photosOf({ store: { attachments } }, ticketId) {
  const files = await attachments.ofMessage(ticketId, {
    attachments: await attachments.ofTicket(ticketId),
  });
  return files.filter(({ content }) => content.equals(PHOTO));
}

async function everything(db) {
  const rows = [];
  for (const { name } of await listTables(db)) {
    rows.push(await db.selectFrom(name).selectAll().execute());
  }
  return JSON.stringify(rows);
}

function deletionSuite(newDatabase) {
  test("erasure leaves only money records, which still stop a second refund", async () => {
    const { desk, db, offer } = await setUp(await newDatabase());
    await desk.conversation().say("I want a refund for ORD-3301");
    const other = desk.conversation("cus_empty");
    await other.say("Hello");
    expect(await everything(db)).toMatch(PERSONAL);

    const erasure = { tickets: 2, moneyRecords: 1 };
    expect(await planErasure(db, "cus_demo")).toEqual(erasure);
    expect(await erase(db, "cus_demo", forget)).toEqual(erasure);
    expect(await everything(db)).not.toMatch(PERSONAL);
    expect(await other.events("turn_ended")).toHaveLength(1);
    expect(await desk.store.ledger.ofCustomer("cus_demo")).toMatchObject([
      { id: offer.id, status: "succeeded", terms: { amount: 4900 } },
    ]);

    desk.clock.advance(2 * DAY_MS);
    await desk.recover();
    const again = await desk.conversation().say(REFUND);
    expect(again).toMatchObject({ reply: expect.stringMatching(/already/), status: "open" });
    expect(again.offer).toBeUndefined();
    expect(await desk.paid()).toEqual([4900]);
  });

  test("an address, a ticket's id or other capitals lead to the customer's id", async () => {
    const { desk, db, chat } = await setUp(await newDatabase());
    const guest = { ...OPENED, customerId: "guest_1", guest: true };
    const contact = { type: "contact_given", email: "Lee_Ann@home.example" };
    await desk.store.transact((tx) => tx.open("tkt_guest", guest).append(contact));
    const given = [" lee_ann@HOME.example", chat.ticketId, "CUS_DEMO", "ann@home.example", "%"];
    const found = await Promise.all(given.map((it) => customersLike(db, it)));
    expect(found).toEqual([["guest_1"], ["cus_demo"], ["cus_demo"], [], []]);
  });

  test("erasure is refused while money is unfinished", async () => {
    const settings = { refunds: { approvalAbove: { USD: 1 } } };
    const { db, chat } = await setUp(await newDatabase(), { settings });
    const before = await chat.events();
    for (const step of [planErasure, erase]) {
      await expect(step(db, "cus_demo")).rejects.toMatchObject({ code: "unfinished_money" });
    }
    expect(await chat.events()).toEqual(before);
  });

  test("retention takes old resolved tickets, and idle ones only if asked", async () => {
    const { desk, db, chat, offer } = await setUp(await newDatabase());
    const [idle, waiting, recent] = [1, 2, 3].map(() => desk.conversation("cus_empty"));
    for (const it of [idle, recent]) await it.say("Hello");
    await waiting.say("I want to talk to a person");
    await sendPhoto(desk, chat.ticketId);
    await sendPhoto(desk, waiting.ticketId, "cus_empty");
    await desk.files.upload({ customerId: "cus_demo" }, { content: PHOTO });
    await desk.operators.resolve(chat.ticketId, "Ana");
    desk.clock.advance(31 * DAY_MS);
    await desk.operators.resolve(recent.ticketId, "Ana");

    const retention = { days: 30, clock: desk.clock };
    expect(await findExpired(db, retention)).toEqual([chat.ticketId]);
    expect(await prune(db, retention)).toBe(1);
    expect(await everything(db)).not.toMatch(/zanzibar/i);
    for (const table of ["attachments", "attachment_parts"]) {
      const left = await db.selectFrom(table).select("ticket_id").distinct().execute();
      expect(left).toEqual([{ ticket_id: waiting.ticketId }]);
    }
    expect(await photosOf(desk, waiting.ticketId)).toHaveLength(1);
    expect(await prune(db, { ...retention, idle: true })).toBe(1);
    const { items } = await desk.store.tickets.queue({ limit: 9 });
    expect(items.map(({ id }) => id)).toEqual([waiting.ticketId, recent.ticketId]);
    expect(await desk.store.ledger.get(offer.id)).toMatchObject({ status: "succeeded" });
  });

  test("a refund that fails after its ticket is gone opens it anew, for a person", async () => {
    const wrapShop = (shop) => ({ ...shop, findRefund: async () => ({ status: "failed" }) });
    const { desk, db, offer } = await setUp(await newDatabase(), { wrapShop });
    await erase(db, "cus_demo", forget);
    await desk.recheckRefund(offer.id);
    expect(await desk.store.ledger.get(offer.id)).toMatchObject({ status: "failed" });
    const { escalation } = await desk.operators.ticket(
      (await desk.store.ledger.get(offer.id)).ticketId,
    );
    expect(escalation.reason).toBe("offer_failed");
  });
}

describe("upkeep of an SQLite file", () => {
  deletionSuite(newFile);

  test("retention spares a ticket whose customer writes between two of its commits", async () => {
    const { desk, db } = await setUp(newFile());
    const ids = Array.from({ length: 250 }, (_, n) => `old_${n}`);
    const resolved = (id) => (tx) => tx.open(id, OPENED).append({ type: "resolved" });
    await Promise.all(ids.map((id) => desk.store.transact(resolved(id))));
    desk.clock.advance(2 * DAY_MS);
    const last = (await findExpired(db, { days: 1, clock: desk.clock })).at(-1);
    const sleep = () => desk.conversation("cus_demo", { ticketId: last }).say("Hello");
    expect(await prune(db, { days: 1, clock: { ...desk.clock, sleep } })).toBe(249);
    expect(await desk.store.tickets.get(last)).toMatchObject({ resolved: false });
  });

  test("after compaction no erased byte is left in any file", async () => {
    const { url, db } = await setUp(newFile());
    const folder = dirname(url);
    const bytes = () => readdirSync(folder).map((it) => readFileSync(join(folder, it), "latin1"));
    await erase(db, "cus_demo", forget);
    expect(bytes().join()).toMatch(PERSONAL);
    await compact(db);
    expect(bytes().join()).not.toMatch(PERSONAL);
  });

  test("a backup of a live store is whole and private, and overwrites nothing", async () => {
    const { url, db } = await setUp(newFile());
    const target = newFile();
    await backUp(url, target);
    expect(readdirSync(dirname(target))).toEqual(["desk.db"]);
    expect(statSync(target).mode & 0o077).toBe(0);
    const restored = await testDesk({ url: target });
    expect(await everything(restored.store.db)).toBe(await everything(db));
    await expect(backUp(url, target)).rejects.toThrow("exists already");
    await expect(backUp(newFile(), newFile())).rejects.toThrow("no such file");
    await expect(backUp("postgres:///desk", newFile())).rejects.toThrow("pg_dump");
  });

  test("a second desk is refused before it migrates, by any name, until the first closes", async () => {
    const [url, link] = [newFile(), newFile()];
    const open = (path) => openStore({ url: path, clock: fakeClock() });
    const first = await open(url);
    symlinkSync(url, link);
    await first.db.insertInto("kysely_migration").values({ name: "9", timestamp: "9" }).execute();
    for (const path of [url, link])
      await expect(open(path)).rejects.toThrow("another Handoff Desk");
    await first.db.deleteFrom("kysely_migration").where("name", "=", "9").execute();
    await first.close();
    await (await open(url)).close();
  });
});

describePostgres("upkeep of PostgreSQL", (postgres) => {
  deletionSuite(postgres.newDatabase);

  test("a copy has every table, and a desk carries on from it", async () => {
    const { url, desk, db, chat } = await setUp(newFile());
    await sql`create table "own notes" (id integer, text text, score real, photo blob)`.execute(db);
    await sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 1200)
      insert into "own notes" select i, 'ñ😀', 0.1, x'00ff' from n`.execute(db);
    const target = await postgres.newDatabase();
    await expect(copyStore(url, target)).rejects.toThrow("another Handoff Desk");
    await sendPhoto(desk, chat.ticketId);
    const events = await chat.events();
    await desk.store.close();

    const counts = await copyStore(url, target);
    expect(Object.keys(counts)).toEqual((await listTables(db)).map(({ name }) => name));
    expect(counts).toMatchObject({ events: events.length, offers: 1, "own notes": 1200 });
    const moved = await testDesk({ url: target });
    expect(moved.store.guestKey).toBe(desk.store.guestKey);
    const resumed = moved.conversation("cus_demo", { ticketId: chat.ticketId });
    expect(await resumed.events()).toEqual(events);
    expect(await photosOf(moved, chat.ticketId)).toHaveLength(1);
    expect((await resumed.say(REFUND)).offer).toBeUndefined();
    await expect(copyStore(url, target)).rejects.toThrow("holds data");
  });

  test("a copy that does not read back leaves the target empty", async () => {
    const { url, desk } = await setUp(newFile());
    await desk.store.close();
    const target = await postgres.newDatabase();
    await (await openStore({ url: target, clock: fakeClock() })).close();
    await query(target, "alter table offers alter column currency type char(4)");
    await expect(copyStore(url, target)).rejects.toThrow("offers does not read back");
    expect(await query(target, "select from events")).toEqual([]);
  });
});
