import { describe, expect, test } from "vitest";
import { DEMO_ARTICLES, DEMO_SHOP } from "../../app/paths.ts";
import { loadArticles } from "../../articles/articles.ts";
import { whyUnsupported } from "../../coordinator/supervisor/support.ts";
import { EMPTY_ACCOUNT } from "../../domain/shop.ts";
import { orderSource } from "../../filters/order-source.ts";
import { articleSource } from "../../filters/source.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";

const articles = loadArticles(DEMO_ARTICLES);
const check = (ref, text) => whyUnsupported(text, [articleSource(articles.read(`article:${ref}`))]);

describe("a claim about an article", () => {
  test.each([
    ["refunds#window", "Items can be returned within 30 days of delivery for a full refund."],
    ["warranty#length", "Your earbuds have a two-year warranty."],
    [
      "warranty#length",
      "The warranty on earbuds is 2 years, and it runs from the day of delivery.",
    ],
    ["warranty#what-is-covered", "Water damage is not covered."],
    ["shipping#delivery-times", "Standard shipping takes 3-5 business days."],
    ["shipping#destinations", "We ship to Japan."],
    ["payments#payment-methods", "We accept PayPal, but cheques are not accepted."],
  ])("passes as a true paraphrase of %s: %s", (ref, text) => {
    expect(check(ref, text)).toBeUndefined();
  });

  test.each([
    ["refunds#window", "You can return an item for a full refund within 60 days of delivery."],
    ["refunds#window", "You can return an item for a full refund within 30 weeks of delivery."],
    ["refunds#window", "You can return an item for a full refund after 30 days of delivery."],
    ["refunds#window", "You can return an item for a full refund."],
    ["refunds#window", "After that, and until day 60, no late fee applies."],
    ["refunds#cancelling-an-order", "An order can be cancelled for a full refund."],
    ["warranty#length", "Earbuds have a 1-year warranty."],
    ["warranty#length", "Earbuds and home goods have a 1-year warranty."],
    ["warranty#length", "All other electronics have a 2-year warranty."],
    ["warranty#length", "Earbuds have a 2-year warranty. We also send a spare case."],
    ["warranty#what-is-covered", "The warranty covers water damage."],
    ["shipping#delivery-times", "Standard shipping takes 3 business days."],
    ["shipping#delivery-times", "Standard shipping arrives the next business day."],
    ["shipping#costs", "Standard shipping is free."],
    ["shipping#destinations", "Globex ships to Canada."],
    ["shipping#destinations", "Globex ships to the United States, the European Union and Canada."],
    ["payments#payment-methods", "Globex accepts cash on delivery."],
  ])("is dropped where it bends %s: %s", (ref, text) => {
    expect(check(ref, text)).toContain("do not say");
  });

  test("passes when it is the article itself, in either language", () => {
    const files = ["account", "contact", "payments", "refunds", "shipping", "warranty"];
    for (const ref of files.flatMap((file) => [file, `es/${file}`])) {
      expect(check(ref, articles.read(`article:${ref}`).text)).toBeUndefined();
    }
  });
});

describe("a claim about a record", () => {
  const order = {
    ...orderSource(
      readShopFile(DEMO_SHOP).orders.find(({ id }) => id === "ORD-3305"),
      EMPTY_ACCOUNT,
      { locale: "en-US", timeZone: "UTC", now: new Date(0) },
    ),
    expectedOn: "2026-06-12",
  };

  test.each([
    "Order ORD-3305 has shipped, and is expected on 2026-06-12.",
    "Your Bluetooth Speaker is in transit.",
    "ORD-3305 has not been delivered yet.",
  ])("passes: %s", (text) => {
    expect(whyUnsupported(text, [order])).toBeUndefined();
  });

  test.each([
    "Order ORD-3305 has arrived.",
    "El pedido ORD-3305 se entregó.",
    "Order ORD-3305 has not shipped.",
    "Order ORD-3306 has shipped.",
    "It is expected on 2026-12-06.",
    "Order ORD-3305 comes with a complimentary gift.",
  ])("is dropped: %s", (text) => {
    expect(whyUnsupported(text, [order])).toContain("do not say");
  });
});
