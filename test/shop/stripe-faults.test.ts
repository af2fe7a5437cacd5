import { once } from "node:events";
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../domain/clock.ts";
import { SetupError } from "../../domain/errors.ts";
import { checkStripe } from "../../integrations/stripe/check.ts";
import { createStripeShop } from "../../integrations/stripe/stripe-shop.ts";
import { readStripeWebhook } from "../../integrations/stripe/webhook.ts";
import { fakeClock } from "../support/desk.ts";
import {
  fakeStripe,
  listen,
  SECRET_KEY,
  signed,
  signedEvent,
  signedThinEvent,
} from "../support/fake-stripe.ts";
import { charge, customer, subscription } from "../support/fake-stripe-objects.ts";

const REFUNDS = "POST /v1/refunds";
const part = { key: "off_1", customerId: "cus_a", chargeId: "ch_1", amount: 400, currency: "USD" };
const whole = { ...part, amount: 1000 };

async function open(objects = [charge("ch_1")]) {
  const stripe = await fakeStripe([customer("cus_a"), ...objects]);
  const clock = fakeClock();
  const options = { ...stripe.options, clock };
  return { stripe, clock, options, shop: createStripeShop(options) };
}

describe("a refund", () => {
  test("is sent with its amount, its id and a harmless reason", async () => {
    const { stripe, shop } = await open();
    await shop.refund(part);
    const [{ params, headers }] = stripe.posts();
    expect(headers["idempotency-key"]).toBe("off_1");
    expect(params).toEqual({
      charge: "ch_1",
      amount: "400",
      reason: "requested_by_customer",
      "metadata[handoff_desk_refund_id]": "off_1",
    });
  });

  test.each([
    ["KWD", 405],
    ["ISK", 450],
  ])("in %s of %i, which Stripe cannot pay exactly, is refused", async (currency, amount) => {
    const { stripe, shop } = await open([charge("ch_1", { currency: currency.toLowerCase() })]);
    expect(await shop.refund({ ...part, currency, amount })).toEqual({ status: "failed" });
    expect(stripe.posts()).toEqual([]);
  });

  test("that Stripe refuses at the last moment is a result", async () => {
    const { stripe, shop } = await open();
    stripe.inject(REFUNDS, () => Object.assign(stripe.find("charge", "ch_1"), { disputed: true }));
    expect(await shop.refund(part)).toEqual({ status: "failed" });
  });

  test.each(["lose-response", "500-after"])(
    "is not repeated after %s, a key's expiry and a restart",
    async (fault) => {
      const { stripe, shop, options } = await open([charge("ch_1", { amount: 5000 })]);
      stripe.inject(REFUNDS, fault);
      await expect(shop.refund(part)).rejects.toThrow("Stripe");
      stripe.expireKeys();
      for (let count = 0; count < 120; count += 1) stripe.refundInDashboard("ch_1", 1);
      expect(await createStripeShop(options).refund(part)).toEqual({
        status: "succeeded",
        providerId: "re_1",
      });
      expect(stripe.posts()).toHaveLength(1);
    },
  );

  test.each([part, whole])(
    "of $amount keeps its key after a 500, and ends before that can expire",
    async (refund) => {
      const { stripe, shop, clock, options } = await open();
      const write = { ...refund, payingAt: clock.now().toISOString() };
      stripe.inject(REFUNDS, "500-before");
      for (const ms of [23 * HOUR_MS - 1, 1]) {
        await expect(shop.refund(write)).rejects.toThrow("500");
        clock.advance(ms);
      }
      stripe.expireKeys();
      expect(await createStripeShop(options).refund(write)).toEqual({ status: "failed" });
      const keys = stripe.posts().map(({ headers }) => headers["idempotency-key"]);
      expect([keys, stripe.paid()]).toEqual([["off_1", "off_1"], []]);
    },
  );

  test("that Stripe completes during that day is not made again", async () => {
    const { stripe, shop, clock } = await open();
    const write = { ...part, payingAt: clock.now().toISOString() };
    stripe.inject(REFUNDS, "500-before");
    await expect(shop.refund(write)).rejects.toThrow("500");
    stripe.complete(stripe.posts()[0]);
    clock.advance(DAY_MS);
    expect((await shop.refund(write)).status).toBe("succeeded");
    expect(stripe.paid()).toEqual([400]);
  });

  test.each([
    ["pending", "pending"],
    ["requires_action", "pending"],
    ["failed", "failed"],
    ["canceled", "failed"],
  ])("that becomes %s is found as %s, and is not made again", async (status, expected) => {
    const { stripe, shop } = await open();
    await shop.refund(part);
    stripe.settle("re_1", status);
    expect(await shop.findRefund(part)).toEqual({ status: expected, providerId: "re_1" });
    expect(await shop.refund(part)).toEqual({ status: expected, providerId: "re_1" });
  });

  test("is not reported as never made by an account that lacks its charge", async () => {
    await expect((await open([])).shop.findRefund(part)).rejects.toThrow("No such");
  });

  test("waits out a rate limit, three times at most", async () => {
    const { stripe, shop } = await open();
    stripe.inject(REFUNDS, "rate-limit", 7);
    await expect(shop.refund(part)).rejects.toThrow("429");
    expect(stripe.posts()).toHaveLength(4);
    expect((await shop.refund(part)).status).toBe("succeeded");
    expect(stripe.paid()).toEqual([400]);
  });
});

