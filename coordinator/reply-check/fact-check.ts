import { DAY_MS } from "../../domain/clock.ts";
import { calendarOf } from "./calendar.ts";
import { type Evidence, readEvidence, sumsOf } from "./evidence.ts";
import { type Day, type Fact, factsIn } from "./hard-facts.ts";

export interface Setting {
  /** The languages that the reply and its sources may be in. */
  locales: string[];
  now: Date;
  timeZone: string;
  /** The facts that need no source. */
  vouched?: (fact: Fact) => boolean;
}

type Of<Kind extends Fact["kind"]> = Fact & { kind: Kind };

/**
 * The amounts, numbers, dates, ids, links, addresses and phone numbers in a reply that are not in
 * what its writer was `given`, and do not follow from it. It does not see what a fact is said of.
 */
export function unbackedFacts(
  reply: string,
  given: unknown,
  { locales, now, timeZone, vouched }: Setting,
): string[] {
  const calendar = calendarOf(...new Set(["en", ...locales]));
  const said = factsIn(reply, calendar);
  if (said.length === 0) return [];
  const evidence = readEvidence(given, calendar);
  const today = Date.parse(now.toLocaleDateString("sv", { timeZone }));
  const isBacked = backing(evidence, today);
  const unbacked = said.filter((fact) => !isBacked(fact));
  const shown = workShown(said.filter((fact) => !unbacked.includes(fact)));
  return unbacked
    .filter((fact) => !vouched?.(fact))
    .filter((fact) => fact.kind !== "money" || !isAmong(fact.readings, shown))
    .map(({ text }) => text.trim());
}

function backing(
  { facts, bare, derived, largestCount }: Evidence,
  today: number,
): (fact: Fact) => boolean {
  const keys = (...kinds: Fact["kind"][]): string[] =>
    facts.flatMap((it) => ("key" in it && kinds.includes(it.kind) ? it.key : []));
  const dates = ofKind(facts, "date").flatMap(({ readings }) => readings);
  const times = dates.map((it) => timeOf(it, today));
  const lengths = valuesOf(facts, "days");
  const inIds = keys("id", "digits").flatMap((key) => key.match(/\d+/g) ?? []);
  const currencies = new Set(ofKind(facts, "money").flatMap(({ currency }) => currency ?? []));
  const numbers = [
    ...bare,
    ...facts.flatMap(({ kind, text }) =>
      kind === "link" ? [] : (text.match(/\d+/g) ?? []).map(Number),
    ),
    ...valuesOf(facts, "number"),
  ];

  return (fact) => {
    switch (fact.kind) {
      case "link":
        // A host may be named on its own, and a page may not be made up under it.
        return keys("link").some((key) => key === fact.key || key.split(/[@/]/).includes(fact.key));
      case "id":
        // Customers leave out the letters that an order's number starts with.
        return (
          keys("id").includes(fact.key) || keys("digits").includes(fact.key.replace(/^\D+/, ""))
        );
      case "time":
        return keys("time").includes(fact.key);
      case "digits":
        return (
          inIds.some(
            (known) =>
              known.endsWith(fact.key) ||
              (known.length > 6 && fact.key.endsWith(known) && fact.key.length - known.length <= 2),
          ) || fact.text.split(/[ -]/).every((group) => group.length > 3 && inIds.includes(group))
        );
      case "date":
        return fact.readings.some((day) =>
          times.some((time) => [0, ...lengths].some((days) => isDay(time + days * DAY_MS, day))),
        );
      case "days":
        return (
          isAmong(fact.readings, [
            ...lengths,
            ...times.map((it) => Math.abs(today - it) / DAY_MS),
          ]) ||
          isAmong(
            [Number(fact.text)],
            [
              1,
              ...bare.filter((it) => it > largestCount),
              ...dates.flatMap(({ year }) => year ?? []),
            ],
          )
        );
      case "percent":
        return isAmong(fact.readings, [...valuesOf(facts, "percent"), ...bare]);
      case "money": {
        if (fact.currency && currencies.size > 0 && !currencies.has(fact.currency)) return false;
        // A shop's own tool may give an amount as a bare number, in either unit.
        const unmarked = bare
          .filter((it) => it > largestCount || !Number.isInteger(it))
          .flatMap((it) => [it, it / 100]);
        return isAmong(fact.readings, [0, ...valuesOf(facts, "money"), ...derived, ...unmarked]);
      }
      case "number":
        return (
          fact.readings.some((it) => Number.isInteger(it) && it <= largestCount) ||
          isAmong(fact.readings, numbers)
        );
    }
  };
}

/** What follows from the amounts and counts that the reply itself gives. */
function workShown(backed: Fact[]): number[] {
  const amounts = valuesOf(backed, "money");
  const counts = valuesOf(backed, "number").filter((it) => it < 100);
  const distinct = [...new Set(amounts)];
  return [
    ...sumsOf(amounts),
    ...sumsOf(distinct),
    ...distinct.flatMap((a) => [
      ...distinct.flatMap((b) => [a - b, a + b]),
      ...counts.map((it) => a * it),
    ]),
  ];
}

function ofKind<Kind extends Fact["kind"]>(facts: Fact[], kind: Kind): Of<Kind>[] {
  return facts.filter((it): it is Of<Kind> => it.kind === kind);
}

function valuesOf(facts: Fact[], kind: "money" | "days" | "percent" | "number"): number[] {
  return facts.flatMap((it) => (it.kind === kind ? it.readings.slice(0, 1) : []));
}

function isAmong(readings: number[], known: number[]): boolean {
  return readings.some((it) => known.some((other) => Math.abs(it - other) < 1e-6));
}

function timeOf({ year, month, day }: Day, today: number): number {
  return Date.UTC(year ?? new Date(today).getUTCFullYear(), month - 1, day);
}

function isDay(time: number, { year, month, day }: Day): boolean {
  const date = new Date(time);
  const sameYear = year === undefined || year === date.getUTCFullYear();
  return sameYear && month === date.getUTCMonth() + 1 && day === date.getUTCDate();
}
