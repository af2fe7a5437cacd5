import { describe, expect, test } from "vitest";
import { checkArticles } from "../../app/articles.ts";
import { parseArticle } from "../../articles/article.ts";
import { loadArticles } from "../../articles/articles.ts";
import { articleWarnings } from "../../articles/warnings.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { createFixture } from "../../lab/trial/fixture.ts";

const CLOTHES = {
  refunds: { windowDays: 14, lateWindowDays: 14 },
  exchanges: { windowDays: 21 },
  storeCredit: { windowDays: 45, bonusPercent: 15 },
  returns: {
    requiredAbove: { USD: 0 },
    fee: { USD: 500 },
    address: "Unit #4, *Depot* <Way>",
    finalSale: { tags: ["clearance", "swim"] },
  },
  actions: { order_address: "off" },
};

function read(markdown, settings = {}) {
  const policy = settingsSchema.parse(settings);
  const article = parseArticle(markdown, ["a"], policy);
  return { text: article.whole.text, warnings: articleWarnings(article, policy) };
}

describe("placeholders", () => {
  test.each([
    ["{{windowDays}} and {{ exchangeDays }}", "30 and 30", "14 and 21"],
    ["a{{#returnFee}} {{returnFee}}{{/returnFee}}", "a", "a $5.00"],
    ["a{{^lateWindowDays}} b{{/lateWindowDays}}", "a", "a b"],
    ["a{{#exchange}} b{{#order_address}} c{{/order_address}}{{/exchange}}", "a b c", "a b"],
    ["a{{#returnAbove}} {{returnAbove}}{{/returnAbove}}", "a $50.00", "a"],
    ["a{{#returnAddress}} {{returnAddress}}{{/returnAddress}}", "a", "a Unit #4, *Depot* <Way>"],
    ["a{{#finalSaleTags}} {{finalSaleTags}}{{/finalSaleTags}}", "a", "a clearance or swim"],
  ])("fill %s", (markdown, byDefault, forClothes) => {
    expect(read(markdown)).toEqual({ text: byDefault, warnings: [] });
    expect(read(markdown, CLOTHES)).toEqual({ text: forClothes, warnings: [] });
  });

  test("leave other text in braces as it is", () => {
    const text = "Hi {{name}}, {{#each}}{{ order.id }}{{/each}} {{constructor}} {x}";
    expect(read(text)).toEqual({ text, warnings: [] });
  });

  test.each([
    ["{{WindowDay}}", "Write windowDays."],
    ["{{#returnFee}} a", "is never closed"],
    ["a {{/returnFee}}", "closes nothing"],
    ["{{exchange}}", "has no text"],
  ])("keep %s, with a warning", (text, warning) => {
    expect(read(text)).toEqual({ text, warnings: [expect.stringContaining(warning)] });
  });

  test("warn of a gap", () => {
    expect(read("It costs {{returnFee}}.").warnings).toEqual([expect.stringContaining("a gap")]);
  });
});

describe("the demo's articles", () => {
  const policy = settingsSchema.parse(CLOTHES);

  test("state the shop's own policy in both languages, and nothing of the default one", () => {
    const articles = loadArticles("demo/articles", policy);
    for (const ref of ["article:refunds", "article:es/refunds"]) {
      const { text } = articles.read(ref);
      expect(text).toMatch(/14 d.*Unit #4.*5[.,]00.*21 d.*45 d.*15%.*clearance/s);
      expect(text).not.toMatch(/30|60|10%|50|[{}]/);
    }
    expect(articles.read("article:shipping").text).toContain("cannot be changed");
    expect(checkArticles({}, policy)).toContain("can be read");
  });

  test("follow the settings of a replay or a simulation", () => {
    const { articles } = createFixture({ settings: { refunds: { windowDays: 21 } } });
    expect(articles.read("article:refunds#window").text).toContain("within 21 days");
  });
});

describe("a count of days", () => {
  test.each([
    ["We have a 45-day return policy.", '"45-day", but refunds.windowDays is 30'],
    ["## Returns\nYou have fourteen (14) calendar days.", '"14 calendar days"'],
    ["Send it back within two weeks.", '"two weeks"'],
    ["Return it within 60 days for a full refund.", '"60 days"'],
    ["Exchanges close after 90 days.", "exchanges.windowDays is 30"],
    ["Puedes devolverlo en 15 días.", '"15 días"'],
    ["Rückgabe innerhalb von 14 Tagen.", '"14 Tagen"'],
  ])("disagrees in %s", (markdown, warning) => {
    expect(read(markdown).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test.each([
    "Return it within 30 days. Late returns close after 60 days.",
    "A refund arrives in 5 to 10 days, or 3 business days by PayPal.",
    "Refunds are processed within 7 days.",
    "Delivery is within 7 days.",
    "El reembolso llega en 5 días hábiles.",
  ])("agrees in %s", (markdown) => {
    expect(read(markdown).warnings).toEqual([]);
  });
});
