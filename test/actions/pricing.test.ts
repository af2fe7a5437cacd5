import { describe, expect, test } from "vitest";
import { cancelSubscription } from "../../actions/cancel-subscription.ts";
import { findDuplicates } from "../../actions/rules/payments.ts";
import {
  account,
  charge,
  daysAgo,
  invoice,
  line,
  order,
  subscription,
} from "../support/records.ts";
import { accepted, byOperator, price, verdict } from "./quotes.ts";

const delivered = (days) => ({ orders: [order({ deliveredAt: daysAgo(days) })] });

describe("delivered goods", () => {
  const basket = {
    orders: [
      order({
        items: [line("mug", 1000, 4), line("board", 6000)],
        discountAmount: 1000,
        taxAmount: 720,
        shippingAmount: 500,
      }),
    ],
    charges: [charge({ amount: 10_220 })],
  };

  test.each([
    [{ mug: 1 }, 972],
    [{ mug: 2, board: 1 }, 7776],
    [{ " MUG ": 4 }, 3888],
    [{}, 9720],
  ])("cost what was paid after discount and tax, without shipping: %o", (items, amount) => {
    expect(verdict({ items }, basket)).toBe(amount);
  });

  test("a line's paidAmount outranks its list price", () => {
    const items = [line("mouse", 3000, 1, { paidAmount: 2500 }), line("pad", 1500)];
    expect(verdict({ items: { mouse: 1 } }, { orders: [order({ items })] })).toBe(2500);
  });

  test("items that another refund holds are left out", () => {
    const offers = [accepted(price({ items: { mug: 3 } }, basket))];
    expect(price({}, { ...basket, offers }).proposal.terms.lines).toMatchObject([
      { itemId: "mug", quantity: 1, amount: 972 },
      { itemId: "board", quantity: 1, amount: 5832 },
    ]);
  });

  test.each([
    ["succeeded", "already_refunded"],
    ["awaiting_approval", "under_way"],
    ["pending", "under_way"],
    ["offered", 5832],
    ["rejected", 5832],
    ["failed", 5832],
  ])("asking again for an item whose refund is %s gives %s", (status, expected) => {
    const request = { items: { board: 1 } };
    const offers = [accepted(price(request, basket), { status })];
    expect(verdict(request, { ...basket, offers })).toBe(expected);
  });

  test.each([{ sofa: 1 }, { mug: 5 }, { mug: 3, MUG: 2 }])("%o is not on the order", (items) => {
    expect(verdict({ items }, basket)).toBe("unclear");
  });

  test("a name that two lines share picks neither", () => {
    const items = [line("a", 1000, 1, { name: "Box" }), line("b", 3000, 1, { name: "Box" })];
    expect(verdict({ items: { Box: 1 } }, { orders: [order({ items })] })).toBe("unclear");
  });

  test("a free item has nothing to refund", () => {
    const orders = [order({ items: [line("lamp", 4000), line("gift", 0)] })];
    expect(verdict({ items: { gift: 1 } }, { orders })).toBe("nothing_captured");
  });

  test.each([
    [1000, 3000],
    [4000, "already_refunded"],
  ])("with %i refunded elsewhere, what is left is %s", (refundedAmount, expected) => {
    expect(verdict({}, { charges: [charge({ refundedAmount })] })).toBe(expected);
  });
});

