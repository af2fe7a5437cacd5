import { expect, test } from "vitest";
import { findMentions, findRecord, mayMentionRecord } from "../../domain/reference.ts";
import { account, charge, invoice, order } from "../support/records.ts";

const records = account({
  orders: ["ORD-3300", "ORD-33001", "EU-500", "US-500", "ab-1", "AB-1"].map((id) => order({ id })),
  charges: [charge({ id: "ch_3300" })],
  invoices: [invoice({ id: "INV-7001" })],
});

test.each([
  "ord-3300",
  "#ORD-3300",
  "ORD 3300",
  "ORD3300",
  "ＯＲＤ－３３００",
  " Order: ord-3300",
  "3300",
])("%j is ORD-3300", (ref) => {
  expect(findRecord(records, ref).record.id).toBe("ORD-3300");
});

test.each(["ORD-330", "charge:ORD-3300", "message:3300", "7001", "500", "Ab 1", "order:", ""])(
  "%j names no single record",
  (ref) => {
    expect(findRecord(records, ref)).toBeUndefined();
  },
);

test("an exact id wins over one that is spelled alike", () => {
  expect(findRecord(records, "AB-1").record.id).toBe("AB-1");
});

test.each([
  ["Is inv 7001 for ord-3300, or for ch_3300?", ["INV-7001", "ORD-3300", "ch_3300"]],
  ["About ORD-33001.", ["ORD-33001"]],
  ["It is order #3300", ["ORD-3300"]],
  ["3300.", ["ORD-3300"]],
])("%j mentions %j", (text, ids) => {
  expect(mayMentionRecord(text)).toBe(true);
  expect(findMentions(records, text).map(({ record }) => record.id)).toEqual(ids);
});

test("a number in a sentence is not an order", () => {
  expect(findMentions(records, "I paid 3300 dollars")).toEqual([]);
  expect(mayMentionRecord("I want 2 mugs back")).toBe(false);
});
