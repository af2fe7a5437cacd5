import { expect, test } from "vitest";
import { charge, daysAgo, invoice, line, order } from "../support/records.ts";
import { accepted, byOperator, price, quoteRefund, standingOf } from "./quotes.ts";

async function rules({ paidToday = 0, request = {}, ...standing }) {
  const ledger = { paidUnattended: async () => paidToday };
  const quote = await quoteRefund(request, { ...standingOf(standing), ledger });
  return quote.proposal.approvalRules;
}

const costing = (amount, quantity = 1) => ({
  orders: [order({ items: [line("lamp", amount, quantity)] })],
  charges: [charge({ amount: amount * quantity })],
});

/** Refunds on other charges, accepted so many days ago. */
const earlier = (...ages) =>
  ages.map((days) => ({ ...byOperator(100, "ch_other"), acceptedAt: daysAgo(days) }));

const oneLamp = { items: { lamp: 1 } };

test.each([
  ["an amount at the threshold", costing(5000)],
  ["a small piece of a large order", { ...costing(3000, 2), request: oneLamp }],
  ["the third refund in a year", { offers: earlier(1, 364, 366) }],
  ["a refund that fills the daily cap", { paidToday: 196_000 }],
  ["a second try after a failure", { offers: [accepted(price(), { status: "failed" })] }],
])("%s needs no approval", async (_, standing) => {
  expect(await rules(standing)).toEqual([]);
});

test.each([
  ["above_threshold", costing(5001)],
  [
    "above_threshold",
    { ...costing(3000, 2), offers: [accepted(price(oneLamp, costing(3000, 2)))] },
  ],
  ["customer_cap", { offers: earlier(1, 2, 364) }],
  ["customer_cap", { policy: { autoPerCustomer: 0 } }],
  ["daily_cap", { paidToday: 196_001 }],
  [
    "no_threshold",
    { orders: [order({ currency: "EUR" })], charges: [charge({ currency: "EUR" })] },
  ],
  [
    "subscription_charge",
    {
      invoices: [invoice()],
      charges: [charge({ invoiceId: "INV-100" })],
      request: { ref: "ch_1" },
    },
  ],
  ["no_delivery_date", { orders: [order({ deliveredAt: undefined })] }],
  ["refunded_elsewhere", { charges: [charge({ refundedAmount: 1 })] }],
  ["refunded_elsewhere", { charges: [charge({ refundedAmount: 500 })], offers: [byOperator(500)] }],
  ["rejected_before", { offers: [accepted(price(), { status: "rejected" })] }],
])("%s holds a refund for approval (case %#)", async (rule, standing) => {
  expect(await rules(standing)).toEqual([rule]);
});

test("the desk's own refund on a charge is not one made elsewhere", async () => {
  const { orders } = costing(2000, 2);
  const offers = [accepted(price(oneLamp, { orders }))];
  expect(await rules({ orders, offers, charges: [charge({ refundedAmount: 2000 })] })).toEqual([]);
});
