import { describe, expect, test } from "vitest";
import { parseShop, readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { scratchFile } from "./scratch.ts";

const common = { customerId: "ann", currency: "USD" };
const ORDER = {
  ...common,
  id: "A-1",
  status: "placed",
  placedAt: "2026-03-01",
  items: [{ id: "mug", name: "Mug", quantity: 1, unitAmount: 4900 }],
};
const CHARGE = { ...common, id: "ch_1", amount: 4900, createdAt: "2026-03-01" };

function shop({ order = {}, charge = {}, ...rest }: Record<string, object> = {}) {
  return {
    customers: [{ id: "ann" }, { id: "bob" }],
    orders: [{ ...ORDER, ...order }],
    charges: [{ ...CHARGE, ...charge }],
    ...rest,
  };
}

const parse = (changes: Record<string, object>) => parseShop(shop(changes), "shop.json");
const read = (text: string) => readShopFile(scratchFile("shop.json", text));

describe("a shop as exports write it", () => {
  test("has empty lists where it gives none", () => {
    expect(parseShop({ customers: [], orders: null }, "a")).toMatchObject({
      orders: [],
      invoices: [],
    });
  });

  test("may have numeric ids, other spellings of a status, nulls and fields of its own", () => {
    const { orders, charges } = parse({
      order: { id: 1001, status: "Canceled", deliveredAt: null, shipping: { city: "Leeds" } },
      charge: { orderId: 1001, amount: "4900", refundedAmount: null, disputed: "TRUE", note: "x" },
    });
    expect(orders).toStrictEqual([
      { ...ORDER, id: "1001", status: "cancelled", placedAt: "2026-03-01T00:00:00.000Z" },
    ]);
    expect(charges).toMatchObject([
      { orderId: "1001", amount: 4900, refundedAmount: 0, disputed: true },
    ]);
  });

  test.each([
    ["25/02/2026", "2026-03-01"],
    ["02/25/2026", "2026-01-03"],
  ])("has its dates read in the order that %s shows", (placedAt, day) => {
    const { charges } = parse({ order: { placedAt }, charge: { createdAt: "01/03/2026" } });
    expect(charges[0]?.createdAt).toBe(`${day}T00:00:00.000Z`);
  });

  test("may have other spellings of fields that the first release did not read", () => {
    const items = [{ ...ORDER.items[0], product_id: 7 }];
    const { orders } = parse({
      order: { items, cancelled_at: "never", shipping_address: "Leeds" },
    });
    expect(orders).toMatchObject([{ id: "A-1" }]);
  });

  test.each([
    "2026-03-01 12:00:00",
    "2026-03-01 13:00:00+01",
    "2026-03-01T06:30-0530",
    "March 1, 2026 12:00 PM",
    "1.3.2026 12:00",
    "2026/03/01 07:00 -0500",
    1772366400,
  ])("may give a time as %s", (placedAt) => {
    expect(parse({ order: { placedAt } }).orders[0]?.placedAt).toBe("2026-03-01T12:00:00.000Z");
  });

  test("may tie a charge to its order from the order's side", () => {
    expect(parse({ order: { chargeId: "ch_1" } }).charges[0]?.orderId).toBe("A-1");
  });
});

describe("a bad shop is refused", () => {
  test.each(["refunded_amount", "amount_refunded", "refundAmount", "RefundedAmount", "refunded"])(
    "when %s would be dropped, and the money refunded again",
    (key) => {
      expect(() => parse({ charge: { [key]: 4900 } })).toThrow(
        `charges[0].${key} (ch_1): is not a known field: rename it to refundedAmount`,
      );
    },
  );

  test.each<[Record<string, object>, string]>([
    [{ charge: { amount: 49.5 } }, "charges[0].amount (ch_1): must be a whole number of minor"],
    [{ charge: { amount: "49.00" } }, "must be a whole number of minor units"],
    [{ charge: { refundedAmount: 4901 } }, "must be at most the charge's amount, 4900"],
    [{ charge: { customerId: "eve" } }, "eve is not in customers"],
    [{ charge: { orderId: "A-2" } }, "A-2 is not in orders"],
    [{ charge: { invoiceId: "in_1" } }, "in_1 is not in invoices"],
    [{ charge: { customerId: "bob", orderId: "A-1" } }, "A-1 belongs to ann, not bob"],
    [{ order: { chargeId: "ch_2" } }, "ch_2 is not in charges"],
    [{ order: { id: 2 ** 60 } }, "orders[0].id: must be text"],
    [{ order: { placedAt: "01/02/2026" } }, "placedAt (A-1): must be an ISO 8601 date"],
    [{ order: { placedAt: "31/02/2026" } }, "placedAt (A-1): must be an ISO 8601 date"],
    [{ order: { status: "lost" } }, "must be one of placed, shipped, delivered, cancelled"],
    [{ order: { delivered_at: "2026-03-02" } }, "rename it to deliveredAt"],
    [{ orders: [ORDER, ORDER] }, "orders[1].id (A-1): is also the id of orders[0]"],
    [{ invoice: [] }, "rename it to invoices"],
    [
      { orders: ["A-1", "A-2"].map((id) => ({ ...ORDER, id, chargeId: "ch_1" })) },
      "ch_1 already pays for A-1",
    ],
  ])("with the field, the record and the fix: %j", (changes, message) => {
    expect(() => parse(changes)).toThrow(message);
  });

  test("when an amount is written 49.00, which JSON reads as 49", () => {
    const text = JSON.stringify(shop(), null, 2).replace(
      '"unitAmount": 4900',
      '"unitAmount": 49.00',
    );
    const line = text.split("\n").findIndex((written) => written.includes("49.00")) + 1;
    expect(() => read(text)).toThrow(
      `line ${line}: orders[0].items[0].unitAmount (A-1): must be in minor units`,
    );
  });

  test.each([
    ['{\n"customers": [],\n}', "shop.json, line 3, column 1: not valid JSON"],
    ['{"orders": [],\n"orders": []}', 'line 2, column 1: "orders" is given twice'],
    ['{"customers": [{"id": "ann"}', "cut short"],
    ["[".repeat(100_000), "nested too deeply"],
    [" \n", "is empty"],
    ["[]", "is not a shop"],
    ['{"name": "some-package"}', "is not a shop"],
  ])("when its file is broken (%#)", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("with ten problems, and a count of the rest", () => {
    const customers = Array.from({ length: 13 }, () => ({}));
    expect(() => parseShop({ customers }, "a")).toThrow(
      /customers\[9\]\.id: is missing, and must be text\nand 3 more$/,
    );
  });
});
