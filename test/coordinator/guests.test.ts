import { describe, expect, test } from "vitest";
import { forget } from "../../actions/list.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../domain/clock.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { move } from "../../lab/trial/moves.ts";
import { codeOf } from "../../store/guest-code.ts";
import { erase } from "../../store/upkeep/erasure.ts";
import { clothesDesk, readdress, refund, swap } from "../actions/clothes-desk.ts";
import { testDesk } from "../support/desk.ts";

const EMAIL = "buyer@example.com";
const find = (order = "A-100", email = EMAIL) => move.call("find_order", { order, email });
const SEND = move.call("send_code");

async function guestDesk(options = {}) {
  const desk = await clothesDesk({ mailsCodes: true, ...options });
  let count = 0;
  const guest = () => {
    const chat = desk.chat(`guest_${++count}`, { guest: true });
    return Object.assign(chat, {
      async code() {
        const sent = await chat.events("code_sent");
        return codeOf(desk.store.guestKey, chat.ticketId, sent.at(-1).seq);
      },
      async wrongCode() {
        return String((Number(await chat.code()) + 1) % 1e6).padStart(6, "0");
      },
    });
  };
  async function proven() {
    const chat = guest();
    await chat.ask([find(), SEND]);
    await chat.say(await chat.code());
    return chat;
  }
  const seen = () => JSON.stringify(desk.requests.map(({ input }) => input));
  return { ...desk, guest, proven, seen };
}

describe("an order's number and address", () => {
  test("give its status, and nothing more", async () => {
    const desk = await guestDesk();
    const chat = desk.guest();
    await chat.ask(find("#a100", " Buyer@Example.com"), "Where is it?");
    expect(desk.handedBack().order).toMatchObject({ ref: "order:A-100", status: "delivered" });
    await chat.ask(
      [move.call("list_orders"), move.call("read_reference", { ref: "A-100" })],
      "What is in it?",
    );
    expect(desk.seen() + JSON.stringify(await chat.events())).not.toMatch(/Shirt|Elm|4242|A-200/);
    expect(await chat.events("code_sent")).toEqual([]);
  });

  test("that are wrong look like an order that does not exist", async () => {
    const desk = await guestDesk();
    const results = [];
    for (const call of [find("A-100", "other@example.com"), find("A-999")]) {
      await desk.guest().ask(call);
      results.push(desk.handedBack());
    }
    expect(results[0]).toEqual(results[1]);
    expect(results[0].result).toBe("not_found");
  });

  test("get a request to sign in, however often, from a back end that finds no orders", async () => {
    const desk = await testDesk({ wrapShop: ({ findOrder: _, ...shop }) => shop });
    const chat = desk.conversation("guest_1", { guest: true });
    for (let n = 0; n < 6; n++) {
      const { reply } = await chat.say("Where is order #1042? My email is guest@example.com");
      expect(reply).toContain("Please sign in");
    }
  });

  test("can be guessed five times an hour for an order, however it is typed and by whomever", async () => {
    const desk = await guestDesk();
    const finds = async (order) =>
      (await desk.guest().ask(find(order))) && "order" in desk.handedBack();
    for (let n = 0; n < 7; n++) expect(await finds("A-100")).toBe(true);
    for (const order of ["A-100", "a100", "#100", "100", "A 100"])
      await desk.guest().ask(find(order, "no@example.com"));
    expect([await finds("A-100"), await finds("A-200")]).toEqual([false, true]);
    desk.clock.advance(HOUR_MS);
    expect(await finds("A-100")).toBe(true);
  });

  test("can be guessed eight times an hour by a caller", async () => {
    const desk = await guestDesk();
    const chat = desk.guest();
    await chat.ask(move.all(...Array.from({ length: 8 }, (_, n) => find(`B-${n}`))));
    await chat.ask(find());
    expect(desk.handedBack().result).toBe("not_found");
  });
});

