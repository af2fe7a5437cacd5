import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadArticles } from "../../articles/articles.ts";
import { CUSTOMER, chatwootDesk } from "../channels/live-desk.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { fakeShopify } from "../support/fake-shopify.ts";
import { listen } from "../support/fake-stripe.ts";
import { acme } from "../support/shopify/acme.ts";

async function importInto(out, args, env = {}) {
  const run = await runCommand(["articles", "import", ...args, "--json"], {
    env: { ...env, ARTICLES_DIR: out },
  });
  return { ...run, ...JSON.parse(run.stdout) };
}

/** Answers each path with a page of HTML, or as `[status, headers, body]` or a function says. */
async function site(pages) {
  const asked = [];
  const origin = await listen(({ url }, response) => {
    asked.push(url);
    const given = pages[url] ?? [404];
    const page = typeof given === "function" ? given() : given;
    const html = [200, { "Content-Type": "text/html" }, page];
    const [status, headers, body] = Array.isArray(page) ? page : html;
    response.writeHead(status, headers).end(body);
  });
  return { origin, asked, pages };
}

const listOf = (kind, tag) => (addresses) =>
  `<?xml version="1.0"?><${kind}>${addresses.map((it) => `<${tag}><loc> ${it} </loc></${tag}>`).join("")}</${kind}>`;
const urlset = listOf("urlset", "url");
const sitemapIndex = listOf("sitemapindex", "sitemap");
const page = (title, text) => `<main><h1>${title}</h1><p>${text}</p></main>`;

describe("from Shopify", () => {
  const policy = {
    ...{ type: "SHIPPING_POLICY", title: "Shipping policy" },
    url: "https://acme.example/policies/shipping-policy",
    body: "<p><strong>Shipping to Canada</strong><br>We ship to Canada for a flat $14.</p>",
  };
  const pages = Array.from({ length: 52 }, (_, n) => ({
    ...{ id: `gid://shopify/Page/${n}`, handle: `p${n}`, title: `Page ${n}` },
    ...{ body: n === 1 ? "" : `<p>Text ${n}.</p>`, isPublished: n !== 0 },
  }));

  test("policies and published pages give answers that cite them", async () => {
    const fake = await fakeShopify({ policies: [policy], pages });
    const out = scratchFolder();
    const result = await importInto(out, ["shopify"], fake.env);
    expect(result).toMatchObject({ code: 0, written: 51, skipped: 1 });
    expect(result.stderr).toMatch(/^ +1 written .*shipping-policy.md$/m);

    const articles = loadArticles(out);
    expect(articles.read("article:shopify/pages-p51").url).toBe("https://acme.example/pages/p51");
    expect(articles.read("article:shopify/pages-p0")).toBeUndefined();
    const { desk, chatwoot } = await chatwootDesk({ articlesDir: out });
    const message = "Do you ship to Canada?";
    const chat = chatwoot.conversation();
    await chat.say(message);
    await desk.settle();
    expect(chat.replies()).toEqual([expect.stringContaining(`\n\n${policy.url}`)]);
    expect(await desk.customers.chat(CUSTOMER, { message })).toMatchObject({
      reply: expect.stringContaining("flat $14"),
      citations: [{ heading: "Shipping to Canada", url: policy.url }],
    });
  });

  test("a missing scope is named, and the rest comes in", async () => {
    const fake = await fakeShopify({ policies: [policy], pages, scopes: ["read_legal_policies"] });
    const result = await importInto(scratchFolder(), ["shopify"], fake.env);
    expect(result).toMatchObject({ code: 1, written: 1, failed: 1 });
    expect(result.stderr).toContain("read_online_store_pages");
  });
});

test("a Zendesk help centre comes in every language, without drafts or restricted articles", async () => {
  const article = (id, more) => ({
    ...{ id, title: `Topic ${id}`, body: `<p>Text ${id}.</p>` },
    ...{ html_url: `https://help.acme.example/hc/articles/${id}`, ...more },
  });
  const json = (value) => [200, {}, JSON.stringify(value)];
  const list = (articles, after_cursor) =>
    json({ articles, meta: { has_more: Boolean(after_cursor), after_cursor } });
  const at = (locale) => `/api/v2/help_center/${locale}/articles?page%5Bsize%5D=100`;
  const busy = [[429, { "Retry-After": "0" }]];
  const { origin } = await site({
    "/api/v2/help_center/locales": json({ locales: ["en-us", "es"] }),
    [at("en-us")]: list([article(1, { label_names: ["zebra"] }), article(2, { draft: true })], "c"),
    [`${at("en-us")}&page%5Bafter%5D=c`]: () =>
      busy.pop() ?? list([article(3, { user_segment_id: 9 }), article(4)]),
    [at("es")]: list([article(1, { body: "<p>Texto.</p>" })]),
  });
  const out = scratchFolder();
  const { folder, code } = await importInto(out, ["zendesk", origin]);
  expect([code, readdirSync(folder)]).toEqual([0, ["en-us-1.md", "en-us-4.md", "es-1.md"]]);
  const articles = loadArticles(out);
  expect(articles.search("zebra", "en")[0].url).toBe("https://help.acme.example/hc/articles/1");
  expect(articles.search("topic 1", "es")[0].text).toBe("Texto.");
  expect((await importInto(scratchFolder(), ["zendesk", `${origin}/hc/es`])).written).toBe(1);
});

