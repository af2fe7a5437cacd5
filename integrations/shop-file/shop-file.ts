import { SetupError } from "../../domain/errors.ts";
import { isLenientAt, isObject, parseLeniently } from "../../domain/lenient.ts";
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
import { tidyFields } from "./shop-fields.ts";
import { addGuests } from "./shop-guests.ts";
import { linkProblems, tieCharges } from "./shop-links.ts";
import { tieProducts, withoutRepeats } from "./shop-products.ts";
import { readOrderExport } from "./shopify-export/orders.ts";
import { isOrderExport } from "./shopify-export/rows.ts";

export type { ShopData };

type ShopText = JsonText & { columnOf?(path: Path): string | undefined };

const SHAPE = "an object with the lists customers, orders, charges, subscriptions and invoices";

interface Reading {
  /** For a file beside Stripe, whose orders name charges that it does not hold. */
  ordersOnly?: boolean;
  /** Gets each lenient field that could not be understood. */
  leftOut?: Problem[];
}

export function readShopFile(path: string, reading: Reading = {}): ShopData {
  const text = readTextFile(path);
  const read = isOrderExport(text, path) ? readOrderExport(text, path) : parseJsonText(text, path);
  return checkShop(read.value, path, read, reading);
}

/** `source` names the value in errors. */
export function parseShop(value: unknown, source: string): ShopData {
  return checkShop(value, source);
}

function checkShop(
  value: unknown,
  source: string,
  file?: ShopText,
  { ordersOnly = false, leftOut = [] }: Reading = {},
): ShopData {
  const problems: Problem[] = [];
  const tidy = tidyFields(shopDataSchema, value, problems, leftOut);
  if (!isObject(value) || !isObject(tidy) || (problems.length === 0 && holdsSomethingElse(value))) {
    throw new SetupError(`${source} is not a shop. It must be ${SHAPE}.`);
  }
  addGuests(tidy);
  const doubts = [...readDates(tidy), ...decimalAmounts(tidy, file?.decimals ?? [])];
  const mayGo = ({ path }: Problem): boolean => isLenientAt(shopDataSchema, path);
  // No field takes this, so the parse leaves it out.
  for (const { path } of doubts.filter(mayGo)) setAt(tidy, path, Number.NaN);
  const { data, error } = parseLeniently(shopDataSchema, tidy, leftOut);
  const all = [
    ...problems,
    ...doubts.filter((doubt) => !mayGo(doubt)),
    ...(data ? linkProblems(data, ordersOnly) : problemsOf(error)),
  ];
  if (data && all.length === 0) return tieProducts(withoutRepeats(tieCharges(data), leftOut));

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
    .filter((path) => /amount$|^balance$/i.test(String(path.at(-1))))
    .filter((path) => Number.isInteger(valueAt(shop, path)))
    .map((path) => ({ path, message }));
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, step) => Object(value)[step], root);
}

function setAt(root: unknown, path: Path, value: unknown): void {
  Object(valueAt(root, path.slice(0, -1)))[path.at(-1) ?? ""] = value;
}
