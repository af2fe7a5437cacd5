import { expect, it } from "vitest";
import { fromHtml, fromText } from "../../../lab/tickets/message-text.ts";

it.each([
  "It broke\n\nOn Mon, 4 Mar 2024 at 10:00, Shop <help@shop.example>\nwrote:\n> Is all well?",
  "On 4 March 2024, Shop wrote:\n> Is all well?\n\nIt broke",
  "It broke\nEl 4 mar 2024, a las 10:00, Tienda escribió:\n¿Todo bien?",
  "It broke\n________\nFrom: Shop\nSent: Monday\n\nIs all well?",
  "It broke\n-----Original Message-----\nIs all well?",
  "It broke\n-- \nZoe",
  "It broke\n\nKind regards,\nZoe Ruiz\nHead of Lamps",
  "It broke\n\nSent from my iPhone",
  '<div>It <b>broke</b></div><div class="gmail_quote">Is all well?</div>',
  '<style>p{}</style><p>It\n broke</p><hr><div id="divRplyFwdMsg">Shop</div><p>Is all well?</p>',
])("keeps only the new words of %j", (text) => {
  expect(fromText(text)).toBe("It broke");
});

it.each([
  "Write to <zoe@example.com> if 1 < 2",
  "It broke\nThanks,\nZoe\nORD-3300",
  "It broke\nThanks!\nAnd where is the invoice",
  "On the box someone wrote:\nfragile",
  "Thanks!",
  "> only a quote",
])("leaves %j alone", (text) => {
  expect(fromText(text)).toBe(text);
});

it("keeps the lines and entities of HTML", () => {
  expect(fromHtml("<p>A &amp; B<br>C</p><ul><li>D</li><li>E</li></ul>")).toBe("A & B\nC\n\nD\nE");
});

it("refuses endless nesting", () => {
  expect(() => fromHtml("<b>".repeat(100_000))).toThrow("nested too deeply");
});

it.each([
  ['<h1>Late</h1><a href="https://t.example/1">order</a><img alt="logo">', "Late\n\norder"],
  ["<table><tr><th>Order<td>ORD-1<tr><td>Item<td>lamp</table>", "Order ORD-1\nItem lamp"],
  ["ORD-1<blockquote>Which order?</blockquote>the lamp", "ORD-1\nthe lamp"],
  ["<blockquote>Only a quote</blockquote>", "Only a quote"],
  ["<pre>one\ntwo<div>three</div>four</pre>", "one\ntwo\nthree\nfour"],
  ["before<body>inside</body>", "beforeinside"],
])("adds nothing to %j, and loses none of its new words", (html, text) => {
  expect(fromHtml(html)).toBe(text);
});
