import { expect, test } from "vitest";
import { orderTotal } from "../../domain/order.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { replayTicket } from "../../lab/replay/fresh.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { item, orderExport } from "../support/order-export.ts";
import { scratchFile } from "./scratch.ts";

const readText = (text) => readShopFile(scratchFile("orders_export.csv", text));
const read = (...orders) => readText(orderExport(...orders));

const TWO = [item("Tee - M / Black", "15.00", { "Lineitem quantity": "2" }), item("Book", "10.00")];
const FULL = {
  items: TWO,
  ...{
    Subtotal: "36.00",
    "Discount Amount": "4.00",
    Shipping: "5.00",
    Taxes: "3.60",
    Total: "44.60",
  },
  ...{
    "Billing Name": "Zoe Li",
    "Shipping Address1": "1 High St, Flat 2",
    "Shipping City": "Salem",
  },
  ...{ "Shipping Zip": "'01970", "Shipping Country": "US", Notes: 'Ring twice,\nsay "hi"' },
};

test("an order is its rows, and its customer is its address", () => {
  const { customers, orders, charges } = read(
    FULL,
    { Name: "#1002" },
    { Name: "#1003", Email: "" },
  );
  const id = "zoe@example.com";
  expect(customers).toEqual([{ id, email: id, name: "Zoe Li" }]);
  expect(orders).toMatchObject([
    {
      ...{ id: "1001", name: "#1001", customerId: id, email: id, status: "placed" },
      placedAt: "2026-03-01T15:00:00.000Z",
      shippingAddress: { line1: "1 High St, Flat 2", postcode: "01970", country: "US" },
      items: [
        { name: "Tee", options: { option1: "M", option2: "Black" }, quantity: 2, paidAmount: 2970 },
        { name: "Book", unitAmount: 1000, paidAmount: 990 },
      ],
    },
    { id: "1002" },
  ]);
  expect(charges[0]).toMatchObject({ orderId: "1001", amount: 4460, status: "succeeded" });
});

const withBook = (fields) => [TWO[0], { ...TWO[1], ...fields }];

test.each([
  ["tax within its prices", { Taxes: "6.67", Total: "45.00" }, [3000, 1000], 500],
  ["free shipping", { "Discount Amount": "5.00", Taxes: "5.00", Total: "45.00" }, [3375, 1125], 0],
  [
    "an untaxed line",
    { items: withBook({ "Lineitem taxable": "false" }), Taxes: "3.00", Total: "48.00" },
    [3300, 1000],
    500,
  ],
  [
    "a line's own discount",
    {
      items: withBook({ "Lineitem discount": "4.00" }),
      "Discount Amount": "4.00",
      Subtotal: "36.00",
      Total: "41.00",
    },
    [3000, 600],
    500,
  ],
  ["yen", { Currency: "JPY", Total: "45" }, [30, 10], 5],
  [
    "a spreadsheet's numbers",
    { Shipping: "$1,000.00", Total: "1.040,00 €" },
    [3000, 1000],
    100_000,
  ],
])("an order with %s comes to what was paid", (_name, fields, paid, shipping) => {
  const { orders, charges } = read({ items: TWO, Subtotal: "40.00", Shipping: "5.00", ...fields });
  expect([orders[0].items.map((it) => it.paidAmount), orders[0].shippingAmount]).toEqual([
    paid,
    shipping,
  ]);
  expect(orderTotal(orders[0])).toBe(charges[0].amount);
});

test("an order that lists goods which were taken off is not made to add up", () => {
  const { orders, charges } = read({ items: TWO, Subtotal: "30.00", Total: "30.00" });
  expect([orderTotal(orders[0]), charges[0].amount]).toEqual([4000, 3000]);
});

test.each([
  ["refunded", {}, [{ refundedAmount: 2000 }]],
  ["partially_refunded", { "Refunded Amount": "5.00" }, [{ refundedAmount: 500 }]],
  ["partially_paid", { "Outstanding Balance": "5.00" }, [{ amount: 1500 }]],
  ["authorized", {}, [{ status: "uncaptured" }]],
  ["voided", {}, []],
  [
    "paid",
    { "Payment Method": "Gift Card + Shopify Payments" },
    [{ staffOnly: expect.any(String) }],
  ],
])("an order that is %s has its charge", (status, fields, charges) => {
  expect(read({ "Financial Status": status, ...fields }).charges).toMatchObject(charges);
});

test("a file that a spreadsheet has saved is the same shop", () => {
  const order = { items: TWO, Subtotal: "40.00", Total: "40.00", "Created at": "2026-03-25 10:00" };
  const [header, first, second] = orderExport(order)
    .replaceAll(",", ";")
    .replaceAll(".00", ",00")
    .replaceAll("2026-03-25", "25/03/2026")
    .split("\n");
  const saved = [
    "\uFEFFMarch orders",
    "",
    header.toUpperCase(),
    second,
    "",
    first,
    "Total;;;;;;;40,00",
  ];
  expect(readText(saved.join("\r\n"))).toEqual(read(order));
});

