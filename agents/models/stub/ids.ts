import { parseReference } from "../../../domain/reference.ts";
import type { StatusSource } from "../../../filters/order-source.ts";
import type { Source } from "../../../filters/source.ts";
import { plain } from "../../words.ts";

const ID = new RegExp(
  [
    "(?<![\\w.@-])(?:(?!usd|eur|gbp)[a-z]{1,5}-\\d{3,20}|[a-z]{1,4}\\d{4,20}|ord ?\\d{3,20})(?![\\w@])",
    "\\b(?:ch|in|inv|sub|pi)_\\w{1,60}",
    "# ?\\d{3,20}",
    "(?<=\\b(?:order|pedido|orden|invoice|factura)(?: number| no\\.?| n[uú]mero)?:? )\\d{3,20}\\b",
    "^\\d{3,20}(?=\\W{0,3}$)",
  ].join("|"),
  "gi",
);

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/;

/** What looks like a record's id, as it was typed. */
export function idsIn(text: string): string[] {
  return text.trim().match(ID) ?? [];
}

/** The first id, and those that are listed right after it: "ORD-1001, ORD-1002 and ORD-1003". */
export function listOfIdsIn(text: string): string {
  const [, ...between] = text.trim().split(ID);
  const last = between.findIndex((it) => !/^(?:,|,? (?:and|y|&))(?: order| pedido)? $/i.test(it));
  return idsIn(text)
    .slice(0, last + 1)
    .join(" ");
}

export function withoutIds(text: string): string {
  return text.replace(ID, " ");
}

export function emailIn(text: string): string | undefined {
  return EMAIL.exec(text)?.[0];
}

/** In a message that is known to give an order's number, any long number is one. */
export function orderNumberIn(text: string): string | undefined {
  const rest = text.replace(EMAIL, " ");
  return idsIn(rest)[0] ?? /\b\d{3,20}\b/.exec(rest)?.[0];
}

/** What the customer calls an order. */
export function nameOf({ ref, name }: StatusSource): string {
  return name ?? idOf(ref);
}

export function idOf(ref: string): string {
  return parseReference(ref).id;
}

function spell(text: string): string {
  return ` ${(plain(text).match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

/** The records that the text names by id or name, in the order in which it names them. */
export function namedIn<T extends Source>(text: string, records: readonly T[]): T[] {
  const spelled = spell(text);
  const numbers = idsIn(text)
    .map(spell)
    .filter((id) => /^ \d+ $/.test(id));
  const positionOf = (record: Source): number => {
    const { kind, ref } = record;
    if (kind === "message" || kind === "article") return -1;
    const id = spell(idOf(ref));
    if (record.kind !== "order") return spelled.indexOf(id);
    const name = spell(nameOf(record));
    const short = numbers.find((number) => name.endsWith(number));
    return Math.max(spelled.indexOf(short ?? name), spelled.indexOf(id));
  };
  return records
    .map((record) => ({ record, position: positionOf(record) }))
    .filter(({ position }) => position >= 0)
    .sort((a, b) => a.position - b.position || b.record.ref.length - a.record.ref.length)
    .map(({ record }) => record);
}
