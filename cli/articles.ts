import { Argument, Command, InvalidArgumentError } from "commander";

const MAX_PAGES = 10_000;

const actions = (): Promise<typeof import("./article-actions.ts")> =>
  import("./article-actions.ts");

export const articlesCommand: Command = new Command("articles")
  .description("import help articles, or see what a question finds in them")
  .exitOverride();

articlesCommand
  .command("import")
  .description("write a shop's own help pages into the folder of articles, as Markdown")
  .addArgument(new Argument("<source>").choices(["shopify", "zendesk", "sitemap"]))
  .argument("[url]", "the address of the help centre or the sitemap")
  .option("--match <text...>", "only the pages whose address holds one of these")
  .option("--limit <pages>", "stop after this many pages", parseLimit, 500)
  .option("--out <folder>", "the folder of articles; by default, ARTICLES_DIR")
  .option("--json", "print one JSON value")
  .action(async (source, url, flags) => (await actions()).importArticles(source, url, flags));

articlesCommand
  .command("search")
  .description("show the sections that the words of a question find in the desk's articles")
  .argument("<question...>")
  .option("--language <code>", "the customer's language", "en")
  .option("--json", "print one JSON value")
  .action(async (words, flags) => (await actions()).searchArticles(words.join(" "), flags));

function parseLimit(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_PAGES) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_PAGES}.`);
}