describe("the window", () => {
  test.each([
    [0, 4000],
    [30.9, 4000],
    [31, 3600],
    [60.9, 3600],
    [61, "window_closed"],
  ])("%d days after delivery gives %s", (days, expected) => {
    expect(verdict({}, delivered(days))).toBe(expected);
  });

  test("follows the settings, and rounds the fee in the customer's favour", () => {
    const policy = { windowDays: 7, lateWindowDays: 14, lateFeePercent: 12.34 };
    const { terms } = price({}, { ...delivered(8), policy }).proposal;
    expect(terms).toMatchObject({ fee: 493, amount: 3507 });
    expect(verdict({}, { ...delivered(15), policy })).toBe("window_closed");
  });

  test("a refund made elsewhere does not waive the late fee", () => {
    const charges = [charge({ refundedAmount: 1000 })];
    const { terms } = price({}, { ...delivered(40), charges }).proposal;
    expect(terms).toMatchObject({ fee: 300, amount: 2700 });
  });

  test("a late fee that was kept is not paid out with the next item", () => {
    const records = {
      orders: [order({ items: [line("lamp", 2000, 2)], deliveredAt: daysAgo(40) })],
    };
    const offers = [accepted(price({ items: { lamp: 1 } }, records))];
    const charges = [charge({ refundedAmount: 1800 + 2000 })];
    expect(verdict({}, { ...records, charges, offers })).toBe("already_refunded");
  });

  test.each([
    ["its charge", "ch_1", {}, charge()],
    [
      "a charge that only the order names",
      "ch_1",
      { chargeId: "ch_1" },
      charge({ orderId: undefined }),
    ],
    ["its invoice", "INV-100", {}, charge({ orderId: "ORD-100", invoiceId: "INV-100" })],
  ])("binds a reference to %s", (_, ref, fields, paid) => {
    const orders = [order({ deliveredAt: daysAgo(40), ...fields })];
    expect(verdict({ ref }, { orders, charges: [paid], invoices: [invoice()] })).toBe(3600);
  });
});

describe("an order that has not shipped", () => {
  const unshipped = {
    orders: [order({ status: "placed", deliveredAt: undefined, shippingAmount: 500 })],
    charges: [charge({ amount: 4500 })],
  };

  test.each([undefined, { lamp: 1 }])("is owed in full, shipping included: %o", (items) => {
    expect(price({ items }, unshipped).proposal.terms).toMatchObject({
      basis: "cancellation",
      amount: 4500,
      shipping: 500,
      fee: 0,
    });
  });

  test("has nothing to refund if it was cancelled before any money was taken", () => {
    const records = {
      orders: [order({ status: "cancelled" })],
      charges: [charge({ status: "uncaptured" })],
    };
    expect(verdict({}, records)).toBe("nothing_captured");
  });
});

describe("duplicate charges", () => {
  const duplicate = { reason: "duplicate_charge" };
  const second = (fields = {}) => charge({ id: "ch_2", createdAt: daysAgo(99), ...fields });
  const twice = { ...delivered(90), charges: [second(), charge()] };

  test.each(["ORD-100", "ch_1", "ch_2"])("%s leads to the later charge, with no window", (ref) => {
    expect(price({ ...duplicate, ref }, twice).proposal.terms).toMatchObject({
      basis: "duplicate",
      chargeId: "ch_2",
      amount: 4000,
      fee: 0,
    });
  });

  test.each([
    ["one charge", [charge()]],
    ["a failed first try", [charge({ status: "failed" }), second()]],
    ["a hold", [charge(), second({ status: "uncaptured" })]],
    ["two halves", [charge({ amount: 2000 }), second({ amount: 2000 })]],
    ["a like charge for another order", [charge(), second({ orderId: "ORD-200" })]],
    ["the first given back", [charge({ refundedAmount: 4000 }), second()]],
    ["the second given back", [charge(), second({ refundedAmount: 4000 })]],
  ])("there is none with %s", (_, charges) => {
    expect(verdict(duplicate, { charges })).toBe("no_duplicate");
    expect(findDuplicates(account({ charges }), [])).toEqual([]);
  });

  test("one that was partly made good on the other charge goes to a person", () => {
    const charges = [charge({ refundedAmount: 1000 }), second()];
    expect(verdict(duplicate, { charges })).toBe("amount_mismatch");
  });

  test("naming the duplicate with no reason asks for it, and naming the other for the goods", () => {
    expect(verdict({ ref: "ch_2", reason: "other" }, twice)).toBe(4000);
    expect(verdict({ ref: "ch_1", reason: "other" }, twice)).toBe("window_closed");
  });

  test("returning the goods leaves the duplicate owed", () => {
    const offers = [accepted(price())];
    const charges = [charge({ refundedAmount: 4000 }), second()];
    expect(verdict(duplicate, { charges, offers })).toBe(4000);
  });

  test("once an operator has given the first charge back, the second pays for the goods", () => {
    const standing = {
      charges: [charge({ refundedAmount: 4000 }), second()],
      offers: [byOperator(4000)],
    };
    expect(verdict(duplicate, standing)).toBe("no_duplicate");
    expect(price({}, standing).proposal.terms).toMatchObject({ chargeId: "ch_2", amount: 4000 });
  });

  test("a charge that was refunded as a duplicate never counts as paying the bill", () => {
    const offers = [accepted(price(duplicate, twice))];
    const refunded = { refundedAmount: 4000 };
    const charges = [charge(refunded), second(refunded), second({ id: "ch_3" })];
    expect(verdict(duplicate, { charges, offers })).toBe("no_duplicate");
  });

  test("an invoice has one until either of its charges is refunded", () => {
    const charges = [charge({ invoiceId: "INV-100" }), second({ invoiceId: "INV-100" })];
    const records = { invoices: [invoice()], charges };
    const request = { ...duplicate, ref: "INV-100" };
    expect(verdict(request, records)).toBe(4000);
    const offers = [accepted(price({ ref: "ch_1" }, records))];
    expect(verdict(request, { ...records, offers })).toBe("no_duplicate");
  });

  test("one that has both an order and an invoice is listed once", () => {
    const both = { orderId: "ORD-100", invoiceId: "INV-100" };
    const records = { invoices: [invoice()], charges: [charge(both), second(both)] };
    expect(findDuplicates(account(records), [])).toMatchObject([{ id: "ch_2" }]);
  });
});

