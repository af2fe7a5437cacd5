// Stands in for your database: the records of a shop file, and a book of what has been done to them.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

const DAY_MS = 86_400_000;

export function readRecords(path) {
  const text = readFileSync(path, "utf8");
  // The demo's dates move with the calendar, so that its orders stay in their refund windows.
  const { datesRelativeTo } = JSON.parse(text);
  const shift = Math.floor((Date.now() - Date.parse(datesRelativeTo)) / DAY_MS) * DAY_MS;
  const records = JSON.parse(text, (field, value) =>
    shift && value && /(At|PeriodEnd)$/.test(field) ? new Date(Date.parse(value) + shift) : value,
  );
  const { customers = [], orders = [], charges = [] } = records;
  // A file may mean something else by these names.
  const listed = (list) => (Array.isArray(list) ? list.filter(Boolean) : undefined);
  const products = listed(records.products)?.filter((it) => it.name && listed(it.variants)) ?? [];
  for (const customer of customers) customer.paymentMethods &&= listed(customer.paymentMethods);

  for (const order of orders) {
    order.returns &&= listed(order.returns);
    if (!/@/.test(order.email)) delete order.email;
    // A guest needs a customer id too. Their address will do.
    order.customerId ??= order.email.toLowerCase();
    if (!customers.some(({ id }) => id === order.customerId))
      customers.push({ id: order.customerId });
    order.items = order.items.map((line) => withProduct(line, products));
  }
  for (const charge of charges) {
    const paysFor = ({ id, chargeId }) => id === charge.orderId || chargeId === charge.id;
    charge.customerId ??= orders.find(paysFor)?.customerId;
  }
  return { ...records, customers, orders, products };
}

/** The desk reads final sale and tags from the line, and does not ask for its product. */
function withProduct(line, products) {
  const isBought = ({ id }) => id === line.variantId;
  const product = products.find((it) => it.id === line.productId || it.variants.some(isBought));
  if (!product) return line;
  const { id: productId, tags, finalSale, variants } = product;
  return { productId, tags, finalSale, options: variants.find(isBought)?.options, ...line };
}

/** One line of JSON for each write, on disk before the desk hears of it. */
export function openBook(path) {
  mkdirSync(dirname(path), { recursive: true });
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  const entries = lines.filter(Boolean).map((line) => JSON.parse(line));
  return {
    entries,
    add(entry) {
      appendFileSync(path, `${JSON.stringify(entry)}\n`, { flush: true });
      entries.push(entry);
    },
  };
}