test("a Shopify refund policy answers with the days that were asked about", async () => {
  const body = `<p>You have 30 days from delivery to ask for a return.</p>
    <p><b>EU cooling off period</b><br>There, you may cancel or return an order within 14 days.</p>
    <p><b>Refunds</b><br>You are refunded within 10 business days.</p>`;
  const policy = {
    id: "gid://shopify/ShopPolicy/1",
    type: "REFUND_POLICY",
    title: "Refund policy",
  };
  const url = "https://acme.example/policies/refund-policy";
  const fake = await fakeShopify(acme(new Date(), { policies: [{ ...policy, url, body }] }));
  const out = scratchFolder();
  await importInto(out, ["shopify"], fake.env);
  const { search } = loadArticles(out);
  const answers = ["how long do I have to return stuff", "How long does a refund take?"].map(
    (question) => search(question, "en")[0],
  );
  expect(answers).toMatchObject([
    { heading: "Refund policy", confident: true },
    { heading: "Refunds", confident: true },
  ]);
});

describe("from a sitemap", () => {
  test("only the given origin is called, whatever is listed or redirected to", async () => {
    const other = await site({ "/a": page("Other", "No.") });
    const { origin, pages } = await site({
      "/old": [301, { Location: "/help/caf%C3%A9.html" }],
      "/help/caf%C3%A9.html": [
        200,
        { "Content-Type": "text/html; charset=ISO-8859-15" },
        Buffer.from(page("Caf\xe9", "It is \xa45."), "latin1"),
      ],
      "/away": [302, { Location: `${other.origin}/a` }],
      "/loop": [302, { Location: "/loop" }],
      "/hidden": `<meta name="robots" content="noindex">${page("Hidden", "No.")}`,
      "/logo": [200, { "Content-Type": "image/png" }, "x"],
      "/huge": "x".repeat(6 * 1024 * 1024),
    });
    const paths = [...Object.keys(pages), "/gone"];
    const listed = [...paths.map((path) => origin + path), `${other.origin}/a`];
    pages["/pages.xml.gz"] = [200, {}, gzipSync(urlset(listed))];
    pages["/sitemap.xml"] = sitemapIndex(
      [`${origin}/sitemap.xml`, `${origin}/pages.xml.gz`].concat(`${other.origin}/sitemap.xml`),
    );

    const out = scratchFolder();
    const result = await importInto(out, ["sitemap", origin]);
    expect(result.pages.map(({ outcome, why }) => why ?? outcome)).toEqual([
      "written",
      `redirects to ${other.origin}/a, which is not on ${origin}`,
      "redirects over 5 times",
      "asks not to be indexed",
      "is image/png, and not HTML",
      "is larger than 5 MB",
      "answered 404",
      `is not on ${origin}`,
      `is not on ${origin}`,
    ]);
    expect(other.asked).toEqual([]);
    expect(loadArticles(out).search("cafe", "en")).toMatchObject([
      { title: "Café", text: "It is €5.", url: `${origin}/help/caf%C3%A9.html` },
    ]);
  });

  test("--match and --limit bound what is fetched", async () => {
    const paths = ["/shop/a", "/help/a", "/help/b", "/help/c", "/help/d"];
    const { origin, asked, pages } = await site(
      Object.fromEntries(paths.map((path) => [path, page(path, "Text.")])),
    );
    pages["/map"] = urlset(paths.map((path) => origin + path));
    const args = ["sitemap", `${origin}/map`, "--match", "/help/", "--limit", "2"];
    expect(await importInto(scratchFolder(), args)).toMatchObject({ written: 2, limited: true });
    expect(asked).toEqual(["/map", "/help/a", "/help/b", "/help/c"]);
  });

  test("a second import follows the site, and loses neither an edit nor a page that failed", async () => {
    const names = ["same", "changed", "edited", "gone"];
    const { origin, pages } = await site(
      Object.fromEntries(names.map((name) => [`/${name}`, page(name, "First.")])),
    );
    pages["/sitemap.xml"] = urlset(names.map((name) => `${origin}/${name}`));
    const out = scratchFolder();
    const again = () => importInto(out, ["sitemap", origin]);
    const { folder } = await again();

    appendFileSync(join(folder, "edited.md"), "Mine.");
    Object.assign(pages, { "/changed": page("changed", "Second."), "/gone": [500] });
    expect(await again()).toMatchObject({ code: 1, unchanged: 1, written: 1, kept: 1, removed: 0 });
    pages["/gone"] = [404];
    expect(await again()).toMatchObject({ code: 0, removed: 1 });
    const articles = loadArticles(folder);
    expect(names.map((name) => articles.read(`article:${name}`)?.text)).toEqual([
      "First.",
      "Second.",
      "First. Mine.",
      undefined,
    ]);
  });
});

test("a source that cannot be read is refused with its cause", async () => {
  const { origin } = await site({ "/sitemap.xml": page("Home", "Hello.") });
  for (const [args, cause] of [
    [["sitemap", origin], "is not a sitemap"],
    [["zendesk", origin], "answered 404. Give the address of a Zendesk help centre"],
    [["sitemap"], "Give an address"],
    [["shopify"], "SHOPIFY_SHOP"],
  ]) {
    const { code, error } = await importInto(scratchFolder(), args);
    expect([code, error.message]).toEqual([2, expect.stringContaining(cause)]);
  }
});

test("articles search shows what a question finds", async () => {
  const { stdout } = await runCommand(["articles", "search", "do", "you", "take", "paypal?"]);
  expect(stdout).toMatch(
    /^article:payments#payment-methods \(plainly answers it\)\nGlobex accepts/,
  );
});
