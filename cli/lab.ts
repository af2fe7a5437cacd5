import { fork } from "node:child_process";
import { once } from "node:events";
import type { Desk } from "../app/desk.ts";
import type { DrillOutcome } from "../domain/drill-board.ts";
import type { Lab } from "../server/routes/lab.ts";

const DRILL_TIMEOUT_MS = 10 * 60_000;

/** The lab is loaded when an operator first asks for it, so that it adds nothing to the start. */
export function labFor(desk: Desk): Lab {
  return {
    async drills() {
      const { DRILLS } = await import("../lab/drills/catalogue.ts");
      return DRILLS.map(({ name, happens, rightOutcome }) => ({ name, happens, rightOutcome }));
    },
    runDrills,
    async exportTicket(ticketId) {
      const { exportTicket } = await import("../lab/replay/export.ts");
      return exportTicket(desk, ticketId);
    },
  };
}

/** In a process of their own, which is given none of the desk's environment, and so no key. */
async function runDrills(names: string[], report: (outcome: DrillOutcome) => void): Promise<void> {
  const child = fork(new URL("./drill-sandbox.js", import.meta.url), names, {
    env: {},
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  child.on("message", (outcome) => report(outcome as DrillOutcome));
  // A run must not keep a desk from stopping. The sandbox ends when it loses its parent.
  child.unref();
  child.channel?.unref();
  const timeout = setTimeout(() => child.kill("SIGKILL"), DRILL_TIMEOUT_MS).unref();
  const [code, signal] = await once(child, "close").finally(() => clearTimeout(timeout));
  if (code !== 0) throw new Error(`The drills' process ended with ${signal ?? `code ${code}`}.`);
}
