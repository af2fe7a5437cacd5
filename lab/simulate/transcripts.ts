import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { OUTCOME_NAMES } from "../../domain/outcome-counts.ts";
import { printableLines } from "../replay/reports/printable.ts";
import { writable } from "../replay/reports/reports.ts";
import { faultsOf, storyOf } from "../replay/reports/words.ts";
import { endOf } from "../replay/result.ts";
import type { Conversation } from "./converse.ts";
import type { Simulation } from "./simulation.ts";

/** `run` counts from 1, and is given only if there are several. The folder is made now. */
export function transcriptPath(folder: string, { id }: Simulation, run?: number): string {
  return writable(join(folder, `${encodeURIComponent(id)}${run ? `.${run}` : ""}.txt`));
}

export function writeTranscript(path: string, { id, wants }: Simulation, it: Conversation): void {
  const faults = it.unfinished ? [it.unfinished] : faultsOf({ ...it, runs: 1, passes: 0 });
  const lines = [
    `${it.unfinished ? "UNFINISHED" : it.ok ? "PASSED" : "FAILED"} ${id}`,
    ...faults.map((fault) => `  ${fault}`),
    `Outcome: ${OUTCOME_NAMES[endOf(it.outcome).outcome].toLowerCase()}`,
    ...(wants ? ["", wants.trim()] : []),
    "",
    ...storyOf(it),
  ];
  writeFileSync(path, `${printableLines(lines.join("\n"))}\n`);
}