describe("a person gets", () => {
  const placed = { status: "placed", items: [line("lamp", 2000, 2)] };
  const halves = [charge({ amount: 2000 }), charge({ id: "ch_2", amount: 2000 })];

  test.each([
    ["in_transit", {}, { orders: [order({ status: "shipped" })] }],
    ["lost", { reason: "not_received" }, {}],
    ["damaged_after_window", { reason: "damaged" }, delivered(31)],
    ["damaged_after_window", { reason: "wrong_item" }, delivered(90)],
    ["warranty", { reason: "warranty" }, {}],
    ["partial_cancellation", { items: { lamp: 1 } }, { orders: [order(placed)] }],
    ["split_payment", {}, { charges: halves }],
    ["disputed_charge", {}, { charges: [charge({ disputed: true })] }],
    ["amount_mismatch", {}, { charges: [charge({ amount: 3300 })] }],
    ["amount_mismatch", {}, { charges: [charge({ currency: "EUR" })] }],
    ["amount_mismatch", {}, { orders: [order({ status: "cancelled" })] }],
    ["amount_mismatch", {}, { orders: [order(placed)], charges: [charge({ status: "pending" })] }],
  ])("%s (case %#)", (reason, request, records) => {
    expect(price(request, records)).toMatchObject({ kind: "escalation", reason });
  });

  test("no damaged goods inside the window", () => {
    expect(verdict({ reason: "damaged" }, delivered(30))).toBe(4000);
  });

  test("the details that they would otherwise ask for", () => {
    const charges = [charge({ disputed: true, refundedAmount: 500 })];
    expect(price({ reason: "damaged", items: { lamp: 1 } }, { charges }).detail).toBe(
      "Refund asked for 1 × lamp of ORD-100, with the reason damaged. Its total is $40.00. " +
        "Charges: ch_1 ($40.00, succeeded, disputed, $5.00 refunded).",
    );
  });
});

describe("subscriptions", () => {
  const billed = (fields) => ({
    subscriptions: [subscription()],
    invoices: [invoice()],
    charges: [charge({ invoiceId: "INV-100", ...fields })],
  });

  test.each([
    ["INV-100", {}, 4000],
    ["ch_1", { refundedAmount: 1500 }, 2500],
    ["INV-100", { status: "failed" }, "nothing_captured"],
    ["sub_1", {}, "unclear"],
    ["INV-999", {}, "not_found"],
  ])("a refund of %s, whose charge has %o, gives %s", (ref, fields, expected) => {
    expect(verdict({ ref }, billed(fields))).toBe(expected);
  });

  test.each([
    [{}, "offer"],
    [{ status: "past_due" }, "offer"],
    [{ status: "cancelled" }, "refusal"],
    [{ cancelAtPeriodEnd: true }, "refusal"],
  ])("cancelling one with %o gives: %s", async (fields, kind) => {
    const subscriptions = [subscription(fields)];
    const facts = { account: account({ subscriptions }) };
    expect((await cancelSubscription.quote({ ref: "sub_1" }, facts)).kind).toBe(kind);
  });
});
