import { type Address, addressSchema } from "../../../domain/address.ts";
import { SetupError } from "../../../domain/errors.ts";
import { currencySchema } from "../../../domain/money.ts";
import { listProblems, type Path, type Problem } from "../../../domain/problems.ts";
import type { Charge, Customer, Order, OrderLine } from "../../../domain/shop.ts";
import type { JsonText } from "../../../files/json-text.ts";
import type { FileOrder } from "../shop-data.ts";
import { amountsOf } from "./amounts.ts";
import { BadCell, type Row, readRows } from "./rows.ts";

/** The export has no date of delivery, so a parcel is taken to travel this long. */
const TRAVEL_DAYS = 7;

/** A payment that was voided or has expired leaves no charge. */
const CHARGE_STATUSES = new Map<string, Charge["status"] | undefined>([
  ["paid", "succeeded"],
  ["partially_paid", "succeeded"],
  ["partially_refunded", "succeeded"],
  ["refunded", "succeeded"],
  ["authorized", "uncaptured"],
  ["pending", "pending"],
  ["unpaid", "pending"],
  ["voided", undefined],
  ["expired", undefined],
]);

const ORDER_STATUSES = new Map<string, Order["status"]>([
  ...["", "unfulfilled", "pending", "on_hold", "scheduled", "in_progress"].map(
    (it) => [it, "placed"] as const,
  ),
  ...["fulfilled", "partial", "partially_fulfilled"].map((it) => [it, "shipped"] as const),
  ["restocked", "cancelled"],
]);

/** The column behind each field that is checked later, with the rest of the shop. */
const COLUMNS: Record<string, string> = {
  id: "Name",
  customerId: "Email",
  placedAt: "Created at",
  createdAt: "Paid at",
  shippedAt: "Fulfilled at",
  cancelledAt: "Cancelled at",
};

type Rows = [Row, ...Row[]];

/** Shopify's order CSV as a shop file's value, with its dates still as they were written. */
export function readOrderExport(
  text: string,
  source: string,
): JsonText & { columnOf(path: Path): string | undefined } {
  const customers = new Map<string, Customer>();
  const [orders, charges, problems]: [FileOrder[], Charge[], Problem[]] = [[], [], []];
  const lines: Record<string, number[]> = { customers: [], orders: [], charges: [] };
  for (const rows of byOrder(readRows(text, source))) {
    const [first] = rows;
    // A sale in person may have no address, and then nobody can ask about it.
    if (first.text("Email") === "") continue;
    try {
      const order = orderOf(rows);
      if (!order) continue;
      const charge = chargeOf(first, order);
      const { customerId: id } = order;
      if (!customers.has(id)) {
        const name = first.text("Billing Name") || first.text("Shipping Name");
        customers.set(id, { id, email: id, name });
        lines.customers?.push(first.line);
      }
      orders.push(order);
      lines.orders?.push(first.line);
      if (charge) {
        charges.push(charge);
        lines.charges?.push(first.line);
      }
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      problems.push({ path: [], message: error.message });
    }
  }
  if (problems.length > 0)
    throw new SetupError(`${source} is not a valid shop:\n${listProblems(problems)}`);
  if (orders.length === 0) throw new SetupError(`${source} has no order with an e-mail address.`);
  return {
    value: { deliveredAfterDays: TRAVEL_DAYS, customers: [...customers.values()], orders, charges },
    decimals: [],
    lineOf: ([list, index]) => lines[String(list)]?.[Number(index)] ?? 1,
    columnOf: ([, , field]) => COLUMNS[String(field)],
  };
}

/** The rows of each order, with the one that has its own columns first, however they were sorted. */
function byOrder(rows: Row[]): Rows[] {
  const orders = new Map<string, Rows>();
  let name = "";
  for (const row of rows) {
    // A row of totals has no goods.
    if (row.text("Lineitem name") === "" && row.text("Email") === "") continue;
    const isHead = row.text("Total") !== "";
    name = row.text("Name") || (isHead ? "" : name);
    const known = orders.get(name);
    if (!known) orders.set(name, [row]);
    else if (isHead && known[0].text("Total") === "") known.unshift(row);
    else known.push(row);
  }
  return [...orders.values()];
}

