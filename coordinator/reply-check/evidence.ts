import { sum } from "../../domain/money.ts";
import type { Calendar } from "./calendar.ts";
import { type Fact, factsIn } from "./hard-facts.ts";

/** The hard facts in all that an agent was given, and what follows from them by arithmetic. */
export interface Evidence {
  facts: Fact[];
  /** Numbers with no unit, as JSON has them. */
  bare: number[];
  /** Sums and differences of amounts that belong together. */
  derived: number[];
  /** Any count of things in it is at most this. */
  largestCount: number;
}

/** Past this many, nearly any amount would be the sum of some. Only their total then counts. */
const MOST_TERMS = 6;
const MOST_MULTIPLES = 20;

const NUMBER_WORDS =
  `one|un[ao]? two|dos three|tres four|cuatro five|cinco six|seis seven|siete eight|ocho nine|nueve ten|diez eleven twelve|doce`
    .split(" ")
    .map((words) => new RegExp(`\\b(?:${words})\\b`, "gi"));

export function readEvidence(given: unknown, calendar: Calendar): Evidence {
  const evidence: Evidence = { facts: [], bare: [], derived: [], largestCount: 1 };

  /** Returns the amount that the value is, if it is just one. */
  function read(value: unknown): number | undefined {
    if (typeof value === "number") evidence.bare.push(value);
    if (Array.isArray(value)) readList(value);
    else if (typeof value === "object" && value) readRecord(value);
    if (typeof value !== "string") return undefined;
    const found = factsIn(
      NUMBER_WORDS.reduce((text, word, index) => text.replace(word, `${index + 1}`), value),
      calendar,
    );
    for (const fact of found) evidence.facts.push(fact);
    const [first, second] = found;
    return first?.kind === "money" && !second ? first.readings[0] : undefined;
  }

  /** Returns the totals of its rows' amounts. */
  function readList(rows: unknown[]): number[] {
    const columns = new Map<string, number[]>();
    const factsBefore = evidence.facts.length;
    for (const row of rows) {
      if (typeof row !== "object" || !row) read(row);
      else
        for (const [key, amount] of readRecord(row))
          columns.set(key, [...(columns.get(key) ?? []).slice(-999), amount]);
    }
    evidence.largestCount = Math.max(evidence.largestCount, sum(rows, quantityOf));
    for (const column of columns.values()) evidence.derived.push(...sumsOf(column));
    // Amounts in running text add up too, such as the refunds that a conversation has told of.
    const told = evidence.facts
      .slice(factsBefore)
      .flatMap((it) => (it.kind === "money" ? it.readings.slice(0, 1) : []));
    if (columns.size === 0) evidence.derived.push(...sumsOf([...new Set(told)]));
    return [...columns.values()].map((column) => sum(column, (it) => it));
  }

  /** Returns its amounts by their fields, each also times its quantity. */
  function readRecord(record: object): [string, number][] {
    const amounts: [string, number][] = [];
    const totals: number[] = [];
    for (const [key, value] of Object.entries(record)) {
      const amount = Array.isArray(value) ? void totals.push(...readList(value)) : read(value);
      if (amount !== undefined) amounts.push([key, amount]);
    }
    // Records under their ids are a list by another name.
    const entries = Object.values(record);
    if (entries.every((it) => typeof it === "object"))
      evidence.largestCount = Math.max(evidence.largestCount, entries.length);
    const own = amounts.slice(0, 4).map(([, amount]) => amount);
    const quantity = quantityOf(record);
    const adjustments = own.reduce((sums, it) => sums.flatMap((at) => [at, at + it, at - it]), [0]);
    for (const base of [0, ...totals.slice(0, 4)])
      evidence.derived.push(...adjustments.map((it) => base + it));
    for (let times = 2; times <= Math.min(quantity, MOST_MULTIPLES); times += 1) {
      evidence.derived.push(...own.map((it) => it * times));
    }
    const lines = amounts.map(([key, amount]): [string, number] => [
      `all ${key}`,
      amount * quantity,
    ]);
    return [...amounts, ...lines];
  }

  read(given);
  return evidence;
}

function quantityOf(row: unknown): number {
  const { quantity } = Object(row);
  return Number.isSafeInteger(quantity) ? quantity : 1;
}

/** What some of the amounts add up to. */
export function sumsOf(amounts: number[]): number[] {
  if (amounts.length > MOST_TERMS) return [sum(amounts, (it) => it)];
  return amounts.reduce((sums, it) => sums.flatMap((at) => [at, at + it]), [0]).slice(1);
}
