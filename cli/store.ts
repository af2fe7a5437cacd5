import { Command, InvalidArgumentError } from "commander";

const MAX_DAYS = 36_500;
const YES = "do it; without this, only say what would be done";

const actions = (): Promise<typeof import("./store-actions.ts")> => import("./store-actions.ts");

export const storeCommand: Command = new Command("store")
  .description("back up, copy, prune or erase from the database that DATABASE_URL names")
  .exitOverride();

function subcommand(name: string, description: string): Command {
  return storeCommand
    .command(name)
    .description(description)
    .option("--json", "print one JSON value");
}

subcommand("backup", "write a checked copy of an SQLite store, while the server runs")
  .argument("<file>", "the copy; it must not exist yet")
  .action(async (file, flags) => (await actions()).backUpTo(file, flags));

subcommand("copy", "copy an SQLite store into an empty PostgreSQL database, and verify it")
  .argument("<url>", "the target's postgres:// URL; its password may be in PGPASSWORD")
  .option("--from <file>", "the SQLite file, if DATABASE_URL no longer names it")
  .action(async (url, flags) => (await actions()).copyTo(url, flags));

subcommand("prune", "delete the conversations of old, finished tickets; money records stay")
  .requiredOption("--days <n>", "keep tickets with any activity in this many days", parseDays)
  .option("--idle", "also delete open tickets that are owed nothing")
  .option("--yes", YES)
  .action(async (flags) => (await actions()).pruneTickets(flags));

subcommand("erase", "erase one customer's conversations; money records stay")
  .argument("<customerId>", "as the console shows it")
  .option("--yes", YES)
  .option("--no-compact", "leave an SQLite file to be compacted at a quiet hour")
  .action(async (customerId, flags) => (await actions()).eraseCustomer(customerId, flags));

subcommand("compact", "rewrite an SQLite file without what was deleted from it").action(
  async (flags) => (await actions()).compactFile(flags),
);

function parseDays(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_DAYS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_DAYS}.`);
}
