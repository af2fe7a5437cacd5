import { once } from "node:events";
import express from "express";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../domain/clock.ts";
import { perMinute } from "../../server/rate-limits.ts";
import { testDesk } from "../support/desk.ts";
import { heldModel } from "../support/http.ts";
import { describePostgres, query } from "../support/postgres.ts";

const REFUND = "I want a refund for ORD-3300";
const CALLER = { customerId: "cus_demo" };

/** Holds the shop's first `call` until `release`, and counts the refunds that are asked for. */
function heldShop(call) {
  const held = { refunds: 0 };
  const released = new Promise((release) => Object.assign(held, { release }));
  held.asked = new Promise((asked) => {
    held.wrapShop = (shop) => {
      const counted = {
        ...shop,
        refund(write) {
          held.refunds += 1;
          return shop.refund(write);
        },
      };
      const hold = async (argument) => {
        asked();
        await released;
        return counted[call](argument);
      };
      return { ...counted, [call]: hold };
    };
  });
  return held;
}

/** Resolves once the desk has asked in vain for a lease of this kind. */
function turnedAway({ store: { leases } }, kind) {
  const take = leases.take.bind(leases);
  return new Promise((resolve) => {
    leases.take = async (name) => {
      const lease = await take(name);
      if (!lease && name.startsWith(kind)) resolve();
      return lease;
    };
  });
}

describePostgres("two instances", (postgres) => {
  async function setUp(first = {}, second = {}) {
    const url = await postgres.newDatabase();
    const [one, two] = await Promise.all([first, second].map((it) => testDesk({ url, ...it })));
    const count = async (type) =>
      (await query(url, "select from events where type = $1", [type])).length;
    const ticketId = async () => (await query(url, "select id from tickets"))[0].id;
    /** As if whoever holds them had been frozen for longer than they last. */
    const expireLeases = () => query(url, "update leases set expires_at = now()");
    return { one, two, count, ticketId, expireLeases };
  }

  test("one message sent to both at once gives one ticket and one answer", async () => {
    const { one, two, count } = await setUp();
    const answers = await Promise.all(
      [one, two, one, two].map((it) => it.conversation().say(REFUND, "m")),
    );
    expect(answers[0].offer.amount).toBe(4900);
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    expect(await Promise.all(["ticket_opened", "turn_ended"].map(count))).toEqual([1, 1]);
  });

  test("a turn waits for the one before it on the other instance", async () => {
    const model = heldModel();
    const { one, two, count, ticketId } = await setUp({ model });
    const first = one.conversation().say(REFUND);
    await model.asked;
    const chat = two.conversation("cus_demo", { ticketId: await ticketId() });
    const waiting = turnedAway(two, "ticket");
    const second = chat.say("Where is ORD-3305?");
    await waiting;
    expect(await count("turn_ended")).toBe(0);
    model.release();
    expect((await first).offer).toBeDefined();
    expect((await second).reply).toContain("ORD-3305");
    expect((await chat.events("turn_ended")).map(({ message }) => message)).toEqual([1, 2]);
  });

  test("a live turn is not resumed, and a resend waits for its answer", async () => {
    const model = heldModel();
    const { one, two, count } = await setUp({ model });
    const first = one.conversation().say(REFUND, "m");
    await model.asked;
    await two.recover();
    const waiting = turnedAway(two, "message");
    const again = two.conversation().say(REFUND, "m");
    await waiting;
    expect(await Promise.all(["turn_resumed", "turn_ended"].map(count))).toEqual([0, 0]);
    model.release();
    expect(await again).toEqual(await first);
  });

  test("a message that is stored, and whose turn is about to begin, is not resumed", async () => {
    const { one, two, count } = await setUp();
    const take = one.store.leases.take.bind(one.store.leases);
    one.store.leases.take = async (name) => {
      if (name.startsWith("ticket")) await two.recover();
      return take(name);
    };
    await one.conversation().say(REFUND);
    expect(await count("turn_resumed")).toBe(0);
  });

  test.each([
    ["recovery", (desk) => desk.recover()],
    ["a resend", (desk) => desk.conversation().say(REFUND, "m")],
  ])("%s finishes a frozen instance's turn, which then commits nothing", async (_, finish) => {
    const model = heldModel();
    const { one, two, count, ticketId, expireLeases } = await setUp({ model });
    const first = one.conversation().say(REFUND, "m");
    await model.asked;
    await expireLeases();
    await finish(two);
    expect(await Promise.all(["turn_resumed", "turn_ended"].map(count))).toEqual([1, 1]);
    const log = await two.store.tickets.events(await ticketId());

    model.release();
    expect(await first).toEqual(log.at(-1).answer);
    expect(await two.store.tickets.events(await ticketId())).toEqual(log);
  });

  test("a takeover on one ends a turn on the other", async () => {
    const model = heldModel();
    const { one, two, ticketId } = await setUp({ model });
    const turn = one.conversation().say(REFUND);
    await model.asked;
    await two.operators.take(await ticketId(), "Ana");
    expect(await turn).toMatchObject({ status: "with_human" });
  });

  test("an offer is settled by one at a time", async () => {
    const shop = heldShop("refund");
    const { one, two } = await setUp(shop, shop);
    const { ticketId, offer } = await one.conversation().say(REFUND);
    const first = one.customers.accept(CALLER, ticketId, offer.id);
    await shop.asked;
    const waiting = turnedAway(two, "offer");
    const second = two.customers.accept(CALLER, ticketId, offer.id);
    await waiting;
    shop.release();
    for (const answer of [first, second]) expect((await answer).offer.status).toBe("succeeded");
    expect(shop.refunds).toBe(1);
  });

  test("a frozen instance's refund is paid by the other, and not again when it wakes", async () => {
    const shop = heldShop("account");
    const { one, two, expireLeases } = await setUp(shop);
    const { ticketId, offer } = await two.conversation().say(REFUND);
    const accepting = one.customers.accept(CALLER, ticketId, offer.id);
    await shop.asked;
    await expireLeases();
    await two.recover();
    expect(await two.paid()).toEqual([4900]);
    shop.release();
    expect((await accepting).offer.status).toBe("succeeded");
    expect(shop.refunds).toBe(0);
  });

  test("the daily cap counts both", async () => {
    const options = { settings: { refunds: { dailyCap: { USD: 5000 } } } };
    const { one, two } = await setUp(options, options);
    const chats = [one.conversation(), two.conversation()];
    await chats[0].say(REFUND);
    await chats[1].say("I want a refund for ORD-3301");
    const answers = await Promise.all(chats.map((chat) => chat.say("yes")));
    expect(answers.map(({ status }) => status).sort()).toEqual(["awaiting_approval", "open"]);
    expect(await one.paid()).toHaveLength(1);
  });

  test("a rate limit counts both", async () => {
    const { one, two } = await setUp();
    const app = express().use((_, response, next) => {
      response.locals.identity = { caller: CALLER };
      next();
    });
    for (const [name, { store }] of Object.entries({ one, two })) {
      const limit = perMinute(2, "messages", store.hits);
      app.get(`/${name}`, limit, (_, response) => response.end());
    }
    app.use((_error, _request, response, _next) => response.status(429).end());
    const server = app.listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const get = (name) => fetch(`http://127.0.0.1:${server.address().port}/${name}`);
    const responses = [await get("one"), await get("two"), await get("one")];
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 429]);
    expect(Number(responses[2].headers.get("retry-after"))).toBeGreaterThan(0);
  });
});

