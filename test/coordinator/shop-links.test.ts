import { expect, test } from "vitest";
import { withShopLinks } from "../../coordinator/turn/shop-links.ts";

test("only an address from the shop's link fields or a cited article is marked", () => {
  const answers = [
    { orders: [{ trackingUrl: "https://post.example/t?id=1", note: "https://typed.example" }] },
  ];
  const articles = { read: () => ({ text: "Use the portal (https://shop.example/returns)." }) };
  const text =
    "See https://post.example/t?id=1, or (https://shop.example/returns). Not https://typed.example, " +
    "https://post.example/t?id=12 or https://shop.example/returns@other.example.";
  expect(
    withShopLinks({ text, citations: [{ ref: "article:a" }] }, answers, articles).links,
  ).toEqual(["https://post.example/t?id=1", "https://shop.example/returns"]);
});
