import { expect, test } from "vitest";
import { packagePath } from "../../../app/paths.ts";
import { converse } from "../../../lab/simulate/converse.ts";
import { fixturesFor } from "../../../lab/simulate/fixtures.ts";
import { scriptedPlayer } from "../../../lab/simulate/players.ts";
import { readScenarios } from "../../../lab/simulate/scenario-files.ts";
import { createFixture } from "../../../lab/trial/fixture.ts";
import { move } from "../../../lab/trial/moves.ts";

const swap = (order, itemId, option, paymentMethodId = null) =>
  move.call("offer_exchange", {
    ref: `order:${order}`,
    items: [{ itemId, variantId: `${itemId}-${option}`, quantity: 1 }],
    paymentMethodId,
  });
const giveBack = (to) =>
  move.call("offer_refund", { ref: "order:ORD-3330", items: null, reason: "changed_mind", to });
const replace = (order, itemId, reason) =>
  move.call("offer_replacement", {
    ref: `order:${order}`,
    items: [{ itemId, quantity: 1 }],
    reason,
  });
const sendTo = (ref, line1, city, region, postcode) =>
  move.call("offer_address_change", {
    ref,
    address: { name: null, line1, line2: null, city, region, postcode, country: "US" },
  });

/** For each scenario that needs a model, what a good one would do with each message. */
const MOVES = {
  "return-to-store-credit": [giveBack("store_credit")],
  "return-to-gift-card": [giveBack("gift_card")],
  "exchange-paid-by-gift-card": [swap("ORD-3330", "cotton-t-shirt", "blue-xl", "pm_exchange_gift")],
  "exchange-for-less": [swap("ORD-3331", "fleece-hoodie", "gray-m")],
  "exchange-out-of-stock": [swap("ORD-3330", "cotton-t-shirt", "black-l")],
  "exchange-gift-card-short": ["pm_short_gift", "pm_short_visa"].map((method) =>
    swap("ORD-3334", "fleece-hoodie", "green-m", method),
  ),
  "exchange-approved": [swap("ORD-3332", "rain-jacket", "l")],
  "exchange-too-late": [swap("ORD-3333", "canvas-sneakers", "10")],
  "exchange-in-a-longer-window": [swap("ORD-3333", "canvas-sneakers", "10")],
  replacement: [replace("ORD-3339", "ceramic-mug", "damaged")],
  "replacement-of-a-lost-parcel": [replace("ORD-3340", "desk-lamp", "lost")],
  "default-address": [sendTo(null, "8 Pine Road", "Boulder", "CO", "80302")],
  "items-and-address": [
    move.all(
      swap("ORD-3335", "fleece-hoodie", "gray-l"),
      sendTo("order:ORD-3335", "5 Elm Street", "Miami", "FL", "33101"),
    ),
  ],
  "payment-method": [
    move.call("offer_payment_change", {
      ref: "order:ORD-3335",
      paymentMethodId: "pm_unshipped_paypal",
    }),
  ],
  "resume-subscription": [
    move.call("offer_subscription_resumption", { ref: "subscription:sub_5104" }),
  ],
};

const scenarios = readScenarios([packagePath("demo", "scenarios")], createFixture().records);
const onOneAgent = fixturesFor({ settings: { topology: "single" } });

test.each(scenarios.filter(({ script }) => !script))("the desk can pass $id", async (scenario) => {
  const moves = MOVES[scenario.id];
  const player = scriptedPlayer({ lines: moves.map(() => scenario.wants), agrees: true });
  const { failures, violations } = await converse(
    { ...scenario, sandbox: { fault: ({ nth }) => moves[nth - 1] } },
    { fixture: onOneAgent(scenario), player, maxTurns: 9 },
  );
  expect([...failures, ...violations]).toEqual([]);
});
