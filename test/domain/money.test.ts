import fc from "fast-check";
import { expect, test } from "vitest";
import { amountSchema, currencySchema, formatMoney, share, sum } from "../../domain/money.ts";

test.each([
  [4900, "USD", "en-US", "$49.00"],
  [5, "USD", "en-US", "$0.05"],
  [4800, "JPY", "en-US", "¥4,800"],
  [1234, "KWD", "en-US", "KWD 1.234"],
  [50_000, "ISK", "en-US", "ISK 500.00"],
  [2900, "EUR", "es-ES", "29,00 €"],
])("%i %s in %s is %s", (amount, currency, locale, text) => {
  expect(formatMoney(amount, currency, locale).replaceAll("\u00a0", " ")).toBe(text);
});

test.each([49.5, -1, "4900", Number.NaN, 2 ** 53])("%o is not an amount", (value) => {
  expect(amountSchema.safeParse(value).success).toBe(false);
});

test("a currency is three letters, in any case", () => {
  expect(currencySchema.parse(" usd ")).toBe("USD");
  expect(currencySchema.safeParse("$").success).toBe(false);
});

test("shares of adjacent stretches add up to the total, however large", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 10 ** 9 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.maxSafeNat(), weights, (total, parts) => {
      const upTo = (count) => sum(parts.slice(0, count), Number);
      const shares = parts.map((_, n) => share(total, upTo(n), upTo(n + 1), upTo(parts.length)));
      expect(sum(shares, Number)).toBe(total);
    }),
    { seed: 1 },
  );
});

test("the odd unit goes to the last share, and a share of nothing is nothing", () => {
  expect([0, 1, 2].map((n) => share(2500, n, n + 1, 3))).toEqual([833, 833, 834]);
  expect(share(100, 0, 0, 0)).toBe(0);
});
