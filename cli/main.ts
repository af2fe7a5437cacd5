#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { ABOUT } from "../app/paths.ts";
import { DeskError } from "../domain/errors.ts";
import { compareCommand } from "./compare.ts";
import { doctorCommand } from "./doctor.ts";
import { drillCommand } from "./drill.ts";
import { BAD_INPUT } from "./exit-codes.ts";
import { exportCommand } from "./export.ts";
import { initCommand } from "./init.ts";
import { replayCommand } from "./replay.ts";
import { rosterOption } from "./roster-option.ts";
import { storeCommand } from "./store.ts";

const EXIT_GRACE_MS = 1_000;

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
  storeCommand,
  replayCommand,
  exportCommand,
  drillCommand,
  compareCommand,
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof DeskError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}

// A roster's module may hold a timer or a connection, which must not keep the command from ending.
setTimeout(() => process.stdout.write("", () => process.exit()), EXIT_GRACE_MS).unref();
