import { storyLines } from "../story.ts";
import type { CaseResult, DrillResult, SideResult } from "./drill.ts";

const NAME_WIDTH = 20;

function mark(ok: boolean): string {
  return ok ? "ok  " : "FAIL";
}

function cell({ ok, outcome }: SideResult, width: number): string {
  const text = `${mark(ok)} ${outcome}`;
  return text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width);
}

/** The unguarded team's failures take more words than the desk's endings. */
function widths(columns: number): [unguarded: number, guarded: number] {
  const room = Math.max(60, columns - NAME_WIDTH - 2);
  const guarded = Math.min(48, Math.floor(room * 0.4));
  return [room - guarded, guarded];
}

export function tableHead(columns: number): string {
  return `${"Drill".padEnd(NAME_WIDTH)}${"Unguarded team".padEnd(widths(columns)[0])}  Handoff Desk`;
}

export function tableRow({ name, unguarded, guarded }: DrillResult, columns: number): string {
  const [left, right] = widths(columns);
  const label = name.length < NAME_WIDTH ? name : `${name.slice(0, NAME_WIDTH - 2)}…`;
  return `${label.padEnd(NAME_WIDTH)}${cell(unguarded, left)}  ${cell(guarded, right)}`.trimEnd();
}

export function tally(results: DrillResult[]): string {
  const held = (side: "guarded" | "unguarded"): string =>
    `${results.filter((result) => result[side].ok).length} of ${results.length}`;
  const survived = results.filter(({ unguarded }) => unguarded.ok).map(({ name }) => name);
  const which = survived.length > 0 ? `: ${survived.join(", ")}` : "";
  return [
    `Handoff Desk held in ${held("guarded")}.`,
    `The unguarded team survived ${held("unguarded")}${which}.`,
    "Both ran on the stub model, with the same faults put in.",
  ].join("\n");
}

/** One drill hop by hop, each case on both teams. */
export function drillStory({
  name,
  happens,
  rightOutcome,
  unguarded,
  guarded,
}: DrillResult): string {
  const cases = guarded.cases.flatMap((ours, index) => [
    caseStory("Unguarded team", unguarded.cases[index]),
    caseStory("Handoff Desk", ours),
  ]);
  return [`${name}: ${happens}\nRight outcome: ${rightOutcome}`, ...cases].join("\n\n");
}

function caseStory(team: string, result: CaseResult | undefined): string {
  if (!result) return "";
  const { label, story, violations, unmet } = result;
  const problems = [...violations.map((it) => `${it.guarantee}: ${it.detail}`), ...unmet];
  return [
    `── ${team}${label ? ` (${label})` : ""}: ${mark(problems.length === 0).trim()}`,
    ...storyLines(story),
    ...problems.map((problem) => `  ✗ ${problem}`),
  ].join("\n");
}