test("a read is tried again after a 500", async () => {
  const { stripe, shop } = await open();
  stripe.inject("GET /v1/charges", "500-before", 2);
  expect((await shop.account("cus_a")).charges).toHaveLength(1);
});

test("a 500 does not stick to a cancellation, and a schedule's refusal is a result", async () => {
  const { stripe, shop } = await open([
    subscription("sub_1"),
    subscription("sub_2", { schedule: "sched_1" }),
  ]);
  stripe.inject("POST", "500-before");
  await expect(shop.cancelSubscription({ ...part, subscriptionId: "sub_1" })).rejects.toThrow(
    "500",
  );
  expect(await shop.cancelSubscription({ ...part, subscriptionId: "sub_1" })).toBe("cancelled");
  expect(await shop.cancelSubscription({ ...part, subscriptionId: "sub_2" })).toBe("refused");
});

test("an error never holds the key, even when Stripe quotes it", async () => {
  const { stripe, shop } = await open();
  stripe.inject(REFUNDS, "forbid");
  const forbidden = await shop.refund(part).catch((error) => error);
  stripe.secretKey = "rk_test_rolled";
  const unknown = await shop.account("cus_a").catch((error) => error);
  expect([forbidden.status, unknown.status]).toEqual([403, 401]);
  expect(inspect([forbidden, unknown], { depth: null })).not.toContain(SECRET_KEY.slice(-8));
});

test.each([
  [404, '{"message":"no route"}'],
  [404, '{"error":{"message":"Unrecognized request URL"}}'],
  [200, "<html>"],
  [200, '"ok"'],
  [200, "{}"],
])("%i %s is an error, not an empty answer", async (status, body) => {
  const apiUrl = await listen((_, response) => response.writeHead(status).end(body));
  const shop = createStripeShop({ secretKey: SECRET_KEY, apiUrl, timeoutMs: 8000 });
  await expect(shop.account("cus_a")).rejects.toThrow("Stripe");
  await expect(shop.findRefund(part)).rejects.toThrow("Stripe");
});

describe("an API that has no route for invoices, subscriptions or customers", () => {
  async function account(status, error) {
    const apiUrl = await listen(({ url }, response) => {
      if (url.startsWith("/v1/charges")) response.end(JSON.stringify({ data: [charge("ch_1")] }));
      else response.writeHead(status).end(JSON.stringify({ error }));
    });
    return createStripeShop({ secretKey: SECRET_KEY, apiUrl, timeoutMs: 8000 }).account("cus_a");
  }
  const invalid = { type: "invalid_request_error", message: "No." };

  test("still gives the charges", async () => {
    expect(await account(404, invalid)).toMatchObject({ charges: [{ id: "ch_1" }], invoices: [] });
  });

  test("is not mistaken for a key that may not read them, or for a gateway", async () => {
    await expect(account(403, invalid)).rejects.toThrow("403");
    await expect(account(404, { message: "No route." })).rejects.toThrow("404");
  });
});

