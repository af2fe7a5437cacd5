import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Models, STUB_MODEL } from "../../agents/models/models.ts";
import { loadRoster } from "../../app/roster-module.ts";
import { readSettingsFile } from "../../app/settings-file.ts";
import { SetupError } from "../../domain/errors.ts";
import type { Settings } from "../../domain/settings.ts";
import { customerTexts } from "../replay/fresh.ts";
import { writable } from "../replay/reports/reports.ts";
import { place } from "../replay/reports/words.ts";
import { type Cap, Spending } from "../replay/spending.ts";
import type { TicketFlags } from "../tickets/flags.ts";
import { readTickets } from "../tickets/read.ts";
import type { RecordedTicket } from "../tickets/ticket.ts";
import { createFixture } from "../trial/fixture.ts";
import { START } from "../trial/simulation.ts";
import { type Comparison, compare, type Plan } from "./compare.ts";
import { htmlPage } from "./html.ts";

export interface CompareOptions
  extends TicketFlags,
    Cap,
    Pick<Plan, "rounds" | "acceptOffers" | "onTicket"> {
  shop?: string;
  articles?: string;
  config?: string;
  /** The path of a module that exports the team. */
  roster?: string;
  /** The model's, in place of any in the settings. */
  price?: Settings["prices"][string];
  /** In place of the stub. */
  models?: Models;
  html?: string;
  /** Hears of each record that is left out because it cannot be compared. */
  onProblem(problem: string): void;
}

/** Compares the shapes on the tickets in these files and folders, and writes the page if one is asked for. */
export async function compareFiles(paths: string[], options: CompareOptions): Promise<Comparison> {
  const { shop, articles, config, price, models, html } = options;
  if (html !== undefined) claim(html, [...paths, shop, config, options.roster]);
  const given = config === undefined ? {} : readSettingsFile(config);
  const prices = { ...given.prices, ...(price && { [models?.().name ?? STUB_MODEL]: price }) };
  const roster = await loadRoster(options.roster);
  const fixture = createFixture({
    roster,
    settings: { ...given, prices },
    shop,
    articlesDir: articles,
  });

  const comparison = await compare(ticketsIn(paths, options), {
    ...options,
    fixture,
    // The demo's dates move with the clock, so a fixed one gives the same figures every day.
    at: shop === undefined ? START : new Date().toISOString(),
    live: models && { models, spending: new Spending(options, prices) },
  });
  if (html !== undefined) writeFileSync(html, htmlPage(comparison));
  return comparison;
}

/** A page that cannot be written is found out before the run, and not after it. */
function claim(page: string, inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(page))) {
    throw new SetupError(`${page} is already in use by this run. Give the page another name.`);
  }
  writable(page);
}

async function* ticketsIn(paths: string[], options: CompareOptions): AsyncIterable<RecordedTicket> {
  let found = false;
  for await (const entry of readTickets(paths, options)) {
    if (entry.kind !== "ticket") {
      const why =
        entry.kind === "problem"
          ? entry.message
          : "a recording holds one topology's answers, and cannot be run on another";
      options.onProblem(`${place(entry.origin)}: ${why}`);
    } else if (customerTexts(entry.ticket).length > 0) {
      found = true;
      yield entry.ticket;
    }
  }
  if (!found)
    throw new SetupError(`There is no ticket with a customer's message in ${paths.join(", ")}.`);
}
