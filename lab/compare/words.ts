import { sum } from "../../domain/money.ts";
import { number, plural } from "../replay/reports/words.ts";
import { BREADTHS, type Breadth } from "./attempt.ts";
import type { Comparison } from "./compare.ts";
import type { Broken, Figures, Row } from "./figures.ts";

// What the table and the page both say, in the same words.

export const TITLES: Record<Breadth, string> = { narrow: "Narrow tickets", broad: "Broad tickets" };

export const COLUMNS = [
  "Passed",
  "Model calls",
  "Sequential rounds",
  "Tokens",
  "Tokens / success",
  "Cost / success",
];

export function cellsOf(it: Figures): string[] {
  const { passed, total, tokensPerSuccess } = it;
  return [
    `${number(passed)} of ${number(total)}`,
    ...[it.modelCalls, it.sequentialRounds, it.tokens].map(number),
    tokensPerSuccess === null ? "none passed" : number(tokensPerSuccess),
    costOf(it),
  ];
}

function costOf({ cost, costPerSuccess }: Figures): string {
  if (cost === null) return "unknown";
  if (costPerSuccess === null) return "none passed";
  // A ticket can cost a hundredth of a cent, which must not read as nothing.
  return `$${costPerSuccess.toLocaleString("en-US", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 })}`;
}

export function breadthsIn({ rows }: Comparison): Breadth[] {
  return BREADTHS.filter((breadth) => rows.some((row) => row[breadth].total > 0));
}

/** Token counts this close differ by no more than the wording of a prompt. */
const LEVEL = 1.02;

/** Of the topologies that are settings: those that pass most, and of them, with the fewest tokens. */
export function bestFor({ rows }: Comparison, breadth: Breadth): Row[] {
  const settings = rows.filter((row) => !row.labOnly);
  const most = Math.max(1, ...settings.map((row) => row[breadth].passed));
  const passing = settings.filter((row) => row[breadth].passed === most);
  const fewest = Math.min(...passing.map((row) => row[breadth].tokens));
  return passing.filter((row) => row[breadth].tokens <= fewest * LEVEL);
}

export function verdictOn(comparison: Comparison, breadth: Breadth): string {
  const names = bestFor(comparison, breadth).map(({ topology }) => topology);
  if (names.length === 0) return "No setting passed a ticket.";
  const level = names.length > 1 ? ", within 2% of each other" : "";
  return `Most passed for the fewest tokens: ${names.join(" and ")}${level}.`;
}

export function caveatOf({ live, model }: Comparison): string {
  return live
    ? `The model is ${model}, and each ticket ran once on each topology, so a small difference may be chance.`
    : "The model is the offline stub, which follows rules. Calls and tokens show what each shape costs, " +
        "but the stub's quality says nothing of a real model's. Use --live for that.";
}

export function notesOn(comparison: Comparison): string[] {
  const { rows, model, ungraded, stopped } = comparison;
  const listed = (pick: (row: Row) => Broken): string =>
    rows
      .flatMap((row) =>
        Object.entries(pick(row)).map(
          ([name, count]) => `${row.topology} broke "${name}" on ${plural(count, "ticket")}`,
        ),
      )
      .join("; ");
  const [broken, byDesign] = [listed((it) => it.violations), listed((it) => it.violationsByDesign)];
  const failedCalls = sum(rows, (it) => it.failedCalls);
  return [
    failedCalls > 0 &&
      `${plural(failedCalls, "model call")} got no answer, so these figures partly measure the desk's fallback.`,
    stopped &&
      `The run stopped early: ${stopped}. Only tickets that ran on every topology are counted.`,
    broken && `Guarantees that should have held: ${broken}.`,
    byDesign && `By design, and not counted as failures: ${byDesign}.`,
    ungraded > 0 &&
      `On ${plural(ungraded, "ticket")} with no expectation, a pass means only that the guarantees held.`,
    rows.some(({ cost }) => cost === null) &&
      `The cost is unknown until ${model} has a price: give --price, or set prices in --config.`,
    "Tokens are o200k_base tokens of each request, with its tool schemas, and of each output.",
  ].filter((note): note is string => Boolean(note));
}
