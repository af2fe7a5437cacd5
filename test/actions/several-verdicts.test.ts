import { expect, test } from "vitest";
import { withOptions } from "../../domain/labels.ts";
import { move } from "../../lab/trial/moves.ts";
import { clothesDesk, deliveredDaysAgo, refund, shirts, swap } from "./clothes-desk.ts";

const cancel = refund("order:A-200", { items: null, reason: "cancel_order" });

test("beside an offer, a refusal says which order it means", async () => {
  const { chat } = await clothesDesk({ settings: { actions: { store_credit: "off" } } });
  const refused = refund("order:A-100", { to: "store_credit" });
  expect((await chat().ask(refused)).reply).toMatch(/^I can refund this/);
  expect((await chat().ask(move.all(refused, cancel))).reply).toMatch(/^A-100: I can refund this/);
});

test("one that names its order already is left as it is", async () => {
  const { chat } = await clothesDesk({ change: deliveredDaysAgo(200) });
  const { reply } = await chat().ask(move.all(refund("order:A-100"), cancel));
  expect(reply).toMatch(/^I am sorry: order A-100/);
});

test("quotes are added up only if they can all be had", async () => {
  const { chat } = await clothesDesk();
  const quote = (ref, fields) =>
    move.call("quote_refund", { ref, items: shirts(), reason: "other", ...fields });
  const smaller = move.call("quote_exchange", swap("order:A-100", "shirt-s").parts[0].input);
  const choices = await chat().ask(move.all(quote("order:A-100"), smaller));
  const both = await chat().ask(
    move.all(quote("order:A-100"), quote("order:A-200", { reason: "cancel_order" })),
  );
  expect([choices.quotes.length, /in total/.test(choices.reply)]).toEqual([2, false]);
  expect(both.reply).toContain("$40.00 in total");
});

test("the rule of one go for an order is said once", async () => {
  const { chat } = await clothesDesk({ settings: { returns: { oncePerOrder: true } } });
  const { reply } = await chat().ask(
    move.all(refund("order:A-100"), swap("order:A-200", "shirt-l")),
  );
  expect(reply.match(/only once/g)).toHaveLength(1);
});

test("an open exchange shows the agent its variant, so that it need not search again", async () => {
  const { chat, requests } = await clothesDesk();
  const customer = chat();
  await customer.ask(swap("order:A-100", "shirt-xl"));
  await customer.ask([], "Could I pay by gift card?");
  expect(JSON.parse(requests.at(-1).input.at(-2).content).caseFile.offers[0].items).toMatchObject([
    { itemId: "shirt", variantId: "shirt-xl" },
  ]);
});

test("an option is named if its value says nothing alone", () => {
  const options = { colour: "blue", size: "10", waterproof: "No", storage: "64GB" };
  expect(withOptions("Boots", options)).toBe("Boots (blue, size: 10, waterproof: No, 64GB)");
});
