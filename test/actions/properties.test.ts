import fc from "fast-check";
import { expect, test } from "vitest";
import { carryOut } from "../../actions/carry-out.ts";
import { answerOffer, decideOffer, makeOffers } from "../../actions/offer.ts";
import { DeskError } from "../../domain/errors.ts";
import { sum } from "../../domain/money.ts";
import { openStore } from "../../store/store.ts";
import { OPENED } from "../store/events.ts";
import { fakeClock } from "../support/desk.ts";
import { account, charge, line, order } from "../support/records.ts";
import { accepted, price, quoteRefund, standingOf } from "./quotes.ts";

const baskets = fc
  .record({
    lines: fc.array(fc.tuple(fc.integer({ min: 100, max: 3000 }), fc.integer({ min: 1, max: 7 })), {
      minLength: 1,
      maxLength: 3,
    }),
    discountAmount: fc.nat(50),
    taxAmount: fc.nat(999),
    shippingAmount: fc.nat(999),
  })
  .map(({ lines, ...amounts }) => {
    const items = lines.map(([unit, quantity], index) => line(`item-${index}`, unit, quantity));
    const listed = sum(lines, ([unit, quantity]) => unit * quantity);
    const goods = listed - amounts.discountAmount + amounts.taxAmount;
    return { placed: order({ items, ...amounts }), goods, total: goods + amounts.shippingAmount };
  });

const pieces = fc.record({ item: fc.nat(2), quantity: fc.integer({ min: 1, max: 2 }) });

function itemsOf({ items }, { item, quantity }) {
  const { id, quantity: ordered } = items[item % items.length];
  return { [id]: Math.min(quantity, ordered) };
}

test("the pieces of an order add up to what was paid, even if some are rejected on the way", () => {
  const steps = fc.array(fc.tuple(pieces, fc.option(fc.nat(), { freq: 2 })), { maxLength: 12 });
  fc.assert(
    fc.property(baskets, steps, ({ placed, goods, total }, requests) => {
      const standing = { orders: [placed], charges: [charge({ amount: total })], offers: [] };
      const { offers } = standing;
      const ask = (items) => {
        const quote = price({ items }, standing);
        if (quote.kind === "offer") offers.push(accepted(quote, { status: "awaiting_approval" }));
      };
      for (const [piece, rejected] of requests) {
        ask(itemsOf(placed, piece));
        if (rejected !== null) offers.splice(rejected % offers.length, 1);
      }
      ask(undefined);
      expect(sum(offers, ({ terms }) => terms.amount)).toBe(goods);
    }),
    { seed: 1, numRuns: 500 },
  );
});

/** A shop that pays whatever it is asked, so that only the desk can keep the books straight. */
function carelessShop(records) {
  const payouts = [];
  return {
    payouts,
    account: async () => structuredClone(records),
    findRefund: async ({ key }) =>
      payouts.some((payout) => payout.key === key) ? { status: "succeeded" } : undefined,
    async refund(write) {
      payouts.push(write);
      records.charges.find(({ id }) => id === write.chargeId).refundedAmount += write.amount;
      if (write.amount % 3 === 0) throw new DeskError("shop_unavailable", "The answer was lost.");
      return { status: "succeeded" };
    },
  };
}