describe("one instance", () => {
  test("refuses a message past its limit before storing it, and takes it later", async () => {
    const model = heldModel();
    const desk = await testDesk({ model, settings: { limits: { turnsInFlight: 1 } } });
    const first = desk.conversation().say(REFUND);
    await model.asked;
    await expect(desk.conversation().say("Hello", "m")).rejects.toMatchObject({
      code: "overloaded",
    });
    expect(await desk.store.tickets.turn("cus_demo", "m")).toBeUndefined();
    model.release();
    await first;
    expect(await desk.conversation().say("Hello", "m")).toMatchObject({ status: "open" });
  });

  test("gives a refund that stays pending for ten days to a person, once", async () => {
    const pending = async () => ({ status: "pending", providerId: "re_1" });
    const wrapShop = (shop) => ({ ...shop, refund: pending, findRefund: pending });
    const desk = await testDesk({ wrapShop });
    const chat = desk.conversation();
    await chat.say(REFUND);
    await chat.say("yes");
    const escalationsAfter = async (days) => {
      desk.clock.advance(days * DAY_MS);
      await desk.recover();
      return (await chat.events("escalated")).map(({ escalation }) => escalation.reason);
    };
    expect(await escalationsAfter(9)).toEqual([]);
    expect(await escalationsAfter(2)).toEqual(["shop_unavailable"]);
    await desk.operators.release(chat.ticketId, "Ana");
    expect(await escalationsAfter(1)).toEqual(["shop_unavailable"]);
  });
});
