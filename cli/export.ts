import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { DeskError, messageOf, SetupError } from "../domain/errors.ts";
import type { ExportParts, Recording } from "../lab/replay/export.ts";
import { printable, printableLines } from "../lab/replay/reports/printable.ts";
import type { Store } from "../store/store.ts";
import { BAD_INPUT, FAILED } from "./exit-codes.ts";
import { rosterOption } from "./roster-option.ts";

export const exportCommand: Command = new Command("export")
  .description("write tickets from the configured database as recordings that replay exactly")
  .argument("<tickets...>", "ticket ids")
  .option("--out <folder>", "write a file for each ticket; by default, print them")
  .addOption(rosterOption)
  .action(exportTickets);

async function exportTickets(
  ids: string[],
  { out, roster }: { out?: string; roster?: string },
): Promise<void> {
  const { exportTicket } = await import("../lab/replay/export.ts");
  const { formatRecording } = await import("../lab/replay/exact/recording.ts");
  const parts = await readDesk(roster);
  const write = (recording: Recording): void => {
    if (out !== undefined) save(out, recording.ticketId, formatRecording(recording));
    else if (ids.length > 1) console.log(printable(JSON.stringify(recording)));
    else process.stdout.write(printableLines(formatRecording(recording)));
  };
  const complain = (code: number, text: string): void => {
    console.error(printableLines(text));
    process.exitCode = Math.max(code, Number(process.exitCode ?? 0));
  };
  try {
    for (const id of new Set(ids)) {
      try {
        const recording = await exportTicket(parts, id);
        write(recording);
        const { inexact } = recording;
        if (inexact) complain(FAILED, `${id} does not replay exactly. It differs at ${inexact}`);
      } catch (error) {
        if (!(error instanceof DeskError)) throw error;
        complain(BAD_INPUT, `${id}: ${error.message}`);
      }
    }
  } finally {
    await parts.store.close();
  }
}

/** The configured desk with no coordinator: nothing is recovered, delivered, locked or written. */
async function readDesk(rosterModule?: string): Promise<ExportParts & { store: Store }> {
  const { defaultRoster } = await import("../agents/default-roster.ts");
  const { deskOptionsOf, loadEnvironment } = await import("../app/environment.ts");
  const { loadRoster } = await import("../app/roster-module.ts");
  const { parseSettings } = await import("../app/settings-file.ts");
  const { servicesOf } = await import("../app/services.ts");
  const { prepareShop } = await import("../integrations/shops.ts");
  const { systemClock: clock } = await import("../domain/clock.ts");
  const { currentArticles } = await import("../app/articles.ts");
  const { openStore } = await import("../store/store.ts");

  const environment = loadEnvironment();
  const roster = (await loadRoster(rosterModule)) ?? defaultRoster;
  const options = deskOptionsOf(environment);
  const settings = parseSettings(options.settings, "The settings");
  const timeoutMs = settings.limits.shopTimeoutMs;
  const openShop = await prepareShop(servicesOf(options).integrations, { timeoutMs, clock });
  const store = await openStore({ url: environment.databaseUrl, clock, readOnly: true });
  const articles = await currentArticles(options, settings, store).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return { settings, articles, roster, store, shop: openShop(store.shopBook) };
}

function save(folder: string, ticketId: string, text: string): void {
  const path = join(folder, `${ticketId}.json`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text);
  } catch (cause) {
    throw new SetupError(`Cannot write ${path}: ${messageOf(cause)}`, { cause });
  }
  console.log(path);
}
