import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fold } from "../../domain/ticket.ts";
import { Conversations } from "../../store/conversations.ts";
import { followLog } from "../../store/follow.ts";
import { groupCommit } from "../../store/group-commit.ts";
import { openStore } from "../../store/store.ts";
import { fakeClock, NOW } from "../support/desk.ts";
import { png } from "../support/files.ts";
import { changed, note, OPENED, offered, received, sent } from "./events.ts";

/**
 * What the store must do on any database. `newDatabase` makes an empty one for a test, and gives
 * its `url` and a Kysely connection to it, `db`.
 */
export function storeSuite(newDatabase) {
  /** A store that holds one ticket, `a`. */
  async function setUp(options = {}) {
    const { url, db } = await newDatabase();
    const clock = fakeClock();
    const reopen = async () => {
      const opened = await openStore({ url, clock, ...options });
      onTestFinished(() => opened.close());
      return opened;
    };
    const store = await reopen();
    const open = (id, fields = {}) => store.transact((tx) => tx.open(id, { ...OPENED, ...fields }));
    const append = (id, ...events) => store.change(id, (log) => log.append(...events));
    const notes = async (from = store) =>
      (await from.tickets.events("a")).flatMap((event) => event.text ?? []);
    await open("a");
    return { url, store, db, clock, reopen, open, append, notes };
  }

  test("a file reads back whole once a ticket has claimed it, and a lapsed upload goes", async () => {
    const { store, clock } = await setUp();
    const content = png({ padding: 100_000 });
    const file = { id: "att_1", name: "a.png", type: "image/png", bytes: content.length };
    await store.transact(async ({ attachments }) => {
      for (const id of ["att_1", "att_2"])
        await attachments.add({ ...file, id, content }, "me", clock.now());
      expect(await attachments.claim("att_1", "me", "a")).toEqual(file);
      await attachments.dropLapsed(new Date("2027-01-01"));
      expect(await attachments.claim("att_2", "me", "a")).toBeUndefined();
    });
    expect((await store.attachments.read("a", "att_1")).content.equals(content)).toBe(true);
  });

  test("a customer's conversations include a guest's who signed in, with their read marks", async () => {
    const { store, clock, open, append } = await setUp();
    await open("b", { customerId: "guest_1", guest: true });
    await append("a", received(1), sent(2));
    clock.advance(1);
    await append("b", received(1), sent(2));
    await append("b", { type: "signed_in", customerId: "cus_demo" });
    const conversations = new Conversations(store.db);
    for (const message of [2, 1]) await conversations.markRead("a", message);
    expect(await conversations.of({ customerId: "cus_demo" })).toMatchObject([
      { ticket: { id: "b" }, unread: true },
      { ticket: { id: "a" }, unread: false },
    ]);
  });

  describe("writing", () => {
    test("writers at once each see the last one's ticket, and leave no gaps", async () => {
      const { store, notes } = await setUp();
      const count = () => store.change("a", (log) => log.append(note(`${log.ticket.seq}`)));
      await Promise.all([count(), count(), count()]);
      expect(await notes()).toEqual(["1", "2", "3"]);
      expect(await store.tickets.get("a")).toEqual(fold("a", await store.tickets.events("a")));
    });

    test("one that fails halfway leaves nothing, and spares the rest of its commit", async () => {
      const { store, append, notes } = await setUp();
      const heard = [];
      store.subscribe("a", (events) => heard.push(...events.map(({ text }) => text)));
      const [before, halfway, after] = await Promise.allSettled([
        append("a", note("before")),
        append("a", note("lost"), offered("off_1"), changed("off_unknown", "accepted")),
        append("a", note("after")),
      ]);
      expect([before.status, after.status]).toEqual(["fulfilled", "fulfilled"]);
      expect(halfway.reason.message).toContain("off_unknown");
      expect(await notes()).toEqual(["before", "after"]);
      expect(heard).toEqual(["before", "after"]);
      expect(await store.ledger.get("off_1")).toBeUndefined();
    });

    test("a message id that the customer has used undoes both tickets of a transaction", async () => {
      const { store, append, notes } = await setUp();
      await append("a", received(1, "first"));
      const write = store.transact(async (tx) => {
        (await tx.log("a")).append(note("lost"));
        tx.open("b", OPENED).append(received(1));
      });
      await expect(write).rejects.toThrow(/unique/i);
      expect(await notes()).toEqual(["first"]);
      expect(await store.tickets.get("b")).toBeUndefined();
    });

    test("a commit that fails fails every write in it, and the next one works", async () => {
      const { db } = await newDatabase();
      await sql`create table links (id integer primary key,
        next integer references links (id) deferrable initially deferred)`.execute(db);
      const transact = groupCommit(db);
      const link = (id, next) =>
        transact((trx) => trx.insertInto("links").values({ id, next }).execute());
      const results = await Promise.allSettled([link(1, null), link(2, 99)]);
      expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
      await link(3, null);
      expect(await db.selectFrom("links").select("id").execute()).toEqual([{ id: 3 }]);
    });

    test("an unknown ticket is refused", async () => {
      const { append } = await setUp();
      await expect(append("z", note("x"))).rejects.toMatchObject({ code: "ticket_not_found" });
    });

    test("any text in an event comes back as it was", async () => {
      const { append, notes } = await setUp();
      const text = "a\0b '; -- \\ 😀 \ud800";
      await append("a", note(text));
      expect(await notes()).toEqual([text]);
    });

    test("an id with a NUL is refused, not cut short to another id", async () => {
      const { store } = await setUp();
      await expect(store.tickets.get("a\0b")).rejects.toThrow();
    });
  });

  describe("reopening", () => {
    test("finds the writes that were under way at the close, and the same guest key", async () => {
      const { store, append, reopen, notes } = await setUp();
      await Promise.all([append("a", received(1, "kept"), offered("off_1")), store.close()]);
      const again = await reopen();
      expect(await notes(again)).toEqual(["kept"]);
      expect(await again.tickets.unfinished()).toEqual(["a"]);
      expect((await again.ledger.get("off_1")).status).toBe("offered");
      expect(again.guestKey).toBe(store.guestKey);
      expect((await setUp()).store.guestKey).not.toBe(store.guestKey);
    });

    test("a snapshot of another shape is folded again from the log", async () => {
      const { store, db, append } = await setUp();
      await append("a", received(1, "My lamp"));
      const ticket = await store.tickets.get("a");
      await db.updateTable("tickets").set({ shape: 0, state: '{"seq":99}' }).execute();
      expect(await store.tickets.get("a")).toEqual(ticket);
      expect((await store.tickets.queue({ limit: 1 })).items).toEqual([ticket]);
      await append("a", note("x"));
      expect(await store.tickets.get("a")).toMatchObject({ seq: 3, subject: "My lamp" });
    });

    test("a database from a newer version is refused", async () => {
      const { store, db, reopen } = await setUp();
      await store.close();
      const migration = { name: "999-future", timestamp: "2999-01-01T00:00:00.000Z" };
      await db.insertInto("kysely_migration").values(migration).execute();
      await expect(reopen()).rejects.toThrow(/newer version.*Upgrade/);
    });

    test("a migration that fails halfway leaves nothing, and can be run again", async () => {
      const { url, db } = await newDatabase();
      await sql`create table locks (other text)`.execute(db);
      const open = () => openStore({ url, clock: fakeClock() });
      await expect(open()).rejects.toMatchObject({ code: "invalid_setup" });
      await sql`drop table locks`.execute(db);
      const store = await open();
      expect(await store.tickets.unfinished()).toEqual([]);
      await store.close();
    });
  });

  describe("a read-only store", () => {
    test("reads beside a running one, and writes nothing", async () => {
      const { url, store, clock, append, notes } = await setUp();
      const reader = await openStore({ url, clock, readOnly: true });
      onTestFinished(() => reader.close());
      await append("a", note("later"));
      await store.ping();
      await expect(reader.ping()).rejects.toThrow(/read-?only/);
      expect(reader.guestKey).toBe(store.guestKey);
      const write = reader.change("a", (log) => log.append(note("lost")));
      await expect(write).rejects.toThrow(/read-?only/);
      await append("a", note("last"));
      expect(await notes(reader)).toEqual(["later", "last"]);
    });

    test("neither creates nor migrates", async () => {
      const { url, db } = await newDatabase();
      const open = () => openStore({ url, clock: fakeClock(), readOnly: true });
      await expect(open()).rejects.toThrow("holds no desk");
      expect(await db.introspection.getTables({ withInternalKyselyTables: true })).toEqual([]);
      await (await openStore({ url, clock: fakeClock() })).close();
      await db.deleteFrom("kysely_migration").where("name", ">", "004").execute();
      await expect(open()).rejects.toThrow("Cannot open");
      expect(await db.selectFrom("kysely_migration").selectAll().execute()).toHaveLength(3);
    });
  });

  describe("reading", () => {
    async function idsByPage(list) {
      const pages = [];
      let cursor: string | undefined;
      do {
        const page = await list({ limit: 2, cursor });
        pages.push(page.items.map(({ id }) => id).join(""));
        cursor = page.nextCursor;
      } while (cursor);
      return pages;
    }

    test("messages, latest events and turns", async () => {
      const { store, append } = await setUp();
      const ended = { type: "turn_ended", message: 1, messageId: "msg_1", answer: { reply: "Hi" } };
      await append("a", received(1), note("x"), sent(2), ended, received(3), note("y"), note("z"));
      const { tickets } = store;
      expect(await tickets.messages("a", 2, 3)).toMatchObject([{ number: 2 }, { number: 3 }]);
      expect(await tickets.latest("a", ["note_added"], 2)).toMatchObject([note("y"), note("z")]);
      expect((await tickets.turn("cus_demo", "msg_1")).answer).toEqual({ reply: "Hi", offers: [] });
      expect(await tickets.turn("cus_demo", "msg_3")).toEqual({ ticketId: "a", message: 3 });
      expect(await tickets.turn("cus_other", "msg_1")).toBeUndefined();
    });

    test("the queue has the longest wait first, then the latest, and pages through ties", async () => {
      const { store, clock, open, append } = await setUp();
      for (const id of "ecdb") await open(id);
      for (const id of "dc") {
        clock.advance(1);
        await append(id, { type: "taken", operator: "Ana" });
      }
      await open("f", { customerId: "cus_other" });
      const queue = (filter) => idsByPage((page) => store.tickets.queue({ ...page, ...filter }));
      expect(await queue({})).toEqual(["dc", "fa", "be"]);
      expect(await queue({ status: "open", customerId: "cus_demo" })).toEqual(["ab", "e"]);
    });

    test("refunds come latest first, and page through ties", async () => {
      const { store, append } = await setUp();
      await append(
        "a",
        ...[..."rpsq"].map((id) => offered(id)),
        offered("o", { offeredAt: "2026-06-10T10:00:00.001Z", customerId: "cus_other" }),
        offered("t", { terms: { kind: "subscription_cancellation", amount: 0, currency: "USD" } }),
        changed("q", "declined"),
      );
      const refunds = (filter) => idsByPage((page) => store.ledger.refunds({ ...page, ...filter }));
      expect(await refunds({})).toEqual(["os", "rq", "p"]);
      expect(await refunds({ status: "offered", customerId: "cus_demo" })).toEqual(["sr", "p"]);
    });

    test.each(["junk", btoa("1e99 a"), btoa("1 a\0")])(
      "the cursor %j is refused",
      async (cursor) => {
        const { store } = await setUp();
        const invalid = { code: "invalid_request" };
        await expect(store.tickets.queue({ limit: 1, cursor })).rejects.toMatchObject(invalid);
        await expect(store.ledger.refunds({ limit: 1, cursor })).rejects.toMatchObject(invalid);
      },
    );

    test("a backlog of lapsed offers comes in portions", async () => {
      const { store, append } = await setUp();
      await append("a", ...Array.from({ length: 201 }, (_, n) => offered(`off_${n}`)));
      expect(await store.ledger.lapsed(NOW)).toEqual([]);
      expect(await store.ledger.lapsed("2026-06-12T00:00:00.000Z")).toHaveLength(200);
    });

    test("the unattended total leaves out what is approved, failed, old or foreign", async () => {
      const { store, append } = await setUp();
      const since = "2026-06-09T10:00:00.000Z";
      const paid = (id, terms, status, fields) => [
        offered(id, terms),
        changed(id, status, { payingAt: NOW, ...fields }),
      ];
      await append(
        "a",
        ...paid("large", { amount: 2 ** 40 }, "succeeded"),
        ...paid("in-flight", { amount: 1 }, "paying"),
        ...paid("approved", {}, "succeeded", { decidedBy: "Ana" }),
        ...paid("failed", {}, "failed"),
        ...paid("old", {}, "succeeded", { payingAt: since }),
        ...paid("foreign", { currency: "EUR" }, "succeeded"),
      );
      expect(await store.ledger.paidUnattended("USD", since)).toBe(2 ** 40 + 1);
      expect(await store.ledger.paidUnattended("JPY", since)).toBe(0);
    });
  });

  describe("following a log", () => {
    test("gives stored and then live events of one ticket, until it is stopped", async () => {
      const { store, open, append } = await setUp();
      await append("a", note("seen"), note("stored"));
      const heard = [];
      const stop = await followLog(store, "a", 2, ({ text }) => heard.push(text));
      await Promise.all([append("a", note("live")), open("b")]);
      stop();
      await append("a", note("late"));
      expect(heard).toEqual(["stored", "live"]);
    });

    test("neither loses nor repeats what is committed around its read", async () => {
      const { store, append } = await setUp();
      async function events(id, after) {
        await append("a", note("before"));
        const stored = await store.tickets.events(id, after);
        await append("a", note("after"));
        return stored;
      }
      const heard = [];
      await followLog({ ...store, tickets: { events } }, "a", 1, ({ text }) => heard.push(text));
      expect(heard).toEqual(["before", "after"]);
    });

    test("a listener that throws fails neither the write nor the other listeners", async () => {
      const warn = vi.spyOn(process, "emitWarning").mockReturnValue();
      onTestFinished(() => warn.mockRestore());
      const broken = () => {
        throw new Error("socket closed");
      };
      const { store, append } = await setUp({ onCommit: broken });
      const heard = [];
      store.subscribe("a", broken);
      store.subscribe("a", (events) => heard.push(...events));
      await append("a", note("x"));
      expect(heard).toMatchObject([note("x")]);
      expect(warn).toHaveBeenCalledWith(expect.stringContaining("socket closed"));
    });
  });
}
