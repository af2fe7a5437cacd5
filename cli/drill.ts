import { Command } from "commander";
import type { DrillResult } from "../lab/drills/drill.ts";

const DEFAULT_COLUMNS = 150;

export const drillCommand: Command = new Command("drill")
  .description("run handoff faults against an unguarded team and against the desk")
  .argument("[names...]", "the drills to run; one alone is told hop by hop")
  .option("--json", "print one JSON value")
  .action(runDrills);

async function runDrills(names: string[], { json }: { json?: boolean }): Promise<void> {
  const { DRILLS, findDrill } = await import("../lab/drills/catalogue.ts");
  const { runDrill } = await import("../lab/drills/drill.ts");
  const { drillStory, tableHead, tableRow, tally } = await import("../lab/drills/report.ts");
  const drills = names.length > 0 ? names.map(findDrill) : DRILLS;
  const columns = process.stdout.columns || DEFAULT_COLUMNS;
  const print = (text: string): unknown => json || console.log(text);

  const results: DrillResult[] = [];
  print(tableHead(columns));
  for (const drill of drills) {
    const result = await runDrill(drill);
    results.push(result);
    print(tableRow(result, columns));
    if (drills.length === 1) print(`\n${drillStory(result)}`);
  }
  print(`\n${tally(results)}`);
  if (json) console.log(JSON.stringify({ drills: results }));
  if (results.some(({ guarded }) => !guarded.ok)) process.exitCode = 1;
}