test("a Stripe that never answers is given up on", async () => {
  const shop = createStripeShop({
    secretKey: SECRET_KEY,
    apiUrl: await listen(() => {}),
    timeoutMs: 50,
  });
  await expect(shop.findRefund(part)).rejects.toThrow(/50 ?ms/);
});

test("a refund whose time ran out at the order source is not sent afterwards", async () => {
  const { stripe, options } = await open();
  const orders = { account: () => once(AbortSignal.timeout(1), "abort").then(() => undefined) };
  const shop = createStripeShop({ ...options, timeoutMs: 1, orders });
  await expect(shop.refund(part)).rejects.toThrow("took more than 1 ms");
  expect(stripe.requests).toEqual([]);
});

describe("a webhook", () => {
  const refund = { object: "refund", metadata: { handoff_desk_refund_id: "off_1" } };
  const event = (options?) => signedEvent("refund.updated", refund, options);

  const read = async (webhook) => {
    const stripe = await fakeStripe([{ ...refund, id: "re_1" }]);
    return readStripeWebhook(webhook, stripe.options);
  };

  test("names the desk's refund, from text or bytes, and in a thin event", async () => {
    expect(await read(event())).toBe("off_1");
    expect(await read({ ...event(), rawBody: Buffer.from(event().rawBody) })).toBe("off_1");
    expect(await read(signedThinEvent("v1.refund.failed", { ...refund, id: "re_1" }))).toBe(
      "off_1",
    );
  });

  test.each([
    signedEvent("refund.created", { object: "refund", metadata: {} }),
    signedEvent("charge.refunded", { ...refund, object: "charge" }),
    signedThinEvent("v1.refund.failed", { ...refund, id: "re_unknown" }),
    signedThinEvent("v1.charge.refunded", { object: "charge", id: "re_1" }),
    signed('{"object":"v2.core.event"}'),
  ])("about anything else names nothing (%#)", async (webhook) => {
    expect(await read(webhook)).toBeUndefined();
  });

  test.each([
    ["unsigned", () => ({ ...event(), signature: undefined })],
    ["malformed", () => ({ ...event(), signature: "t=1,v1" })],
    ["altered", () => ({ ...event(), rawBody: event().rawBody.replace("off_1", "off_2") })],
    ["signed with another secret", () => event({ secret: "whsec_other" })],
    ["signed with no secret", () => ({ ...event({ secret: "" }), secret: "" })],
    ["stale", () => ({ ...event({ at: new Date(1e12) }), now: new Date(1e12 + 301_000) })],
  ])("that is %s is unauthorized", async (_, make) => {
    await expect(read(make())).rejects.toMatchObject({ code: "unauthorized" });
  });
});

describe("the check", () => {
  test("says what it found, and writes nothing", async () => {
    const { stripe, options } = await open();
    expect(await checkStripe({ ...options, customerId: "cus_a" })).toMatch(
      /test mode.*cus_a: 1\.$/,
    );
    expect(stripe.posts()).toEqual([]);
  });

  test("names every missing permission", async () => {
    const { stripe, options } = await open();
    stripe.inject("GET /v1/invoices", "forbid");
    stripe.inject("GET /v1/products", "forbid");
    await expect(checkStripe(options)).rejects.toThrow("may not read Invoices, Products.");
  });

  test.each([
    [() => ({ secretKey: "rk_test_wrong" }), "does not accept STRIPE_SECRET_KEY"],
    [() => ({ secretKey: "pk_test_public" }), "must be a restricted key"],
    [() => ({ mode: "live" }), "is a test key"],
    [() => ({ customerId: "cus_live" }), "no customer cus_live in test mode"],
    [(url) => ({ apiUrl: `${url}/v1` }), "no path"],
    [async () => ({ apiUrl: await listen((_, response) => response.end("hi")) }), "STRIPE_API_URL"],
  ])("gives the fix (%#)", async (change, fix) => {
    const { options } = await open();
    const error = await checkStripe({ ...options, ...(await change(options.apiUrl)) }).catch(
      (it) => it,
    );
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toContain(fix);
  });
});
