import { z } from "zod";
import type { WebPage } from "../../domain/articles.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { MEGABYTE } from "../../files/text-file.ts";
import { type FetchPage, siteAt } from "./site.ts";

const API = "/api/v2/help_center";
const MAX_ANSWER_BYTES = 30 * MEGABYTE;
const MAX_REQUESTS_A_LOCALE = 200;

const localesSchema = z.object({ locales: z.array(z.string().regex(/^[\w-]+$/)).max(100) });

const listSchema = z.object({
  articles: z.array(
    z.object({
      id: z.number(),
      title: z.string(),
      body: z.string().nullish(),
      html_url: z.string(),
      draft: z.boolean().nullish(),
      user_segment_id: z.number().nullish(),
      label_names: z.array(z.string()).nullish(),
    }),
  ),
  meta: z.object({ has_more: z.boolean(), after_cursor: z.string().nullish() }),
});

/**
 * What a help centre shows to a visitor who is not signed in: in the language of an address such as
 * `/hc/en-us`, or else in all of them.
 */
export async function* zendeskPages(given: URL): AsyncGenerator<WebPage> {
  const fetchPage = siteAt(given.origin);
  const [, named] = /^\/hc\/([a-z]{2,3}(?:-\w+)*)(?:\/|$)/i.exec(given.pathname) ?? [];
  const api = given.origin + API;
  const { locales } = named
    ? { locales: [named.toLowerCase()] }
    : await getJson(fetchPage, `${api}/locales`, localesSchema);

  for (const locale of locales) {
    // Its link to the next page may be on Zendesk's own domain, so only the cursor is taken.
    const query = new URLSearchParams({ "page[size]": "100" });
    for (let requests = 1; ; requests++) {
      const url = `${api}/${locale}/articles?${query}`;
      const { articles, meta } = await getJson(fetchPage, url, listSchema);
      for (const { id, title, body, html_url, draft, user_segment_id, label_names } of articles) {
        if (draft || user_segment_id) continue;
        const about = { title, language: locale, keywords: label_names?.join(", ") };
        yield { ...about, name: `${locale} ${id}`, url: html_url, html: body ?? "" };
      }
      if (!meta.has_more || !meta.after_cursor) break;
      if (requests === MAX_REQUESTS_A_LOCALE) throw new SetupError(`${url} never ends its list.`);
      query.set("page[after]", meta.after_cursor);
    }
  }
}

async function getJson<T>(fetchPage: FetchPage, url: string, schema: z.ZodType<T>): Promise<T> {
  const { bytes } = await fetchPage(url, MAX_ANSWER_BYTES).catch((cause: unknown) => {
    const fix = "Give the address of a Zendesk help centre that is open to visitors.";
    throw new SetupError(`${url} ${messageOf(cause)}. ${fix}`, { cause });
  });
  try {
    return schema.parse(JSON.parse(bytes.toString()));
  } catch (cause) {
    throw new SetupError(`${url} did not answer as a Zendesk help centre does.`, { cause });
  }
}
