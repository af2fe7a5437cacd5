import { unescape as unescaped } from "node:querystring";
import { gunzipSync } from "node:zlib";
import { Parser } from "htmlparser2";
import type { MissedPage, WebPage } from "../../domain/articles.ts";
import { messageOf, SetupError } from "../../domain/errors.ts";
import { decode, MEGABYTE } from "../../files/text-file.ts";
import { webAddress } from "../article.ts";
import { MAX_HTML_BYTES } from "../folder.ts";
import { decodeHtml } from "../formats/html-encoding.ts";
import { Absent, type FetchPage, siteAt } from "./site.ts";

/** The protocol's own limits for one file. */
const MAX_SITEMAP_BYTES = 50 * MEGABYTE;
const MAX_ADDRESSES = 50_000;

const MAX_SITEMAPS = 50;
const MAX_DEPTH = 16;

interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

/**
 * The pages of a sitemap, and of the sitemaps that it lists, whose addresses are `wanted`. The
 * address of a site alone stands for its `/sitemap.xml`.
 */
export async function* sitemapPages(
  given: URL,
  wanted: (url: string) => boolean,
): AsyncGenerator<WebPage | MissedPage> {
  const fetchPage = siteAt(given.origin);
  const first = given.pathname === "/" ? new URL("/sitemap.xml", given).href : given.href;
  const sitemaps = new Set([first]);
  const seen = new Set<string>();
  let read = 0;
  for (const url of sitemaps) {
    if (++read > MAX_SITEMAPS) {
      yield { url, why: `is past the limit of ${MAX_SITEMAPS} sitemaps`, failed: true };
      return;
    }
    let sitemap: Sitemap;
    try {
      sitemap = await readSitemap(fetchPage, url);
    } catch (cause) {
      if (url === first) throw new SetupError(`${url} ${messageOf(cause)}.`, { cause });
      yield { url, why: messageOf(cause), failed: true };
      continue;
    }
    for (const next of sitemap.sitemaps) sitemaps.add(next);
    for (const page of sitemap.pages.filter(wanted)) {
      if (seen.has(page)) continue;
      seen.add(page);
      const found = await readPage(fetchPage, page);
      // Several old addresses may lead to one page.
      if (found.url === page || !seen.has(found.url)) yield found;
      seen.add(found.url);
    }
  }
}

async function readSitemap(fetchPage: FetchPage, url: string): Promise<Sitemap> {
  const { bytes } = await fetchPage(url, MAX_SITEMAP_BYTES);
  const isZipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const xml = decode(isZipped ? gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES }) : bytes);
  if (!/<(urlset|sitemapindex)\b/.test(xml)) {
    throw new Error("is not a sitemap. The site's /robots.txt may give the address of one");
  }
  const sitemap: Sitemap = { pages: [], sitemaps: [] };
  const path: string[] = [];
  let text = "";
  const handler = {
    onopentag(name: string): void {
      if (path.push(name) > MAX_DEPTH) throw new Error("is nested too deeply for a sitemap");
      text = "";
    },
    ontext(more: string): void {
      text += more;
    },
    onclosetag(): void {
      const address = path.pop() === "loc" && webAddress(text.trim(), url);
      const list = path.at(-1) === "sitemap" ? sitemap.sitemaps : sitemap.pages;
      if (address && list.push(address) > MAX_ADDRESSES) {
        throw new Error(`lists more than ${MAX_ADDRESSES} addresses`);
      }
    },
  };
  new Parser(handler, { xmlMode: true }).end(xml);
  return sitemap;
}

async function readPage(fetchPage: FetchPage, address: string): Promise<WebPage | MissedPage> {
  try {
    const { url, type, charset, bytes } = await fetchPage(address, MAX_HTML_BYTES);
    if (!/html/.test(type)) throw new Absent(`is ${type || "of no known type"}, and not HTML`);
    const { pathname, search } = new URL(url);
    const path = pathname.replace(/\.(html?|php|aspx?)$/, "") + search;
    return { name: path === "/" ? "home" : unescaped(path), url, html: decodeHtml(bytes, charset) };
  } catch (error) {
    return { url: address, why: messageOf(error), failed: !(error instanceof Absent) };
  }
}
