const COLUMNS =
  `Name,Email,Financial Status,Paid at,Fulfillment Status,Fulfilled at,Currency,Subtotal,\
Shipping,Taxes,Total,Discount Amount,Created at,Lineitem quantity,Lineitem name,Lineitem price,\
Lineitem sku,Lineitem taxable,Billing Name,Shipping Name,Shipping Address1,Shipping City,Shipping Zip,\
Shipping Province,Shipping Country,Notes,Cancelled at,Payment Method,Refunded Amount,\
Outstanding Balance,Id,Lineitem discount`.split(",");

const ORDER = {
  Name: "#1001",
  Email: "Zoe@Example.com",
  "Financial Status": "paid",
  "Fulfillment Status": "unfulfilled",
  Currency: "USD",
  Subtotal: "20.00",
  Total: "20.00",
  "Created at": "2026-03-01 10:00:00 -0500",
};

export const item = (name, price, fields) => ({
  "Lineitem quantity": "1",
  "Lineitem name": name,
  "Lineitem price": price,
  ...fields,
});

/** Shopify's order CSV: a row for each item, with the order's own columns on its first only. */
export function orderExport(...orders) {
  const rows = orders.flatMap(({ items = [item("Mug", "20.00")], ...fields }) => {
    const order = { ...ORDER, ...fields };
    const { Name, Email, "Created at": createdAt } = order;
    const shared = { Name, Email, "Created at": createdAt };
    return items.map((it, index) => ({ ...(index === 0 ? order : shared), ...it }));
  });
  const cell = (text = "") => (/[,"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return [COLUMNS, ...rows.map((row) => COLUMNS.map((name) => cell(row[name])))].join("\n");
}
