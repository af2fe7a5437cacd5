import { constants, setPriority } from "node:os";
import { findDrill } from "../lab/drills/catalogue.ts";
import { runDrill } from "../lab/drills/drill.ts";

// The process in which the console's drills run. It sends each outcome to the desk that started it.

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
process.on("disconnect", () => process.exit());

for (const name of process.argv.slice(2)) {
  const outcome = await runDrill(findDrill(name));
  await new Promise((sent) => process.send?.(outcome, sent));
}
process.disconnect?.();
