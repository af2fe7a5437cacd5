import { type Address, countryCode, isSameCountry } from "../../domain/address.ts";
import type { Account } from "../../domain/shop.ts";
import { unicodeForm } from "../../domain/unicode.ts";

/** A region follows from its city, so it is the one part that a model may fill in. */
const PARTS = ["name", "line1", "line2", "city", "postcode"] as const;
const COUNTRY_WORDS = 4;

/**
 * The parts of an address that neither the customer nor their records gave. A part may mend the
 * `current` address with words from one message, as after "it is number 12, not 21".
 */
export function inventedParts(
  address: Address,
  current: Address | undefined,
  { customer, orders }: Account,
  said: readonly string[],
): string[] {
  const known = [customer?.address, ...orders.map((it) => it.shippingAddress)].flatMap(
    (it) => it ?? [],
  );
  const messages = said.map(wordsOf);
  const invented: string[] = PARTS.filter((part) => {
    const words = wordsOf(address[part] ?? "");
    const onRecord = [...known.map((it) => it[part]), part === "name" ? customer?.name : undefined];
    if (onRecord.some((given = "") => wordsOf(given).join("") === words.join(""))) return false;
    const kept = wordsOf(current?.[part] ?? "");
    const fresh = words.filter((word) => !kept.includes(word));
    return !messages.some((message) => fresh.every((word) => message.includes(word)));
  });
  const { country } = address;
  const hasCountry =
    known.some((it) => isSameCountry(it.country, country)) ||
    said.some((text) => namesCountry(text, country));
  return hasCountry ? invented : [...invented, "country"];
}

function namesCountry(text: string, country: string): boolean {
  // In lower case, "it", "us" and "no" are words.
  const words = wordsOf(
    text.replace(/(?<!\p{L})\p{L}\p{Ll}(?!\p{L})/gu, (it) => (countryCode(it) ? "" : it)),
  );
  const runs = words.flatMap((_, from) =>
    Array.from({ length: COUNTRY_WORDS }, (_, more) => words.slice(from, from + more + 1).join("")),
  );
  return runs.some((run) => isSameCountry(run, country));
}

/** Numbers and words, with each character a word in a script that has no spaces. */
function wordsOf(text: string): string[] {
  const plain = unicodeForm(text, "NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\p{N}+|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+|\p{L}/gu) ?? [];
}
