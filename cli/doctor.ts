import { Command } from "commander";
import type { Finding } from "../app/doctor.ts";
import { FAILED } from "./exit-codes.ts";
import { rosterOption } from "./roster-option.ts";

const STATUS_COLUMNS = 9;
const NAME_COLUMNS = 15;

export const doctorCommand: Command = new Command("doctor")
  .description("check the configuration and each service, without changing anything")
  .option("--customer <id>", "also read this real customer's records")
  .addOption(rosterOption)
  .option("--json", "print one JSON value")
  .action(runDoctor);

interface Flags {
  customer?: string;
  roster?: string;
  json?: boolean;
}

async function runDoctor({ customer, roster, json }: Flags): Promise<void> {
  const { examine } = await import("../app/doctor.ts");
  const { loadEnvironment } = await import("../app/environment.ts");
  const { loadRoster } = await import("../app/roster-module.ts");
  const checks = await examine(loadEnvironment, customer, await loadRoster(roster));
  const ok = checks.every(({ status }) => status !== "failed");
  console.log(json ? JSON.stringify({ ok, checks }) : checks.map(row).join("\n"));
  if (!ok) process.exitCode = FAILED;
}

function row({ name, status, message }: Finding): string {
  const indented = message.replaceAll("\n", `\n${" ".repeat(STATUS_COLUMNS + NAME_COLUMNS)}`);
  return status.padEnd(STATUS_COLUMNS) + `${name} `.padEnd(NAME_COLUMNS) + indented;
}
