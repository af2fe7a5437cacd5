import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_SECTION_CHARS } from "../../articles/article.ts";
import { loadArticles } from "../../articles/articles.ts";
import { scratchFolder } from "./scratch.ts";

const load = (files: Record<string, string | Buffer>) => loadArticles(scratchFolder(files));

describe("searching the demo's articles", () => {
  const articles = loadArticles("demo/articles");
  const answer = (query: string, language = "en") =>
    articles.search(query, language).find(({ confident }) => confident)?.ref;

  test.each([
    ["What is your return policy?", "refunds#window"],
    ["How many days do I have to return an item", "refunds#window"],
    ["waht is the refnud window", "refunds#window"],
    ["Is there a late fee?", "refunds#late-returns"],
    ["Can I return something after 45 days?", "refunds#window"],
    ["How long does a refund take?", "refunds#how-refunds-are-paid"],
    ["Do my earbuds have a warranty?", "warranty#length"],
    ["waranty on earbuds", "warranty#length"],
    ["Does the warranty cover water damage?", "warranty#what-is-covered"],
    ["how long does shiping take", "shipping#delivery-times"],
    ["It's a gift for my sister. How fast is express delivery?", "shipping#delivery-times"],
    ["When does a membership renew?", "subscriptions#renewal"],
    ["How much is shipping?", "shipping#costs"],
    ["do you take paypal", "payments#payment-methods"],
    ["How do I reset my password?", "account#resetting-a-password"],
    ["how long do I have to return stuff", "refunds#window"],
    ["Can I swap it for another size?", "refunds#exchanges"],
    ["Do you offer store credit?", "refunds#store-credit"],
    ["Who pays return postage?", "refunds#return-postage"],
    ["Can I return final sale items?", "refunds#final-sale"],
    ["Can I order without an account?", "account#ordering-as-a-guest"],
    ["How do I change the address on an order?", "shipping#changing-the-address-of-an-order"],
    ["How do I change my delivery address?", "account#changing-your-details-or-delivery-address"],
    ["How much is Globex Plus?", "subscriptions#price-and-benefits"],
  ])("answers %s", (query, ref) => {
    expect(answer(query)).toBe(`article:${ref}`);
  });

  test.each([
    ["¿Cuál es la política de devoluciones?", "refunds#plazo"],
    ["¿Cuántos días tengo para devolver un producto?", "refunds#plazo"],
    ["cuanto tarda el envio", "shipping#plazos-de-entrega"],
    ["¿Cuánto dura la garantía de los auriculares?", "warranty#duracion"],
    ["¿Puedo cambiar de talla?", "refunds#cambios-de-talla-o-color"],
    ["¿Aceptan PayPal?", "payments#metodos-de-pago"],
  ])("answers %s in Spanish", (query, ref) => {
    expect(answer(query, "es")).toBe(`article:es/${ref}`);
  });

  test.each([
    "Where is my order?",
    "I want a refund",
    "refund please",
    "order status",
    "What is the return window for ORD-3300?",
    "I was charged twice",
    "why did my payment fail",
    "cancel my subscription",
    "when will my refund arrive",
    "me cobraron dos veces",
    "what time is it",
    "how long is the great wall of china",
    "how much does the vacuum cost",
    "do you sell earbuds",
    "open the window",
    "",
    `return policy ${"x ".repeat(50_000)}`,
  ])("is not confident about a personal or off-topic message (%#)", (query) => {
    expect(answer(query)).toBeUndefined();
  });

  test("gives at most three sections, even with no confident one", () => {
    expect(articles.search("I want a refund", "en")).toHaveLength(3);
  });

  test("reads a section or a whole article, however its reference is cased", () => {
    expect(articles.read("article:Refunds#Window")?.text).toMatch(
      /30 days of delivery.*10% late fee/,
    );
    expect(articles.read("article:shipping")?.text).toMatch(/Delivery times\n.*Tracking\n/s);
    expect(articles.read("article:refunds#nothing")).toBeUndefined();
    expect(articles.read("order:refunds")).toBeUndefined();
  });
});

