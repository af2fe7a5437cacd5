import { createServer } from "node:net";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { LeaseLost } from "../../store/postgres/leases.ts";
import { openStore } from "../../store/store.ts";
import { fakeClock } from "../support/desk.ts";
import { describePostgres, query } from "../support/postgres.ts";
import { note, OPENED } from "./events.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const append = (store, id, text = "x") => store.change(id, (log) => log.append(note(text)));
const OURS = "datname = current_database() and application_name = 'handoff-desk'";

describePostgres("stores that share a database", (postgres) => {
  /** Stores that start, and so migrate, at the same moment. They hold the tickets `a` and `b`. */
  async function setUp(count = 2) {
    const url = await postgres.newDatabase();
    const open = () => openStore({ url, clock: fakeClock() });
    const stores = await Promise.all(Array.from({ length: count }, open));
    onTestFinished(() => Promise.all(stores.map((store) => store.close())));
    for (const id of "ab") await stores[0].transact((tx) => tx.open(id, OPENED));
    return { url, stores };
  }

  /** The seqs that a store hears of a ticket, after its opening. */
  function listen(store, id) {
    const heard = [];
    store.subscribe(id, (events) => heard.push(...events.map((it) => it.seq).filter((n) => n > 1)));
    return heard;
  }

  test("start at the same moment, and agree on the guest key", async () => {
    const { stores } = await setUp(5);
    expect(new Set(stores.map(({ guestKey }) => guestKey)).size).toBe(1);
  });

  test("hear their own and each other's events once, and in order", async () => {
    const { stores } = await setUp();
    const heard = stores.map((store) => listen(store, "a"));
    await Promise.all(Array.from({ length: 40 }, (_, n) => append(stores[n % 2], "a")));
    const all = Array.from({ length: 40 }, (_, n) => n + 2);
    await eventually(() => expect(heard).toEqual([all, all]));
  });

  test("hear of a commit that began before another, and ended after it", async () => {
    const { stores } = await setUp();
    const [one, two] = stores;
    const heard = [];
    two.subscribeAll((id, events) => events.at(-1).seq > 1 && heard.push(id));
    await one.change("a", async (log) => {
      await append(two, "b");
      log.append(note("late"));
    });
    await eventually(() => expect(heard).toEqual(["b", "a"]));
  });

  test("are woken by a notification, with no help from a timer", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const { stores } = await setUp();
    const news = new Promise((resolve) =>
      stores[1].subscribe("a", (events) => events.at(-1).text && resolve(events.at(-1).text)),
    );
    await append(stores[0], "a", "news");
    expect(await news).toBe("news");
  });

  test("miss nothing while their listeners are cut off, and listen again", async () => {
    const { url, stores } = await setUp();
    const heard = listen(stores[1], "a");
    const listeners = `from pg_stat_activity where ${OURS} and query like 'listen%'`;
    expect(await query(url, `select pg_terminate_backend(pid, 9000) ${listeners}`)).toHaveLength(2);
    for (const _ of [2, 3, 4]) await append(stores[0], "a");
    await eventually(() => expect(heard).toEqual([2, 3, 4]));
    await eventually(async () => expect(await query(url, `select ${listeners}`)).toHaveLength(2));
  });

  test("a connection lost inside a transaction fails that write only", async () => {
    const { url, stores } = await setUp(1);
    const write = stores[0].change("a", async (log) => {
      await query(
        url,
        `select pg_terminate_backend(pid, 9000) from pg_stat_activity where ${OURS}`,
      );
      log.append(note("lost"));
    });
    await expect(write).rejects.toThrow();
    await eventually(() => append(stores[0], "a", "kept"));
    expect(await stores[0].tickets.events("a", 1)).toMatchObject([note("kept")]);
  });

  test("one that freezes inside a transaction loses its locks, and its write", async () => {
    const { stores } = await setUp();
    const frozen = stores[0].change("a", async (log) => {
      await append(stores[1], "a", "kept");
      log.append(note("lost"));
    });
    await expect(frozen).rejects.toThrow();
    expect(await stores[1].tickets.events("a", 1)).toMatchObject([note("kept")]);
  });

  test.skipIf(postgres.borrowed)("carry on after the database restarts", async () => {
    const { stores } = await setUp();
    const heard = listen(stores[1], "a");
    await append(stores[0], "a");
    await postgres.restart();
    await eventually(() => append(stores[0], "a"));
    await eventually(() => expect(heard).toEqual([2, 3]));
    await stores[1].ping();
  });

  test("do not deadlock on tickets and money taken in opposite orders", async () => {
    const { stores } = await setUp();
    const pay = (store, id) =>
      store.change(id, async (log, tx) => {
        await tx.lockMoney();
        log.append(note("paid"));
      });
    await Promise.all(
      [..."abababab"].flatMap((id, n) => [pay(stores[0], id), pay(stores[1], "ba"[n % 2])]),
    );
    expect((await stores[0].tickets.get("a")).seq).toBe(9);
  });

  test("a lease has one holder, and one that ran out fences nothing through", async () => {
    const { url, stores } = await setUp();
    const taken = await Promise.all([0, 1, 0, 1].map((n) => stores[n].leases.take("x")));
    expect(taken.filter(Boolean)).toMatchObject([{ inherited: false }]);
    await query(url, "update leases set expires_at = now()");
    const heir = await stores[1].leases.take("x");
    expect(heir.inherited).toBe(true);

    const old = taken.find(Boolean);
    await expect(stores[0].transact((tx) => tx.fence(old))).rejects.toThrow(LeaseLost);
    await old.release();
    await heir.confirm();
    await heir.release();
    expect(await stores[0].leases.take("x")).toMatchObject({ inherited: false });
  });

  test("a lease is renewed while it is held", async () => {
    const { url, stores } = await setUp(1);
    await stores[0].leases.take("x");
    const expiry = async () => (await query(url, "select expires_at from leases"))[0].expires_at;
    const first = await expiry();
    await eventually(async () => expect((await expiry()) > first).toBe(true));
  });

  test("count requests together, and anew in each window", async () => {
    const { url, stores } = await setUp();
    const hits = await Promise.all([0, 1, 0].map((n) => stores[n].hits.add("k", 60_000)));
    expect(hits.map(({ count }) => count).sort()).toEqual([1, 2, 3]);
    await query(url, "update hits set resets_at = now()");
    expect(await stores[1].hits.add("k", 60_000)).toEqual({ count: 1, leftMs: 60_000 });
  });
});

test.each([
  "postgres://desk:hunter2@HOST/desk",
  "postgres://desk:hunter2%40@HOST/desk",
  "postgres://desk@HOST/desk?password=hunter2",
  "postgres://desk:hun/hunter2@HOST/desk",
  "postgres://desk:hunter2@HOST:port/desk",
  "postgres:/desk:hunter2@HOST/desk",
  "mysql://desk:hunter2@HOST/desk",
])("the error for %s does not hold its password", async (pattern) => {
  const server = createServer((socket) => socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const url = pattern.replace("HOST", `127.0.0.1:${server.address().port}`);
  const error = await openStore({ url, clock: fakeClock() }).catch((thrown) => thrown);
  expect(error.code).toBe("invalid_setup");
  expect(inspect(error, { depth: null })).not.toContain("hunter2");
});
