import { type Address, countryCode } from "../../../domain/address.ts";

const STREET = "\\d{1,6}[a-z]? [\\p{L}\\d]|(?:calle|avenida|avda|plaza|paseo|carrera|camino)\\b";
const START = new RegExp(`(?<=^|[:\\n] ?|\\b(?:to|is|at|be|a|es|en|por|la) )(?:${STREET})`, "iu");
/** A full stop after a short word, as in "St.", ends nothing. */
const END =
  /[?!;]|(?<=\w{5}|\d|US|USA|UK)\.\s|\.?\s*$|,? (?:please|thanks|instead|and|for|as|y|por favor|gracias|para|como)\b/i;
const SECOND_LINE = /^(?:(?:apt|apartment|suite|unit|flat|floor|piso|puerta|depto)\b|#|\d+[ºª])/i;
const POSTCODE =
  /\b(?:\d{4,6}(?:-\d{3,4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b/i;

/** The stretch of a text that is a postal address: a street, and more after a comma. */
export function addressText(text: string): string | undefined {
  const from = text.search(START);
  const [written = ""] = from < 0 ? [] : text.slice(from).split(END);
  return /[,\n]/.test(written) ? written : undefined;
}

export function withoutAddress(text: string): string {
  return text.replace(addressText(text) ?? "", "");
}

/** Reads "5 Elm St, Apt 2, Austin, TX 78701, USA" and "Calle Mayor 5, 28013 Madrid, España". */
export function addressIn(text: string): Partial<Address> | undefined {
  const [line1, ...parts] = addressText(text)?.split(/\s*[,\n]\s*/) ?? [];
  if (!line1) return undefined;
  const line2 = SECOND_LINE.test(parts[0] ?? "") ? parts.shift() : undefined;
  const country = parts.length > 1 && isCountry(parts.at(-1) ?? "") ? parts.pop() : undefined;
  const [postcode] = POSTCODE.exec(parts.join(",")) ?? [];
  const [city, region] = parts
    .flatMap((part) => part.replace(POSTCODE, "").split(/ (?=[A-Z]{2}\s*$)/))
    .flatMap((part) => part.trim() || []);
  return { line1, line2, city, region, postcode, country };
}

/** "CA" and "DE" are likelier to be states. */
function isCountry(part: string): boolean {
  return !/\d/.test(part) && /^(?:us|uk|.{3,})$/i.test(part) && countryCode(part) !== undefined;
}
