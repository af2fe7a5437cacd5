import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineTool } from "../../agents/tools/tool.ts";
import { cleanText, redact } from "../../filters/redact.ts";

const CARD = "[card number removed]";
const PASSWORD = "[password removed]";

const SECRETS = [
  ["4111111111111111", CARD],
  ["use 4111 1111 1111 1111 please", `use ${CARD} please`],
  ["5555-5555-5555-4444.", `${CARD}.`],
  ["4111.1111.1111.1111", CARD],
  ["4111\n1111\n1111\n1111", CARD],
  ["４１１１ １１１１ １１１１ １１１１", CARD],
  ["amex 3782 822463 10005", `amex ${CARD}`],
  ["4111 1111 1111 1111 12/27 123 thanks", `${CARD} thanks`],
  ["4111111111111111 123", CARD],
  ["4111111111111111, exp 12/2027, cvv 123", `${CARD}, cvv [code removed]`],
  ["card 41111111111111111227", `card ${CARD}`],
  ["card4111111111111111", `card${CARD}`],
  ["ORD-3300 4111 1111 1111 1111", `ORD-3300 ${CARD}`],
  ["the card for my order is 4111111111111111", `the card for my order is ${CARD}`],
  ["4111111111111111 5555555555554444", `${CARD} ${CARD}`],
  ["My PIN is 1234", "My PIN is [code removed]"],
  ["código de seguridad: 987", "código de seguridad: [code removed]"],
  ["my password is hunter2, help", `my password is ${PASSWORD}, help`],
  ["My password is sunshine", `My password is ${PASSWORD}`],
  ["pwd: s3cret!", `pwd: ${PASSWORD}`],
  ["contraseña: gato123", `contraseña: ${PASSWORD}`],
  ["mi clave es Gato_9", `mi clave es ${PASSWORD}`],
  ['the password is "not my dog"', `the password is ${PASSWORD}`],
  ["password for my account is Tr0ub4dor", `password for my account is ${PASSWORD}`],
  ["I changed my password to hunter22", `I changed my password to ${PASSWORD}`],
  ["my password is now hunter22", `my password is now ${PASSWORD}`],
  ["my password is MyDogFred", `my password is ${PASSWORD}`],
  ["my password is correct horse battery staple", `my password is ${PASSWORD}`],
  ["password: blue moon rising 42. Help!", `password: ${PASSWORD}. Help!`],
  ["mi contraseña es gato negro y no entro", `mi contraseña es ${PASSWORD} y no entro`],
  ["my password is hunter2 thanks a lot", `my password is ${PASSWORD} thanks a lot`],
  ["hunter2 is my password", `${PASSWORD} is my password`],
  ["the digits on the back are 1 2 3", "the digits on the back are [code removed]"],
  ["my otp is 482913", "my otp is [code removed]"],
  ["4111/1111/1111/1111", CARD],
  [`Bearer ${"a1".repeat(12)}`, "Bearer [key removed]"],
  ["password: amazing", `password: ${PASSWORD}`],
  [`key sk_test_${"a1".repeat(12)}`, "key [key removed]"],
];

const HARMLESS = [
  "ORD-4111111111111111",
  "order number 4111111111111111",
  "tracking: 4111 1111 1111 1111",
  "número de pedido 4111111111111111",
  "4111111111111112",
  "1234567812345670",
  "9400 1118 9922 3197 4284 90",
  "+49 1511 2345 6787",
  "0.4111111111111111",
  "card ending in 1111",
  "my password is not working",
  "My password is wrong.",
  "my password is expired",
  "my password was changed by someone",
  "my password is no longer valid",
  "the password is required every time",
  "password reset link",
  "I forgot my password: can you help?",
  "my password for ORD-3300 won't work",
  "mi contraseña es incorrecta",
  "the enamel pin 2024 edition",
];