describe("a mailed code", () => {
  test.each([
    (code) => code,
    (code) => `My verification code is ${code}.`,
    (code) => `code:${code.slice(0, 3)} ${code.slice(3)}`,
  ])(
    "is sent for an action, unlocks it in the same ticket, and is seen by nobody",
    async (type) => {
      const desk = await guestDesk();
      const chat = desk.guest();
      const asked = await chat.ask([find(), refund("A-100")]);
      expect(asked).toMatchObject({
        offers: [],
        reply: expect.stringContaining("mailed a six-digit code"),
      });
      const code = await chat.code();
      await chat.get(refund("A-100"), type(code));
      await chat.say(`It was ${code}`);
      expect(await desk.paid()).toEqual([2_000]);
      const messages = (await chat.events("message_received")).map(({ text }) => text);
      expect(messages.join().replaceAll(" ", "")).not.toContain(code);
      expect(desk.seen()).not.toContain(code);
    },
  );

  test("allows five guesses, also in one message, and none reaches a model", async () => {
    const desk = await guestDesk();
    const chat = desk.guest();
    await chat.ask([find(), SEND]);
    const [code, wrong, calls] = [await chat.code(), await chat.wrongCode(), desk.requests.length];
    expect((await chat.say(wrong)).reply).toContain("not the code");
    expect((await chat.say(`${`${wrong}, `.repeat(4)}${code}`)).reply).toContain("no longer works");
    expect((await chat.say(code)).reply).toContain("no longer works");
    expect(desk.requests).toHaveLength(calls);
    expect((await desk.store.tickets.get(chat.ticketId)).proven).toBeUndefined();
  });

  test("expires, works in no other ticket, and can be sent anew", async () => {
    const desk = await guestDesk();
    const [chat, other] = [desk.guest(), desk.guest()];
    for (const it of [chat, other]) await it.ask([find(), SEND]);
    expect((await other.say(await chat.code())).reply).toContain("not the code");
    desk.clock.advance(10 * MINUTE_MS);
    expect((await chat.say(await chat.code())).reply).toContain("no longer works");
    await chat.ask(SEND);
    expect((await chat.ask(refund("A-100"), await chat.code())).offer).toBeDefined();
  });

  test("goes to one address five times a day at most", async () => {
    const desk = await guestDesk();
    const isSent = async () =>
      (await desk.guest().ask([find(), SEND])).reply.includes("have mailed");
    for (let n = 0; n < 5; n++) expect(await isSent()).toBe(true);
    expect(await isSent()).toBe(false);
    desk.clock.advance(DAY_MS);
    expect(await isSent()).toBe(true);
  });

  test("is not promised by a desk that cannot mail", async () => {
    const desk = await guestDesk({ mailsCodes: false });
    await desk.guest().ask([find(), SEND]);
    expect(desk.handedBack().result).toBe("sign_in_required");
  });

  test("reaches the orders under that address, and no more of the account", async () => {
    const desk = await guestDesk({
      change: (_, __, order) => Object.assign(order, { email: "work@example.com" }),
    });
    await desk.chat().get(refund("A-200"));
    desk.requests.length = 0;
    const chat = await desk.proven();
    for (const call of [
      refund("A-200"),
      readdress(null),
      move.call("offer_subscription_resumption", { ref: "sub_1" }),
      swap("A-100", "shirt-xl", { paymentMethodId: "gift" }),
    ]) {
      expect((await chat.ask(call)).offers).toEqual([]);
    }
    const shown = desk.requests.flatMap(({ input }) =>
      input.filter(({ type }) => type !== "function_call"),
    );
    expect(JSON.stringify(shown)).not.toMatch(/A-200|Club|gift_card|defaultAddress/);
  });

  test("shares the customer's ledger, so that signing in refunds nothing twice", async () => {
    const desk = await guestDesk();
    await (await desk.proven()).get(refund("A-100", { items: null }));
    expect((await desk.chat().ask(refund("A-100"))).reply).toContain("already been refunded");
  });

  test("leaves a ticket that replays exactly, with stand-ins, and is erased with its customer", async () => {
    const desk = await guestDesk();
    const chat = desk.guest();
    await chat.ask([find(), SEND], `A-100, ${EMAIL}`);
    await chat.say(await chat.wrongCode());
    await chat.get(
      move.all(readdress("A-200"), swap("A-200", "shirt-xl")),
      `${await chat.code()} I live at 7 Oak Road, Portland 97201`,
    );
    const recording = await exportTicket(desk, chat.ticketId);
    expect(recording.inexact).toBeUndefined();
    expect(JSON.stringify(recording)).not.toMatch(/Oak|Elm|Portland|97201|buyer@|cus_demo/);

    expect(await erase(desk.store.db, "cus_demo", forget)).toMatchObject({ tickets: 1 });
    const left = ["offers", "shop_entries"].map((it) =>
      desk.store.db.selectFrom(it).selectAll().execute(),
    );
    expect(JSON.stringify(await Promise.all(left))).not.toMatch(/Oak|Elm|4242/);
  });
});

test("a guest can search the products, and quote their prices", async () => {
  const desk = await guestDesk();
  const text = "The Shirt comes in 4 sizes, from $18.00. XXL is out of stock.";
  const { reply } = await desk
    .guest()
    .ask([move.call("search_products", { query: "shirts" }), move.say(text)]);
  expect(reply).toBe(text);
});
