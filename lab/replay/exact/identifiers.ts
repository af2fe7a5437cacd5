// What gives a person away in free text, found by its shape. Every repetition here is bounded.

/** The start of a word, which in a tool call's JSON may follow an escaped line break. */
export const START = String.raw`(?<=^|[^\p{L}\p{N}_\\]|\\[nrt])`;
export const END = String.raw`(?![\p{L}\p{N}_])`;

const CAPITALISED = String.raw`\p{Lu}[\p{L}'’-]{1,30}`;
const WORD = String.raw`[\p{L}\p{N}][\p{L}'’.-]{0,30}`;

const ROADS = "street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|highway|hwy|parkway|crescent";
/** These are everyday words too, so they count only after a name. */
const PLACES = "Drive|Dr|Court|Ct|Way|Place|Pl|Square|Terrace|Close|Circle|Trail|Gardens|Row";
const UNIT = String.raw`(?:,? (?:${anyCase("apartment|apt|suite|unit|flat")})\.? ?#?\d{1,5}\p{L}?)?`;
const NUMBER = String.raw`(?<![-#$.,])\d{1,6}\p{L}?`;

export const EMAIL = String.raw`(?<![.+-])[\p{L}\p{N}_][\p{L}\p{N}_.+-]{0,63}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,5}`;

export const STREET = [
  `${NUMBER},? (?:${WORD} ){1,3}(?:${anyCase(ROADS)})${UNIT}`,
  `${NUMBER},? (?:${CAPITALISED} ){1,3}(?:${PLACES})${UNIT}`,
  String.raw`(?:${anyCase("calle|avenida|avda|c/")}|Av|Paseo|Plaza|Carrera|Camino|Rue)\.? ?(?:${WORD} ){0,4}${WORD},? (?:n[.º°o]{1,2} ?|#)?\d{1,5}`,
  String.raw`\p{L}{2,30}(?:straße|strasse|str\.) \d{1,4}\p{L}?`,
  String.raw`(?:P\.? ?O\.? ${anyCase("box")}) \d{1,6}`,
].join("|");

export const POSTCODE = [
  String.raw`(?<=(?:${anyCase("zip|zip code|postcode|postal code|código postal")}):?(?: \p{L}{1,10}){0,3} |, [A-Z]{2} )\d{4,5}(?:-\d{4})?`,
  String.raw`(?<=\p{L}, )\d{5}(?=[.,\n]|$)`,
  String.raw`[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}`,
].join("|");

/** Seven to fifteen digits that are no amount, no date and no part of an id. */
export const PHONE = String.raw`(?<![-#$€£¥/]|\d[.,])\+?\(?(?!\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4})\d(?:[ ().-]{0,2}\d){6,14}`;

const NAME = `${CAPITALISED}(?: ${CAPITALISED}){0,2}`;

const INTRODUCTIONS = [
  String.raw`(?:${anyCase("my name is|my name's|me llamo|mi nombre es")}) (${NAME}|\p{L}{2,30}(?: \p{L}{2,30}(?= ?[.,!\n]|$))?)`,
  `(?:I am|I['’]m|[Tt]his is|[Ss]oy) (${NAME})`,
  String.raw`(?:${anyCase("regards|thanks|thank you|sincerely|cheers|best|saludos|gracias")})(?:,\s{1,4}|\n{1,2})(${NAME})\.?$`,
].map((source) => new RegExp(`${START}${source}`, "gmu"));

/** The names that a message's writer gives as their own. */
export function namesGivenIn(text: string): string[] {
  return INTRODUCTIONS.flatMap((pattern) => [...text.matchAll(pattern)].map((it) => it[1] ?? ""));
}

/** For the parts of a pattern that ignore case, beside others that must not. */
export function anyCase(source: string): string {
  return source.replace(/\p{L}/gu, (letter) => {
    const cases = [letter.toLowerCase(), letter.toUpperCase()];
    return cases.every((it) => it.length === 1) ? `[${cases.join("")}]` : letter;
  });
}
