import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEMO_SHOP } from "../../../app/paths.ts";
import { createScrubber } from "../../../lab/replay/exact/stand-ins.ts";
import { exportTicket } from "../../../lab/replay/export.ts";
import { testDesk } from "../../support/desk.ts";
import { switchableShop } from "../../support/faults.ts";

const scrubber = (known = {}) =>
  createScrubber({
    names: [],
    literals: new Map(),
    shopText: "",
    commonWords: new Set(),
    ...known,
  });

test("an export holds nobody's name, address or number, and still replays exactly", async () => {
  const shop = JSON.parse(
    readFileSync(DEMO_SHOP, "utf8")
      .replaceAll("cus_demo", "marisol_quintero_88")
      .replace("Dana Demo", "Marisol Quintero"),
  );
  const desk = await testDesk({ shop });
  const chat = desk.conversation("marisol_quintero_88");
  await chat.say("This is marisol QUINTERO.\nHow long does shipping take to 221 Larkspur Avenue?");
  await chat.say("I want to return ORD-3306. Call +1 (415) 867-5309 or mari.q@post.test");
  const { ticketId } = await chat.say("yes");
  const [refund] = (await desk.operators.ticket(ticketId)).refunds;
  await desk.operators.approve(refund.id, "tobias@staff.test");
  await desk.operators.reply(ticketId, "Ingrid Halvorsen", "Marisol, Tobias approved it. Ingrid");
  await desk.operators.note(ticketId, "Ingrid Halvorsen", "Account marisol_quintero_88.");
  await chat.say("My name is Pilar Echeverría, her sister. Write to MARI.Q@post.test");

  const recording = await exportTicket(desk, ticketId);
  const json = JSON.stringify(recording);
  expect(recording.inexact).toBeUndefined();
  expect(json).not.toMatch(
    /marisol|quintero|larkspur|867-5309|\.test|tobias|ingrid|halvorsen|pilar|echeverr|globex\.example\.com\/invoices/i,
  );
  const texts = recording.events.flatMap((event) => event.text ?? []);
  const [, first, email] = /This is (\w+).*(person\S+)/s.exec(texts.slice(0, 3).join("\n"));
  expect(texts).toContainEqual(expect.stringMatching(`^${first}, \\w+ approved it`));
  expect(texts.findLast((text) => text.includes("sister"))).toContain(email);
});

test("an export is refused while the shop cannot say who the customer is", async () => {
  const condition = switchableShop();
  const desk = await testDesk({ wrapShop: condition.wrap });
  const { ticketId } = await desk.conversation().say("Hello");
  condition.fail("down");
  await expect(exportTicket(desk, ticketId)).rejects.toThrow(/name is not known/);
});

test.each([
  ["write to a.b+c@mail.test.", "write to person.a@example.com."],
  ["call 415-867-5309 or (415) 867 5309", "call 555-000-0001 or (555) 000 0001"],
  ["+34 612 34 56 78", "+55 500 00 00 01"],
  ["at 12 elm street, apt 4, Salem, OR 97301", "at 1 Example Street, Salem, OR 00001"],
  ["742 Evergreen Terrace", "101 Example Street"],
  ["en Calle de la Luna 23", "en Calle Ejemplo 1"],
  ["my zip code is really 19122", "my zip code is really 00001"],
  ["José, 19122.", "NameA, 00001."],
  [String.raw`{"q":"hi\nJose\njo@mail.test"}`, String.raw`{"q":"hi\nNameA\nperson.a@example.com"}`],
  ["José, JOSÉ and josé's order", "NameA, NameA and NameA's order"],
])("%s becomes %s", (text, expected) => {
  expect(scrubber({ names: ["José"] })(text)).toBe(expected);
});

test.each([
  "ORD-33001234 and #4602305039 cost $1,234,567.00 on 2026-06-10 10:00 or 10.06.2026 (2026-06-10)",
  "2 items are on the way, and take 3 to 5 days",
  "item 4602305039, from help@shop.test",
  "It will come in May, and I will wait",
])("%s stays as it is", (text) => {
  const shopText = "4602305039 help@shop.test May";
  const scrub = scrubber({ names: ["Will May"], shopText, commonWords: new Set(["will"]) });
  expect(scrub(text)).toBe(text);
});

test("a whole name goes even if each of its words is an everyday one", () => {
  const scrub = scrubber({ names: ["Will May"], shopText: "Will I get it in May?" });
  expect(scrub("Will May")).toBe("NameA NameB");
});