describe("redact", () => {
  it.each(SECRETS)("removes the secret from %j", (text, clean) => {
    expect(redact(text).text).toBe(clean);
  });

  it.each(HARMLESS)("leaves %j alone", (text) => {
    expect(redact(text)).toEqual({ text, found: [] });
  });

  it("names each kind once", () => {
    const { found } = redact("4111111111111111 or 5555555555554444, cvv 123, pwd: x9 pwd: y8");
    expect(found).toEqual(["card", "security_code", "password"]);
  });

  it("reads JSON strings unescaped, with their keys as labels", () => {
    const json = JSON.stringify({
      note: 'card:\n4111\n1111\n1111\n1111 and password is "a b"',
      userPassword: "hunter2",
      trackingNumber: "4111111111111111",
      number: 4111111111111111,
    });
    expect(JSON.parse(redact(json).text)).toEqual({
      note: `card:\n${CARD} and password is ${PASSWORD}`,
      userPassword: PASSWORD,
      trackingNumber: "4111111111111111",
      number: CARD,
    });
  });

  const piece = fc.oneof(
    fc.constantFrom(...SECRETS.map(([text]) => text), ...HARMLESS, " ", "\n", '"', "\\", "pwd:"),
    fc.string({ maxLength: 4 }),
  );
  const message = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(" "));
  const seeded = { seed: 1, numRuns: 1000 };

  it("changes nothing on a second pass", () => {
    fc.assert(
      fc.property(message, (text) => {
        const once = redact(text).text;
        expect(redact(once)).toEqual({ text: once, found: [] });
      }),
      seeded,
    );
  });

  it("keeps JSON valid, and redacts a string in it as it would alone", () => {
    fc.assert(
      fc.property(message, (text) => {
        expect(JSON.parse(redact(JSON.stringify([text])).text)).toEqual([redact(text).text]);
      }),
      seeded,
    );
  });
});

describe("a user's tool", () => {
  const result = (data) =>
    defineTool({ name: "t", description: "", parameters: z.object({}), run: () => data }).run(
      {},
      {},
    );

  it.each([
    ["password", "correct horse", PASSWORD],
    ["Password", "wrong", PASSWORD],
    ["user.new_password", 12, PASSWORD],
    ["passwordHash", "abc", PASSWORD],
    ["oldpasswords", ["a", "b"], PASSWORD],
    ["password", { old: "a", new: "b" }, PASSWORD],
    ["cvv", 123, "[code removed]"],
    ["CVV2", 7, "[code removed]"],
    ["card_security_code", "012", "[code removed]"],
    ["X-API-Key", "abc", "[key removed]"],
    ["refreshToken", "abc", "[key removed]"],
    ["card", 4242424242424242, CARD],
    ["cardNumber", Number("6759649826438453123"), CARD],
    ["PAN", "1234 5678 9012 3456", CARD],
    ["anything", 4242424242424242, CARD],
  ])("loses %s: %j, at any depth", async (key, value, removed) => {
    const data = (it) => ({ accounts: [{ [key]: it, plan: "gold" }] });
    expect(await result(data(value))).toEqual(data(removed));
  });

  it("loses secrets in keys, in lists and in JSON that it holds as text", async () => {
    const data = { 4242424242424242: [4242424242424242], raw: '{"pwd":"no"}' };
    expect(await result(data)).toEqual({ [CARD]: [CARD], raw: `{"pwd":"${PASSWORD}"}` });
  });

  it("keeps all else as it is", async () => {
    const data = {
      id: 4222222222222,
      trackingNumber: "4111111111111111",
      card: { brand: "visa", last4: 4242 },
      giftCard: "active",
      hasPassword: true,
      password: null,
      passwordChangedAt: "2026-01-02",
      passenger: "Ana",
      shipping: 499,
      nextPageToken: "abc",
      at: 1798606000000,
    };
    expect(await result(data)).toEqual(data);
    expect(await Promise.all([undefined, 3, "ok"].map(result))).toEqual([null, 3, "ok"]);
  });
});

describe("cleanText", () => {
  it("drops control characters, but for line breaks and tabs", () => {
    expect(cleanText(" a\0b\u001b\u0085\r\nc\td ")).toBe("ab\nc\td");
  });

  it("repairs a lone surrogate and keeps a pair", () => {
    expect(cleanText("\ud83d 👍")).toBe("\ufffd 👍");
  });
});
