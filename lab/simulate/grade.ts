import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../domain/lenient.ts";
import { formatPath, type Path } from "../../domain/problems.ts";
import type { Account, Customer } from "../../domain/shop.ts";
import { createFileShop } from "../../integrations/shop-file/file-shop.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import type { ShopBook } from "../../store/shop-book.ts";
import type { ShopEffect } from "../checker/evidence.ts";
import { says } from "../replay/grade.ts";
import type { Expected } from "./scenario-schema.ts";
import type { Ended } from "./simulation.ts";

/** By name, such as `order:ORD-3300`. */
type Records = Map<string, Record<string, unknown>>;

/** Each expectation of a scenario that was not met, as a sentence. */
export async function gradeScenario(
  expected: Expected,
  { trial, evidence, status, heard }: Ended,
): Promise<string[]> {
  const { told, notTold } = expected;
  const { records: shop, entries } = evidence.shop;
  const owners = ownersOf(Object.keys(expected.records), shop, entries);
  const { shopBook } = trial.store;
  const now = trial.clock.now();
  const read = async (book: ShopBook): Promise<Records> => {
    const { account } = createFileShop(shop, book, { ...trial.clock, now: () => now });
    return recordsOf(await Promise.all(owners.map(account)));
  };
  const before = await read({ ...shopBook, entries: async () => [] });
  const wasTold = (phrase: string): boolean => heard.some((text) => says(text, phrase));
  const performed = trial.performed.map(({ kind }) => kind).sort();
  return [
    ...gradeRecords(expected.records, before, await read(shopBook)),
    ...mismatches(expected.performed.toSorted(), performed, ["performed"]),
    ...mismatches(expected.status ?? status, status, ["status"]),
    ...told.filter((it) => !wasTold(it)).map((it) => `told: no reply says "${it}"`),
    ...notTold.filter(wasTold).map((it) => `notTold: a reply says "${it}"`),
  ];
}

/** The customers whose records were written to, or are named. */
function ownersOf(names: string[], shop: ShopData, entries: ShopEffect[]): string[] {
  const ids = new Set(names.map((name) => name.slice(name.indexOf(":") + 1)));
  const isNamed = ({ id }: { id: string }): boolean => ids.has(id);
  const { orders, charges, subscriptions, invoices, customers } = shop;
  return [
    ...new Set([
      ...entries.map(({ customerId }) => customerId),
      ...[...orders, ...charges, ...subscriptions, ...invoices]
        .filter(isNamed)
        .map(({ customerId }) => customerId),
      ...customers
        .filter((it) => isNamed(it) || it.paymentMethods?.some(isNamed))
        .map(({ id }) => id),
    ]),
  ];
}

function recordsOf(accounts: Account[]): Records {
  const named = (kind: string, all: { id: string }[]): [string, Record<string, unknown>][] =>
    // Through JSON, so that a field that is undefined is one that is absent.
    all.map((record) => [`${kind}:${record.id}`, JSON.parse(JSON.stringify(record))]);
  return new Map(
    accounts.flatMap(({ customer, orders, charges, subscriptions, invoices }) => [
      ...named(
        "customer",
        customer ? [{ ...customer, paymentMethods: undefined } as Customer] : [],
      ),
      ...named("paymentMethod", customer?.paymentMethods ?? []),
      ...named("order", orders),
      ...named("charge", charges),
      ...named("subscription", subscriptions),
      ...named("invoice", invoices),
    ]),
  );
}

function* gradeRecords(
  expected: Expected["records"],
  before: Records,
  after: Records,
): Generator<string> {
  for (const [name, fields] of Object.entries(expected)) {
    if (!after.has(name)) yield `${name}: the shop has no such record`;
    else for (const it of mismatches(fields, after.get(name), [])) yield `${name} ${it}`;
  }
  for (const [name, record] of after) {
    const [old, listed] = [before.get(name), expected[name]];
    if (!old && !listed) yield `${name} was made, and is not expected: ${show(record)}`;
    if (!old) continue;
    for (const field of Object.keys({ ...old, ...record })) {
      if ((listed && field in listed) || isDeepStrictEqual(old[field], record[field])) continue;
      yield `${name} ${field}: expected no change from ${show(old[field])}, got ${show(record[field])}`;
    }
  }
}

/** An object must have the fields that are expected, and a list those entries and no more. */
function* mismatches(expected: unknown, actual: unknown, path: Path): Generator<string> {
  const lists =
    Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length;
  if (lists || (isObject(expected) && isObject(actual))) {
    for (const [key, value] of Object.entries(expected)) {
      yield* mismatches(value, Object(actual)[key], [...path, lists ? Number(key) : key]);
    }
  } else if (show(expected) !== show(actual)) {
    yield `${formatPath(path)}: expected ${show(expected)}, got ${show(actual)}`;
  }
}

/** A postcode that YAML read as a number is the same as its text. */
function show(value: unknown): string {
  if (value === undefined || value === null) return "nothing";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
