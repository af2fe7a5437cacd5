import { existsSync } from "node:fs";
import { join } from "node:path";
import { currentArticles } from "../app/articles.ts";
import { deskOptionsOf, type Environment, loadEnvironment } from "../app/environment.ts";
import { parseSettings } from "../app/settings-file.ts";
import { slugOf, webAddress } from "../articles/article.ts";
import { importPages, type Step } from "../articles/import/import.ts";
import { sitemapPages } from "../articles/import/sitemap.ts";
import { zendeskPages } from "../articles/import/zendesk.ts";
import type { MissedPage, WebPage } from "../domain/articles.ts";
import { SetupError } from "../domain/errors.ts";
import { printable, printableLines } from "../lab/replay/reports/printable.ts";
import { isPostgresUrl, openDatabase } from "../store/database.ts";
import type { Db } from "../store/tables.ts";
import { FAILED } from "./exit-codes.ts";

const SHOPIFY_TIMEOUT_MS = 60_000;
const OUTCOMES = ["written", "unchanged", "kept", "removed", "skipped", "failed"] as const;
const EXAMPLES = {
  zendesk: "https://acme.zendesk.com",
  sitemap: "https://acme.example/sitemap.xml",
};

type Kind = "shopify" | keyof typeof EXAMPLES;
type Pages = AsyncIterable<WebPage | MissedPage>;

interface ImportFlags {
  match?: string[];
  limit: number;
  out?: string;
  json?: boolean;
}

interface Source {
  /** Of its folder among the articles. */
  name: string;
  address: string;
  pages: Pages;
}

/** Progress goes to standard error, and the result to standard output. */
export async function importArticles(
  kind: Kind,
  url: string | undefined,
  { match = [], limit, out, json }: ImportFlags,
): Promise<void> {
  const environment = loadEnvironment();
  const dir = out ?? environment.articlesDir;
  if (!dir) throw new SetupError("Set ARTICLES_DIR, or name a folder for the articles with --out.");
  const wanted = (address: string): boolean =>
    match.length === 0 || match.some((text) => address.includes(text));
  const { name, address, pages } =
    kind === "shopify" ? await shopifySource(environment, url) : siteSource(kind, url, wanted);

  const folder = join(dir, name);
  const steps: Step[] = [];
  const { limited } = await importPages(only(pages, wanted), {
    folder,
    source: [address, ...match].join(" "),
    limit,
    onStep: (step) => console.error(printable(lineOf(step, steps.push(step)))),
  });
  const counts = OUTCOMES.map((outcome) => {
    return [outcome, steps.filter((step) => step.outcome === outcome).length] as const;
  });
  const found = steps.some(({ file }) => file);
  const result = { folder, ...Object.fromEntries(counts), limited, pages: steps };
  const said = counts.flatMap(([outcome, count]) => (count > 0 ? `${count} ${outcome}` : []));
  const summary = [
    found ? `${folder}: ${said.join(", ")}.` : `No article was found at ${address}.`,
    limited && `It stopped after ${limit} pages. Raise --limit, or choose pages with --match.`,
    found && "Read them, and then run handoff-desk doctor. A running desk takes them in by itself.",
  ];
  console.log(json ? printable(JSON.stringify(result)) : summary.filter(Boolean).join("\n"));
  if (!found || steps.some(({ outcome }) => outcome === "failed")) process.exitCode = FAILED;
}

async function shopifySource({ integrations }: Environment, url?: string): Promise<Source> {
  const { shopify } = integrations;
  if (!shopify || url) {
    throw new SetupError(
      "The shop is the one in SHOPIFY_SHOP. Set that, and give no address here.",
    );
  }
  const { helpPages } = await import("../integrations/shopify/help-pages.ts");
  const pages = helpPages({ ...shopify, timeoutMs: SHOPIFY_TIMEOUT_MS });
  return { name: "shopify", address: shopify.shop, pages };
}

function siteSource(
  kind: keyof typeof EXAMPLES,
  given = "",
  wanted: (address: string) => boolean,
): Source {
  const address = given && webAddress(given.includes("://") ? given : `https://${given}`);
  if (!address) {
    throw new SetupError(`Give an address: handoff-desk articles import ${kind} ${EXAMPLES[kind]}`);
  }
  const url = new URL(address);
  const pages = kind === "zendesk" ? zendeskPages(url) : sitemapPages(url, wanted);
  return { name: slugOf(url.hostname), address, pages };
}

async function* only(pages: Pages, wanted: (address: string) => boolean): Pages {
  for await (const page of pages) if ("why" in page || wanted(page.url)) yield page;
}

function lineOf({ outcome, url, file, why }: Step, number: number): string {
  return `${String(number).padStart(4)} ${outcome.padEnd(9)} ${file ?? url}${why ? ` ${why}.` : ""}`;
}

export async function searchArticles(
  question: string,
  { language, json }: { language: string; json?: boolean },
): Promise<void> {
  const environment = loadEnvironment();
  const options = deskOptionsOf(environment);
  const settings = parseSettings(options.settings ?? {}, "The settings");
  const db = await databaseIfAny(environment.databaseUrl);
  const articles = await currentArticles(options, settings, db && { db }).finally(() =>
    db?.destroy(),
  );
  const sections = articles.search(question, language);
  const shown = sections.map(
    ({ ref, confident, text }) => `${ref}${confident ? " (plainly answers it)" : ""}\n${text}`,
  );
  const text = shown.join("\n\n") || "No article holds any of its words.";
  console.log(json ? printable(JSON.stringify({ sections })) : printableLines(text));
}

/** The folder can be searched before a desk has started, and while its database is out of reach. */
async function databaseIfAny(url: string): Promise<Db | undefined> {
  if (!isPostgresUrl(url) && !existsSync(url)) return undefined;
  try {
    return await openDatabase(url, "read");
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(printable(`Articles from the console are left out. ${error.message}`));
    return undefined;
  }
}
