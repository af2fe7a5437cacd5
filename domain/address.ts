import { z } from "zod";
import { memoize } from "./memoize.ts";

const part = z.string().trim().min(1).max(200);

export const addressSchema = z.object({
  name: part.optional(),
  line1: part,
  line2: part.optional(),
  city: part,
  region: part.optional(),
  postcode: part.optional(),
  country: part,
});

export type Address = z.infer<typeof addressSchema>;

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NAMED_IN = ["en", "es", "de", "fr", "it", "nl", "pt", "ja", "zh"];
const ALSO_KNOWN = { US: ["USA", "United States of America"], GB: ["UK", "Great Britain"] };

/** Each country's code, by that code and by its names. Codes that are retired lead to their heirs. */
const countries = memoize((): Map<string, string> => {
  const names = NAMED_IN.map(
    (it) => new Intl.DisplayNames(it, { type: "region", fallback: "none" }),
  );
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const known = codes
    .filter((code) => names[0]?.of(code) && new Intl.Locale(`und-${code}`).region === code)
    .map((code) => [code, [code, ...names.map((it) => it.of(code) ?? code)]] as const);
  return new Map(
    [...known, ...Object.entries(ALSO_KNOWN)].flatMap(([code, all]) =>
      all.map((name) => [bare(name), code] as const),
    ),
  );
});

/** The ISO 3166 code of a country, however it is written: "USA", "de" or "Deutschland". */
export function countryCode(country: string): string | undefined {
  return countries().get(bare(country));
}

export function isSameCountry(a: string, b: string): boolean {
  return (countryCode(a) ?? bare(a)) === (countryCode(b) ?? bare(b));
}

function bare(name: string): string {
  return name.normalize("NFKD").replace(/\P{L}/gu, "").toLowerCase();
}