/** Undefined if every item has been taken off it. */
function orderOf(rows: Rows): FileOrder | undefined {
  const [first] = rows;
  const name = first.text("Name") || first.refuse("Name", "the order's name");
  if (first.text("Total") === "") first.refuse("Total", "given on the order's first row");
  const again = rows.find((row) => row !== first && row.text("Total") !== "");
  again?.refuse("Name", `one order's only, and line ${first.line} has it with a total too`);
  const currency =
    currencySchema.safeParse(first.text("Currency")).data ??
    first.refuse("Currency", "a code such as USD");

  const lines = rows.flatMap((row) => {
    const line = lineOf(row, currency);
    return line.quantity > 0 ? { row, line, amount: line.unitAmount * line.quantity } : [];
  });
  if (lines.length === 0) return undefined;
  const { paid, ...amounts } = amountsOf(first, lines, currency);
  const seen = new Map<string, number>();
  const items = lines.map(({ line }, index) => {
    const count = (seen.get(line.id) ?? 0) + 1;
    seen.set(line.id, count);
    return { ...line, id: count > 1 ? `${line.id}~${count}` : line.id, paidAmount: paid[index] };
  });
  const email = first.text("Email").toLowerCase();
  return {
    ...{ id: name.replace(/^#/, ""), name, customerId: email, email, currency, items },
    ...amounts,
    ...progressOf(first),
    placedAt: first.text("Created at"),
    shippingAddress: addressOf(first),
  };
}

/** A line's name is its product's, and then its variant's values: `Tee - M / Black`. */
function lineOf(row: Row, currency: string): OrderLine {
  const written = row.text("Lineitem name") || row.refuse("Lineitem name", "the item's name");
  const title = written.replace(/\s+/g, " ").replaceAll(" – ", " - ");
  const quantity = row.text("Lineitem quantity");
  if (!/^\d{1,6}([.,]00?)?$/.test(quantity)) row.refuse("Lineitem quantity", "a whole number");
  const cut = title.lastIndexOf(" - ");
  const values = cut > 0 ? title.slice(cut + " - ".length).split(" / ") : undefined;
  return {
    // The desk's book names a line by this, so it must not depend on the order of the rows.
    id: (row.text("Lineitem sku") || title).replace(/\s+/g, "-").slice(0, 100).toWellFormed(),
    name: values ? title.slice(0, cut) : title,
    options: values && Object.fromEntries(values.map((it, index) => [`option${index + 1}`, it])),
    quantity: Number.parseInt(quantity, 10),
    unitAmount: row.amount("Lineitem price", currency) ?? row.refuse("Lineitem price", "an amount"),
  };
}

/** A partly fulfilled order has no date of shipping, so it never counts as delivered. */
function progressOf(row: Row): Pick<FileOrder, "status" | "shippedAt" | "cancelledAt"> {
  const word = row.word("Fulfillment Status");
  const status =
    ORDER_STATUSES.get(word) ??
    row.refuse("Fulfillment Status", "fulfilled, partial or unfulfilled");
  const shippedAt = word === "fulfilled" ? row.text("Fulfilled at") : undefined;
  const cancelledAt = row.text("Cancelled at");
  if (cancelledAt) return { status: "cancelled", shippedAt, cancelledAt };
  return { status: shippedAt === "" ? "delivered" : status, shippedAt };
}

function chargeOf(row: Row, { id, customerId, currency, placedAt }: Order): Charge | undefined {
  const word = row.word("Financial Status");
  if (!CHARGE_STATUSES.has(word))
    row.refuse("Financial Status", `one of ${[...CHARGE_STATUSES.keys()].join(", ")}`);
  const status = CHARGE_STATUSES.get(word);
  if (!status) return undefined;
  const needed = (column: string): number =>
    row.amount(column, currency) ?? row.refuse(column, `given for an order that is ${word}`);
  const owed = word === "partially_paid" ? needed("Outstanding Balance") : 0;
  const amount = Math.max(0, needed("Total") - owed);
  const refunded =
    word === "partially_refunded"
      ? needed("Refunded Amount")
      : (row.amount("Refunded Amount", currency) ?? 0);
  const isSplit = row.text("Payment Method").includes(" + ");
  return {
    ...{ id: `pay_${id}`, orderId: id, customerId, status, amount, currency, disputed: false },
    refundedAmount: word === "refunded" ? amount : Math.min(refunded, amount),
    createdAt: row.text("Paid at") || placedAt,
    staffOnly: isSplit
      ? "It was paid in several ways, and the export does not say how much in each."
      : undefined,
  };
}

/** Undefined for an order that was not sent anywhere. */
function addressOf(row: Row): Address | undefined {
  const part = (name: string): string | undefined => row.text(`Shipping ${name}`) || undefined;
  return addressSchema.safeParse({
    name: part("Name"),
    line1: part("Address1") ?? part("Street"),
    line2: part("Address2"),
    city: part("City"),
    region: part("Province"),
    postcode: part("Zip"),
    country: part("Country"),
  }).data;
}