test.each([
  [[FULL, { Name: "#2", Total: "1,250" }], 'line 5: Total: is "1,250", but must be an amount'],
  [[{ "Created at": "01/02/2026" }], "line 2: Created at: must be an ISO 8601 date"],
  [[{ "Financial Status": "odd" }], "Financial Status: is"],
  [[{ "Financial Status": "partially_refunded" }], "Refunded Amount: is"],
  [[{}, {}], "line 2 has it with a total too"],
  [[{ Email: "" }], "has no order with an e-mail address"],
])("a bad export is refused with the line and the column (%#)", (orders, message) => {
  expect(() => read(...orders)).toThrow(message);
});

test("another table, and one that is cut short, are refused for what they are", () => {
  expect(() => readText("Name,Email\nZoe,zoe@example.com")).toThrow(
    "has no column Financial Status",
  );
  expect(() => readText(`${orderExport({})}\n#1002,"zoe`)).toThrow("a quote is not closed");
});

async function replay(at, text, fields) {
  const shipped = {
    "Fulfillment Status": "fulfilled",
    "Fulfilled at": "2026-03-03 09:00:00 -0500",
  };
  const cancelled = { "Cancelled at": "2026-04-03 09:00:00 -0400", "Financial Status": "refunded" };
  const later = { Name: "#1002", "Created at": "2026-04-01 09:00:00 -0400", ...cancelled };
  const fixture = createFixture({ shop: scratchFile("orders.csv", orderExport(shipped, later)) });
  const ticket = { id: "t", at, messages: [{ role: "customer", text }] };
  const writer = fields ?? { customerEmail: "ZOE@example.com" };
  const run = await replayTicket(fixture, { ...ticket, ...writer }, { acceptOffers: true });
  expect(run.violations).toEqual([]);
  return run;
}

test.each([
  ["2026-03-02T12:00:00Z", "1001", { refunded: { USD: 2000 }, status: "open" }],
  ["2026-03-01T00:00:00Z", "1001", { refunded: { USD: 2000 }, status: "open" }],
  ["2026-03-05T12:00:00Z", "1001", { escalations: ["in_transit"] }],
  ["2026-03-20T12:00:00Z", "1001", { refunded: { USD: 2000 }, escalations: [] }],
  ["2026-04-02T12:00:00Z", "1002", { refunded: { USD: 2000 }, status: "open" }],
])("a ticket of %s gets order %s as it then stood", async (at, id, outcome) => {
  expect((await replay(at, `I want a refund for order #${id}`)).outcome).toMatchObject(outcome);
});

test.each([
  ["2026-03-20T12:00:00Z", false],
  ["2026-04-02T12:00:00Z", true],
  [undefined, true],
])("a ticket of %s sees the order of April: %s", async (at, sees) => {
  const { events } = await replay(at, "Where is my order?", { customerId: "Zoe@example.com" });
  const read = JSON.stringify(events.filter(({ type }) => type === "shop_answered"));
  expect([read.includes("#1001"), read.includes("#1002")]).toEqual([true, sees]);
});

test("a shop in JSON is taken back too: deliveries, later charges and the invoices that they paid", async () => {
  const own = { customerId: "c", currency: "USD", amount: 100 };
  const items = [{ id: "mug", name: "Mug", quantity: 1, unitAmount: 100 }];
  const dates = { placedAt: "2026-03-01", shippedAt: "2026-03-02", deliveredAt: "2026-03-09" };
  const shop = {
    customers: [{ id: "c" }],
    orders: [
      {
        customerId: "c",
        currency: "USD",
        id: "A-1",
        email: "c@example.com",
        status: "delivered",
        items,
        ...dates,
      },
    ],
    charges: [{ ...own, id: "ch_1", invoiceId: "in_1", createdAt: "2026-03-08" }],
    invoices: ["2026-03-01", "2026-04-01"].map((createdAt, index) => ({
      ...own,
      id: `in_${index + 1}`,
      status: "paid",
      createdAt,
    })),
  };
  const fixture = createFixture({ shop: scratchFile("shop.json", JSON.stringify(shop)) });
  const messages = [{ role: "customer", text: "Where is my order?" }];
  const { events } = await replayTicket(fixture, {
    id: "t",
    at: "2026-03-05T12:00:00Z",
    customerEmail: "c@example.com",
    messages,
  });
  expect(events.find(({ type }) => type === "shop_answered").answer).toMatchObject({
    orders: [{ status: "shipped" }],
    charges: [],
    invoices: [{ id: "in_1", status: "open" }],
  });
});
