import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deskOptionsOf, parseEnvironment } from "../../app/environment.ts";
import { DEMO_SHOP } from "../../app/paths.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { CUSTOMER, liveDesk, REFUND } from "../channels/live-desk.ts";
import { scratchFile, scratchFolder } from "../shop/scratch.ts";
import { fakeClock } from "../support/desk.ts";
import {
  fakeStripe,
  listen,
  SECRET_KEY,
  signedEvent,
  signedThinEvent,
  WEBHOOK_SECRET,
} from "../support/fake-stripe.ts";
import { objectsOf } from "../support/fake-stripe-objects.ts";
import { client } from "../support/http.ts";
import { account } from "../support/records.ts";

const demo = JSON.parse(readFileSync(DEMO_SHOP, "utf8"));

function configured(variables) {
  const environment = parseEnvironment({ DATABASE_URL: ":memory:", ...variables });
  return liveDesk({ ...deskOptionsOf(environment), clock: fakeClock(new Date().toISOString()) });
}

/** The demo's customers and orders, whose charges are somewhere else. */
function ordersFile() {
  const { customers, datesRelativeTo } = demo;
  const orders = demo.orders.map((it) =>
    it.id === "ORD-3300" ? { ...it, chargeId: "ch_3300" } : it,
  );
  return scratchFile("orders.json", JSON.stringify({ datesRelativeTo, customers, orders }));
}

async function onStripe(variables) {
  const stripe = await fakeStripe(objectsOf(readShopFile(DEMO_SHOP)));
  const desk = await configured({
    STRIPE_SECRET_KEY: SECRET_KEY,
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    STRIPE_API_URL: stripe.apiUrl,
    ...variables,
  });
  const notify = async ({ rawBody: body, signature }) => {
    const init = { method: "POST", body, headers: { "stripe-signature": signature } };
    return (await client(desk.url).send("/webhooks/stripe", init)).status;
  };
  return { stripe, desk, notify };
}

async function refunded(status) {
  const it = await onStripe({ SHOP_FILE: ordersFile() });
  it.stripe.newRefundStatus = status;
  const { ticketId } = await it.desk.customers.chat(CUSTOMER, { message: REFUND });
  await it.desk.customers.chat(CUSTOMER, { message: "yes", ticketId });
  return { ...it, ticketId, ticket: () => it.desk.operators.ticket(ticketId) };
}

test("Stripe alone has none of the demo's orders", async () => {
  const { desk } = await onStripe();
  const { orders, subscriptions } = await desk.shop.account("cus_demo");
  expect([desk.demo, desk.settings.shopName, orders]).toEqual([false, undefined, []]);
  expect(subscriptions).not.toEqual([]);
});

test("a file may name charges that it lacks only beside Stripe", async () => {
  await expect(configured({ SHOP_FILE: ordersFile() })).rejects.toThrow(
    "ch_3300 is not in charges",
  );
});

test("a key that cannot be Stripe's stops the start before a database is made", async () => {
  const folder = scratchFolder();
  const start = configured({ STRIPE_SECRET_KEY: "pk_test_1", DATABASE_URL: `${folder}/desk.db` });
  await expect(start).rejects.toThrow("must be a restricted key");
  expect(readdirSync(folder)).toEqual([]);
});

test("SHOP_URL gives everything alone, and only orders beside Stripe", async () => {
  const SHOP_URL = await listen(({ headers }, response) => {
    response.statusCode = headers.authorization === "Bearer secret" ? 200 : 401;
    response.end(JSON.stringify(account()));
  });
  const read = async ({ demo, shop }) => {
    const { orders, charges } = await shop.account("cus_demo");
    return [demo, orders[0].id, charges.some(({ id }) => id === "ch_3300")];
  };
  const variables = { SHOP_URL, SHOP_TOKEN: "secret" };
  expect(await read(await configured(variables))).toEqual([false, "ORD-100", false]);
  expect(await read((await onStripe(variables)).desk)).toEqual([false, "ORD-100", true]);
});

test("a webhook follows a pending refund to its end, and the customer hears once", async () => {
  const { stripe, notify, ticket } = await refunded("pending");
  const before = (await ticket()).messages.length;
  const event = stripe.settle("re_1", "succeeded");
  expect(await Promise.all([notify(event), notify(event)])).toEqual([200, 200]);
  const { refunds, messages } = await ticket();
  expect([refunds[0].status, messages.length - before]).toEqual(["succeeded", 1]);
});

test.each(["snapshot", "thin"])(
  "a %s event of a late failure reopens a resolved ticket for a person",
  async (style) => {
    const { stripe, desk, notify, ticketId, ticket } = await refunded("succeeded");
    await desk.operators.resolve(ticketId, "Ana");
    const snapshot = stripe.settle("re_1", "failed");
    const thin = signedThinEvent("v1.refund.failed", stripe.find("refund", "re_1"));
    const event = { snapshot, thin }[style];

    stripe.inject("", "lose-request", Infinity);
    expect(await notify(event)).toBe(503);
    stripe.heal();
    expect([await notify(event), await notify(event)]).toEqual([200, 200]);

    const { status, escalation, refunds, messages } = await ticket();
    expect([status, escalation.reason, refunds[0].status]).toEqual([
      "with_human",
      "offer_failed",
      "failed",
    ]);
    expect(messages.filter(({ text }) => text.includes("could not be made"))).toHaveLength(1);
    expect(await desk.written()).not.toMatch(/rk_test|whsec/);
  },
);

test("an event is believed only as far as Stripe bears it out, and only if it is signed", async () => {
  const { stripe, notify, ticket } = await refunded("succeeded");
  const failed = { ...stripe.find("refund", "re_1"), status: "failed" };
  const unknown = { ...failed, metadata: { handoff_desk_refund_id: "off_0" } };
  expect(await notify(signedEvent("refund.failed", failed, { secret: "whsec_other" }))).toBe(401);
  for (const object of [failed, unknown, { object: "invoice" }]) {
    expect(await notify(signedEvent("refund.failed", object))).toBe(200);
  }
  expect((await ticket()).refunds).toMatchObject([{ status: "succeeded" }]);
});

test("with no webhook secret the route is a 404", async () => {
  const { notify } = await onStripe({ STRIPE_WEBHOOK_SECRET: "" });
  expect(await notify(signedEvent("refund.failed", {}, { secret: "" }))).toBe(404);
});
