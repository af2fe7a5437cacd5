import { Command, CommanderError } from "commander";
import { ABOUT } from "../app/paths.ts";
import { DeskError, type ErrorCode, messageOf } from "../domain/errors.ts";
import { printable } from "../lab/replay/reports/printable.ts";
import { articlesCommand } from "./articles.ts";
import { compareCommand } from "./compare.ts";
import { doctorCommand } from "./doctor.ts";
import { drillCommand } from "./drill.ts";
import { BAD_INPUT } from "./exit-codes.ts";
import { exportCommand } from "./export.ts";
import { initCommand } from "./init.ts";
import { replayCommand } from "./replay.ts";
import { rosterOption } from "./roster-option.ts";
import { simulateCommand } from "./simulate.ts";
import { staffCommand } from "./staff.ts";
import { storeCommand } from "./store.ts";

// Each command loads its own code, so that none pays for the others at the start.
const program = new Command("handoff-desk")
  .description(ABOUT.description)
  .version(ABOUT.version)
  .exitOverride();

program
  .command("serve")
  .description("serve the chat and the API, as the environment and .env describe them")
  .addOption(rosterOption)
  .action(async (flags) => (await import("./serve.ts")).serveCommand(flags));

const commands = [
  initCommand,
  doctorCommand,
  articlesCommand,
  staffCommand,
  storeCommand,
  replayCommand,
  simulateCommand,
  exportCommand,
  drillCommand,
  compareCommand,
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

/** Runs the command that `process.argv` names, and leaves its outcome in `process.exitCode`. */
export async function runProgram(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      // It has printed its message. After --help and --version it throws too, with code 0.
      if (error.exitCode !== 0) fail("invalid_request", error.message.replace(/^error: /, ""));
    } else if (error instanceof DeskError) {
      console.error(error.message);
      fail(error.code, error.message);
    } else {
      fail("internal_error", messageOf(error));
      throw error;
    }
  }
}

/** It looks for `--json` itself, since the fault may be that the flags could not be parsed. */
function fail(code: ErrorCode, message: string): void {
  process.exitCode = BAD_INPUT;
  if (!process.argv.includes("--json")) return;
  console.log(printable(JSON.stringify({ error: { code, message } })));
}
