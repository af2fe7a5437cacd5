import {
  type Account,
  type Charge,
  type Invoice,
  nameOf,
  type Order,
  type Subscription,
} from "./shop.ts";
import { unicodeForm } from "./unicode.ts";

const KINDS = [
  "order",
  "charge",
  "subscription",
  "invoice",
  "message",
  "article",
  "lookup",
] as const;

export type ReferenceKind = (typeof KINDS)[number];

/** Names a source without retelling it: `order:ORD-3300`, `message:4`, `article:refunds#window`. */
export type Reference = `${ReferenceKind}:${string}`;

export type ShopRecord =
  | { kind: "order"; record: Order }
  | { kind: "charge"; record: Charge }
  | { kind: "subscription"; record: Subscription }
  | { kind: "invoice"; record: Invoice };

/** Splits a reference as a model wrote it. A bare id has no kind. */
export function parseReference(text: string): { kind?: ReferenceKind; id: string } {
  const ref = text.trim();
  const kind = KINDS.find((known) => ref.toLowerCase().startsWith(`${known}:`));
  return kind ? { kind, id: ref.slice(kind.length + 1).trim() } : { id: ref };
}

export function referenceTo({ kind, record }: ShopRecord): Reference {
  return `${kind}:${record.id}`;
}

function recordsOf(account: Account): ShopRecord[] {
  return [
    ...account.orders.map((record) => ({ kind: "order" as const, record })),
    ...account.charges.map((record) => ({ kind: "charge" as const, record })),
    ...account.subscriptions.map((record) => ({ kind: "subscription" as const, record })),
    ...account.invoices.map((record) => ({ kind: "invoice" as const, record })),
  ];
}

/** The runs of letters and of digits: `#ord-3300` and `ORD3300` both give `ord` and `3300`. */
function partsOf(text: string): string[] {
  return (
    unicodeForm(text, "NFKC")
      .toLowerCase()
      .match(/\p{L}+|\p{N}+/gu) ?? []
  );
}

function spell(text: string): string {
  return partsOf(text).join(" ");
}

/**
 * The record that a reference names, however its id is typed. Only one account is searched, so
 * another customer's record looks exactly like one that does not exist.
 */
export function findRecord(account: Account, ref: string): ShopRecord | undefined {
  const { kind, id } = parseReference(ref);
  const records = recordsOf(account).filter((found) => !kind || found.kind === kind);
  const only = (matches: (found: ShopRecord) => boolean): ShopRecord | undefined => {
    const [first, second] = records.filter(matches);
    return second ? undefined : first;
  };
  const typed = spell(id);
  return (
    records.find(({ record }) => record.id === id) ??
    only((found) => namesOf(found).some((name) => spell(name) === typed)) ??
    only((found) => found.kind === "order" && numberOf(nameOf(found.record)) === typed)
  );
}

function namesOf({ kind, record }: ShopRecord): string[] {
  return kind === "order" && record.name ? [record.name, record.id] : [record.id];
}

/** What is left of an order's name however it is typed: `1001` of `#W1001`. */
export function numberOf(name: string): string {
  return partsOf(name).at(-1) ?? "";
}

/** Whether the text could hold an id at all. If not, the shop need not be asked. */
export function mayMentionRecord(text: string): boolean {
  return /\p{N}{3}|\p{L}[-_]?\p{N}|\p{L}_\p{L}/u.test(text);
}

/** The account's records that the text names by id, in the order in which it names them. */
export function findMentions(account: Account, text: string): ShopRecord[] {
  const spelled = ` ${spell(text)} `;
  const numbers = [...text.matchAll(/(?:#\s?|^\s*(?=\d+\W*$))(\d{3,})/g)].map((match) => match[1]);
  const positionOf = ({ kind, record }: ShopRecord): number => {
    const whole = spelled.indexOf(` ${spell(record.id)} `);
    if (whole >= 0 || kind !== "order") return whole;
    const named = record.name ? spelled.indexOf(` ${spell(record.name)} `) : -1;
    if (named >= 0) return named;
    const number = numberOf(nameOf(record));
    return numbers.includes(number) ? spelled.indexOf(` ${number} `) : -1;
  };
  return recordsOf(account)
    .map((found) => ({ found, position: positionOf(found) }))
    .filter(({ position }) => position >= 0)
    .sort((a, b) => a.position - b.position)
    .map(({ found }) => found);
}
