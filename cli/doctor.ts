import { Command } from "commander";
import type { Finding } from "../app/doctor.ts";
import { FAILED } from "./exit-codes.ts";

const STATUS_COLUMNS = 9;
const NAME_COLUMNS = 15;

export const doctorCommand: Command = new Command("doctor")
  .description("check the configuration and each service, without changing anything")
  .option("--customer <id>", "also read this real customer's records")
  .option("--json", "print one JSON value")
  .action(runDoctor);

async function runDoctor({ customer, json }: { customer?: string; json?: boolean }): Promise<void> {
  const { examine } = await import("../app/doctor.ts");
  const { loadEnvironment } = await import("../app/environment.ts");
  const checks = await examine(loadEnvironment, customer);
  const ok = checks.every(({ status }) => status !== "failed");
  console.log(json ? JSON.stringify({ ok, checks }) : checks.map(row).join("\n"));
  if (!ok) process.exitCode = FAILED;
}

function row({ name, status, message }: Finding): string {
  const indented = message.replaceAll("\n", `\n${" ".repeat(STATUS_COLUMNS + NAME_COLUMNS)}`);
  return status.padEnd(STATUS_COLUMNS) + name.padEnd(NAME_COLUMNS) + indented;
}
