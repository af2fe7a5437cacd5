import { SetupError } from "../../domain/errors.ts";
import {
  formatPath,
  listProblems,
  type Path,
  type Problem,
  problemsOf,
} from "../../domain/problems.ts";
import { type JsonText, parseJsonText } from "../../files/json-text.ts";
import { readTextFile } from "../../files/text-file.ts";
import { type ShopData, shopDataSchema } from "./shop-data.ts";
import { readDates } from "./shop-dates.ts";
import { isObject, tidyFields } from "./shop-fields.ts";
import { addGuests } from "./shop-guests.ts";
import { linkProblems, tieCharges } from "./shop-links.ts";
import { productProblems, tieProducts } from "./shop-products.ts";
import { readOrderExport } from "./shopify-export/orders.ts";
import { isOrderExport } from "./shopify-export/rows.ts";

export type { ShopData };

type ShopText = JsonText & { columnOf?(path: Path): string | undefined };

const SHAPE = "an object with the lists customers, orders, charges, subscriptions and invoices";

/** `ordersOnly` is for a file beside Stripe, whose orders name charges that it does not hold. */
export function readShopFile(path: string, { ordersOnly = false } = {}): ShopData {
  const text = readTextFile(path);
  const read = isOrderExport(text, path) ? readOrderExport(text, path) : parseJsonText(text, path);
  return checkShop(read.value, path, read, ordersOnly);
}

/** `source` names the value in errors. */
export function parseShop(value: unknown, source: string): ShopData {
  return checkShop(value, source);
}

function checkShop(value: unknown, source: string, file?: ShopText, ordersOnly = false): ShopData {
  const problems: Problem[] = [];
  const tidy = tidyFields(shopDataSchema, value, problems);
  if (!isObject(value) || (problems.length === 0 && holdsSomethingElse(value))) {
    throw new SetupError(`${source} is not a shop. It must be ${SHAPE}.`);
  }
  if (isObject(tidy)) {
    addGuests(tidy);
    problems.push(...readDates(tidy));
  }
  const { data, error } = shopDataSchema.safeParse(tidy);
  const all = [
    ...problems,
    ...decimalAmounts(tidy, file?.decimals ?? []),
    ...(data ? [...linkProblems(data, ordersOnly), ...productProblems(data)] : problemsOf(error)),
  ];
  if (data && all.length === 0) return tieProducts(tieCharges(data));

  const lines = listProblems(all, ({ path, message }) => {
    const line = file ? `line ${file.lineOf(path)}: ` : "";
    const column = file?.columnOf?.(path);
    if (column) return `${line}${column}: ${message}`;
    const id = valueAt(tidy, [...path.slice(0, 2), "id"]);
    return `${line}${formatPath(path)}${typeof id === "string" ? ` (${id})` : ""}: ${message}`;
  });
  throw new SetupError(`${source} is not a valid shop:\n${lines}`);
}

/** The wrong file would otherwise pass for a shop with nothing in it. */
function holdsSomethingElse(value: object): boolean {
  const keys = Object.keys(value);
  return keys.length > 0 && !keys.some((key) => key in shopDataSchema.shape);
}

/** `49.00` passes for the whole number 49, and would refund 49 cents where $49 was meant. */
function decimalAmounts(shop: unknown, decimals: Path[]): Problem[] {
  const message = "must be in minor units with no decimal point, such as 4900 for $49.00";
  return decimals
    .filter((path) => /amount$/i.test(String(path.at(-1))) && Number.isInteger(valueAt(shop, path)))
    .map((path) => ({ path, message }));
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, step) => Object(value)[step], root);
}