/** Takes the steps that customers, operators and the shop's staff take, each on its own ticket. */
function actors(store, shop, records) {
  const { policy, now } = standingOf({ policy: { autoPerCustomer: 5 } });
  const ids = [];
  async function ask(request) {
    const account = await shop.account();
    const offers = await store.ledger.ofCustomer(OPENED.customerId);
    const standing = { account, offers, policy, now };
    const quote = await quoteRefund(request, { ...standing, ledger: store.ledger });
    if (quote.kind !== "offer") return;
    const id = `id_${ids.length}`;
    ids.push(id);
    await store.transact((tx) => makeOffers(tx.open(id, OPENED), tx, [quote.proposal], () => id));
  }
  async function step(id, work) {
    await store.change(id, (log, tx) => work(log, tx, id));
    await carryOut({ store, backEnd: shop, policy }, id);
  }
  const accept = (id) => step(id, (log, tx) => answerOffer(log, tx, id, "yes"));
  return {
    askForPiece: (_, piece) => ask({ items: itemsOf(records.orders[0], piece) }),
    askForAll: () => ask({}),
    askForDuplicate: (n) => ask({ reason: "duplicate_charge", ref: pick(records.charges, n).id }),
    accept: (n) => ids.length > 0 && accept(pick(ids, n)),
    acceptAll: () => Promise.all(ids.map(accept)),
    async decide(n) {
      const { items } = await store.ledger.refunds({ status: "awaiting_approval", limit: 50 });
      const verdict = { approved: n % 4 > 0, operator: "Ana" };
      if (items.length === 0) return;
      await step(pick(items, n).id, (log, tx, id) => decideOffer(log, tx, id, verdict));
    },
    refundOutside(n, { quantity }) {
      const target = pick(records.charges, n);
      target.refundedAmount += Math.floor((target.amount - target.refundedAmount) / quantity);
    },
  };
}

const pick = (list, n) => list[n % list.length];

const actions = fc.constantFrom(
  "askForPiece",
  "askForPiece",
  "askForAll",
  "askForDuplicate",
  "accept",
  "acceptAll",
  "decide",
  "refundOutside",
);

test("no run of requests, answers and outside refunds overpays a charge or an item", async () => {
  const runs = fc.array(fc.tuple(actions, fc.nat(11), pieces), { minLength: 8, maxLength: 20 });
  const bases = new Set();

  async function play({ placed, total }, copies, run) {
    const charges = Array.from({ length: copies }, (_, n) =>
      charge({ id: `ch_${n}`, amount: total }),
    );
    const records = account({ orders: [placed], charges });
    const shop = carelessShop(records);
    const store = await openStore({ url: ":memory:", clock: fakeClock() });
    const act = actors(store, shop, records);
    const refunds = [];
    for (const [action, n, piece] of run) {
      const held = sum(charges, (it) => it.amount - it.refundedAmount);
      await act[action](n, piece);
      const fresh = shop.payouts.slice(refunds.length);
      const paid = await Promise.all(fresh.map(({ key }) => store.ledger.get(key)));
      refunds.push(...paid);
      // As a duplicate, only money beyond what the goods that are kept must be paid with goes back.
      const duplicates = amountOf(paid, "duplicate");
      const returned = amountOf(refunds, "return");
      if (duplicates > 0) expect(held - duplicates + returned).toBeGreaterThanOrEqual(total);
    }
    await store.close();

    expect(new Set(refunds.map(({ id }) => id)).size).toBe(refunds.length);
    for (const { refundedAmount } of charges) expect(refundedAmount).toBeLessThanOrEqual(total);
    const lines = refunds.flatMap(({ terms }) => terms.lines);
    for (const { id, quantity } of placed.items) {
      expect(sum(lines, (it) => (it.itemId === id ? it.quantity : 0))).toBeLessThanOrEqual(
        quantity,
      );
    }
    for (const { id } of charges) {
      const unattended = refunds.filter((it) => it.terms.chargeId === id && !it.decidedBy);
      expect(sum(unattended, ({ terms }) => terms.amount)).toBeLessThanOrEqual(5000);
    }
    for (const { status, terms } of refunds) bases.add(`${terms.basis} ${status}`);
  }

  const copies = fc.integer({ min: 1, max: 3 });
  await fc.assert(fc.asyncProperty(baskets, copies, runs, play), { seed: 2, numRuns: 150 });
  expect(bases).toEqual(new Set(["return succeeded", "duplicate succeeded"]));
});

function amountOf(refunds, basis) {
  return sum(refunds, ({ terms }) => (terms.basis === basis ? terms.amount : 0));
}
