import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import express from "express";
import { describe, expect, test } from "vitest";
import { DEMO_SHOP } from "../../app/paths.ts";
import { HOUR_MS } from "../../domain/clock.ts";
import { SetupError } from "../../domain/errors.ts";
import { EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { createApp } from "../../examples/shop-server/app.js";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { checkHttpShop } from "../../integrations/shop-http/check.ts";
import { createHttpShop } from "../../integrations/shop-http/http-shop.ts";
import { testDesk } from "../support/desk.ts";
import { listen } from "../support/fake-stripe.ts";

const token = "the-shops-secret-token";
const records = readShopFile(DEMO_SHOP);
const write = { key: "off_1", customerId: "7", chargeId: "ch_1", amount: 400, currency: "USD" };
const charge = {
  id: "ch_1",
  customerId: "7",
  amount: 900,
  currency: "USD",
  createdAt: "2026-06-01",
};

const optionsFor = async (handler) => ({ url: await listen(handler), token, timeoutMs: 8000 });
const shopAt = async (handler) => createHttpShop(await optionsFor(handler));
const answering = (body) => (_, response) => response.end(JSON.stringify(body));

/** The example server under /desk, behind `proxy`. */
async function example(proxy = (_request, _response, next) => next()) {
  const entries = [];
  const book = { entries, add: (entry) => entries.push(entry) };
  const options = await optionsFor(
    express().use("/desk", proxy, createApp({ token, records, book })),
  );
  return { entries, options: { ...options, url: `${options.url}/desk/` } };
}

test.each([204, 401, 404, 500])("a %i never means that there is no such thing", async (status) => {
  const body = JSON.stringify({ ...EMPTY_ACCOUNT, key: "off_1", status: "not_found", token });
  const shop = await shopAt((_, response) => response.writeHead(status).end(body));
  for (const call of [
    () => shop.account("7"),
    () => shop.findRefund(write),
    () => shop.refund(write),
  ]) {
    const error = await call().catch((it) => it);
    expect(error.message).toContain(`answered ${status}`);
    expect(inspect(error)).not.toContain(token);
  }
});

test.each([{}, null, { status: "not_found" }, { key: "off_2", status: "not_found" }])(
  "nor does a 200 of %j",
  async (body) => {
    const shop = await shopAt(answering(body));
    await expect(shop.findRefund(write)).rejects.toThrow("breaks the contract");
    await expect(shop.account("7")).rejects.toThrow("breaks the contract");
  },
);

test("a redirect is not followed", async () => {
  const reached = [];
  const location = await listen((request, response) =>
    response.end(String(reached.push(request.url))),
  );
  const shop = await shopAt((_, response) => response.writeHead(307, { location }).end());
  await expect(shop.refund(write)).rejects.toThrow("Redirects are not followed");
  expect(reached).toEqual([]);
});

test("an answer that stalls halfway is given up on", async () => {
  const options = await optionsFor((_, response) => response.write("{"));
  const shop = createHttpShop({ ...options, timeoutMs: 50 });
  await expect(shop.account("7")).rejects.toThrow("no answer in 50 ms");
});

test("an answer is measured after it is unpacked", async () => {
  const packed = gzipSync(" ".repeat(5_000_001));
  const shop = await shopAt((_, response) =>
    response.setHeader("content-encoding", "gzip").end(packed),
  );
  await expect(shop.account("7")).rejects.toThrow("more than 5 MB");
});

test.each([".", "..", ""])("the id %j cannot reach another route", async (orderId) => {
  const shop = await shopAt(answering({ key: "off_1", status: "cancelled" }));
  await expect(shop.cancelOrder({ ...write, orderId })).rejects.toThrow("cannot be an id");
});

test.each([
  [[{ ...charge, amount: 9.5 }], "charges[0].amount: must be a whole number"],
  [[{ ...charge, refunded_amount: 900 }], "charges[0].refunded_amount: is not a known field"],
  [[{ ...charge, refundedAmount: 901 }], "charges[0].refundedAmount: must be at most"],
  [[{ ...charge, customerId: "8" }], "charges[0].customerId: must be the id"],
  [[charge, charge], "charges[1].id: is listed twice"],
])("an error names the field (%#)", async (charges, message) => {
  const shop = await shopAt(answering({ ...EMPTY_ACCOUNT, charges }));
  await expect(shop.account("7")).rejects.toThrow(message);
});

test("nulls, numeric ids and further fields are taken, and an order ties its charge", async () => {
  const orders = [{ ...records.orders[0], id: 31, customerId: 7, chargeId: "ch_1" }];
  const charges = [{ ...charge, orderId: null, gateway: "acme" }];
  const shop = await shopAt(answering({ ...EMPTY_ACCOUNT, customer: null, orders, charges }));
  expect((await shop.account("7")).charges).toMatchObject([{ id: "ch_1", orderId: "31" }]);
});

describe("a whole desk pays once", () => {
  async function accept(proxy) {
    const { entries, options } = await example(proxy);
    const desk = await testDesk({ wrapShop: () => createHttpShop(options) });
    const chat = desk.conversation();
    const { offer } = await chat.say("Refund one mug from ORD-3303");
    const answer = await chat.say("yes");
    const state = async () => [
      (await desk.store.ledger.get(offer.id)).status,
      entries.map((it) => it.amount),
    ];
    return { desk, answer, state };
  }

  test.each(["request", "response"])("when a %s is lost", async (lost) => {
    let puts = 0;
    const { state } = await accept((request, response, next) => {
      if (request.method !== "PUT" || ++puts > 1) return next();
      if (lost === "request") return response.destroy();
      response.json = () => response.destroy();
      next();
    });
    expect(await state()).toEqual(["succeeded", [972]]);
    expect(puts).toBe(lost === "request" ? 2 : 1);
  });

  test("when a proxy turns the answer and the look-ups into 404s", async () => {
    let broken = true;
    let puts = 0;
    const { desk, answer, state } = await accept((request, response, next) => {
      if (request.method === "PUT") puts += 1;
      if (broken && request.url.includes("/refunds/"))
        response.json = () => response.sendStatus(404);
      next();
    });
    expect([answer.status, await state()]).toEqual(["with_human", ["paying", [972]]]);
    broken = false;
    desk.clock.advance(HOUR_MS);
    await desk.recover();
    expect([puts, await state()]).toEqual([1, ["succeeded", [972]]]);
  });
});

describe("the check", () => {
  test("says what it found, and only reads", async () => {
    const others = new Set();
    const { options } = await example(({ method, url }, _, next) => {
      if (method !== "GET") others.add(url);
      next();
    });
    const finding = await checkHttpShop({ ...options, customerId: "cus_demo" });
    expect(finding).toMatch(/keeps the contract; orders of cus_demo: [1-9]/);
    expect(finding).toMatch(
      /can do: order_address, .*store_credit.* Product search: yes. Guests' orders: yes/,
    );
    expect(others).toEqual(new Set(["/products/search", "/products/variants", "/orders/find"]));
    const beside = await checkHttpShop({ ...options, customerId: "cus_demo", ordersOnly: true });
    expect(beside).toContain("item_cancellation, return. ");
  });

  test.each(["/changes/exchange/", "/products/variants", "/orders/find"])(
    "fails a shop that lists %s and lacks it",
    async (route) => {
      const { options } = await example(({ url }, response, next) =>
        url.includes(route) ? response.sendStatus(404) : next(),
      );
      await expect(checkHttpShop({ ...options, customerId: "cus_demo" })).rejects.toThrow(route);
    },
  );

  test.each([
    [() => ({ token: "wrong" }), "Set SHOP_TOKEN"],
    [() => ({ token: "two\nlines" }), "SHOP_TOKEN must be"],
    [(url) => ({ url: `${url}v2` }), "Check SHOP_URL"],
    [(url) => ({ url: url.replace("//", "//user:password@") }), "no password"],
    [() => ({ customerId: "cus_typo" }), "does not know cus_typo"],
    [() => optionsFor((_, response) => response.end("<html>")), "did not answer in JSON"],
    [() => optionsFor(answering({ orders: [] })), "charges: is missing"],
    [
      async () => ({ ...(await optionsFor(answering(EMPTY_ACCOUNT))), ordersOnly: true }),
      "any token",
    ],
  ])("gives the fix (%#)", async (change, fix) => {
    const { options } = await example();
    const error = await checkHttpShop({ ...options, ...(await change(options.url)) }).catch(
      (it) => it,
    );
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toContain(fix);
  });
});

test("a server that does not list guests can find no order, which is not the same as none", async () => {
  const shop = await shopAt(answering(EMPTY_ACCOUNT));
  expect(await shop.findOrder({ order: "1001", email: "bo@example.com" })).toBe("unsupported");
});
