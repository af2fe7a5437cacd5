import { expect, onTestFinished, test, vi } from "vitest";
import { unicodeForm } from "../../domain/unicode.ts";
import { testDesk } from "../support/desk.ts";

test.each(["Devolución", "Tiếng Việt", "ｶﾞｲﾄﾞ", "क्षत्रिय", "שָׁלוֹם"])(
  "%s is normalised as ever",
  (text) => {
    for (const form of ["NFC", "NFD", "NFKC", "NFKD"] as const) {
      expect(unicodeForm(text, form)).toBe(text.normalize(form));
    }
  },
);

test("a ligature of a whole phrase does not multiply a text", () => {
  expect(unicodeForm("\ufdfa".repeat(100), "NFKC")).toHaveLength(100);
});

test.each(["\u0301\u0316", "\u0301\uff9e", "\u0301\u0316\u200b", "\u0301*\u0316"])(
  "no part of a turn sorts a long run of %j, and the message is stored whole",
  async (marks) => {
    const chat = (await testDesk()).conversation();
    const normalize = vi.spyOn(String.prototype, "normalize");
    onTestFinished(() => normalize.mockRestore());
    const text = `Where is my order${marks.repeat(2_000)}?`;
    await chat.say(text);
    const runs = normalize.mock.contexts.flatMap((it) => it.match(/[\p{M}\uff9e]+/gu) ?? []);
    expect(Math.max(...runs.map(({ length }) => length))).toBe(30);
    expect(await chat.events("message_received")).toMatchObject([{ text }]);
  },
);