describe("reading a folder", () => {
  test("takes front matter, setext headings and fences from a file saved on Windows", () => {
    const source = [
      "\uFEFF---",
      "title: Set-up: routers",
      "keywords: wifi",
      "---",
      "First Steps",
      "-----------",
      "Plug **it** in &amp; see [the guide](https://example.com/g). <!-- private -->",
      "",
      "```",
      "# not a heading",
      "```",
      "- one  ",
      "- ~~old~~ two",
    ].join("\r\n");
    const articles = load({ "How To/Router Setup.MD": Buffer.from(source, "utf16le") });
    expect(articles.search("wifi", "en")).toMatchObject([
      {
        ref: "article:how-to/router-setup#first-steps",
        title: "Set-up: routers",
        heading: "First Steps",
        text: "Plug it in & see the guide (https://example.com/g).\n\n# not a heading\n\n- one\n- two",
      },
    ]);
  });

  test("names an article with no headings for its file", () => {
    const articles = load({ "gift-cards.md": "They never expire." });
    expect(articles.search("Do gift cards expire?", "en")).toMatchObject([
      { ref: "article:gift-cards#gift-cards", text: "They never expire.", confident: true },
    ]);
  });

  test("answers ordinary wordings from articles that have no keywords", () => {
    const articles = load({
      "returns.md": "# Returns\nSend it back within 14 days.",
      "shipping.md": "# Shipping\n## Speed\nTwo days.\n## Rates\nA flat $4.",
    });
    const answers = [
      "What's your return policy?",
      "How long is shipping?",
      "How much is shipping?",
    ].map((query) => articles.search(query, "en").find(({ confident }) => confident)?.heading);
    expect(answers).toEqual(["Returns", "Speed", "Rates"]);
  });

  test.each([
    ["a synonym", "en", "how do I use a voucher", "Discounts"],
    ["a compound", "en", "do giftcards expire", "Gift cards"],
    ["a German stem", "de", "Wie funktioniert eine Rücksendung?", "Rücksendungen"],
    ["Japanese", "ja", "送料はいくらですか", "送料について"],
  ])("finds a section by %s", (_, language, query, heading) => {
    const articles = load({
      "a.md": "# Discounts\nEnter it at checkout.\n# Gift cards\nThey never expire.",
      "b.md": "# Rücksendungen\nSie können die Ware mit der Post an uns senden.",
      "c.md": "# 営業時間\n平日の九時からです。\n# 送料について\n全国一律で五百円です。",
    });
    expect(articles.search(query, language)[0]?.heading).toBe(heading);
  });

  test("splits a long section between sentences, and loses none of it", () => {
    const text = `${"Parcels are packed with care. ".repeat(60)}Pianos travel by barge.`;
    const articles = load({ "a.md": `## Packing\n${text}` });
    const parts = ["packing", "packing-2"].map((slug) => articles.read(`article:a#${slug}`)?.text);
    expect(parts.join(" ")).toBe(text);
    expect(parts[0]?.length).toBeLessThanOrEqual(MAX_SECTION_CHARS);
  });

  test("prefers the customer's language, and falls back on the rest", () => {
    const articles = load({
      "paypal.md": "# PayPal\nWe accept it.",
      "es-MX/paypal.md": "# PayPal\nSí.",
      "zahlung.md": "---\nlanguage: de\n---\n# PayPal\nJa.",
      "klarna.md": "# Klarna\nWe do not.",
    });
    const first = (query: string, language: string) => articles.search(query, language)[0]?.text;
    expect(["en", "es", "de"].map((code) => first("paypal", code))).toEqual([
      "We accept it.",
      "Sí.",
      "Ja.",
    ]);
    expect(first("klarna", "es")).toBe("We do not.");
  });

  test("skips drafts, hidden files, other files and links that lead in a circle", () => {
    const dir = scratchFolder({
      "a.md": "---\ndraft: true\n---\nzebra",
      "._b.md": Buffer.from([0, 5, 22, 7]),
      "c.png": Buffer.from([0, 1]),
      "d.md": "zebra",
    });
    symlinkSync(dir, join(dir, "loop"));
    expect(loadArticles(dir).search("zebra", "en")).toMatchObject([{ ref: "article:d#d" }]);
  });

  test("accepts an empty folder, and refuses a missing one", () => {
    expect(load({}).search("refunds", "en")).toEqual([]);
    expect(() => loadArticles(join(scratchFolder(), "help"))).toThrow("help does not exist");
  });
});

test("a long question is searched by its rarest words", () => {
  const common = Array.from({ length: 60 }, (_, n) => `word${n}x`).join(" ");
  const files = Array.from({ length: 20 }, (_, n) => [`a${n}.md`, `# Page ${n}\n\nThe ${common}.`]);
  const articles = load({
    ...Object.fromEntries(files),
    "z.md": `# Zebras\n\nThe ${common} stripes.`,
  });
  const [best] = articles.search(`${common} zebra stripes ${common.repeat(20)}`, "en");
  expect(best).toMatchObject({ ref: expect.stringMatching(/^article:z/), confident: false });
});
