import { withoutAccents } from "../../../domain/patterns.ts";
import { mayMentionRecord } from "../../../domain/reference.ts";
import { anyCase, EMAIL, END, PHONE, POSTCODE, START, STREET } from "./identifiers.ts";

/** Each is an optional part of a name, and on its own nobody's. */
const PARTICLES = new Set("de del la las los van von der den da di el al mr mrs ms dr".split(" "));

export interface Known {
  names: string[];
  /** Text to replace wherever it stands, each with its stand-in. */
  literals: Map<string, string>;
  /** What the desk and the shop themselves say. A word, address or number from it is nobody's. */
  shopText: string;
  /** Everyday words: in lower case, they are not taken for a name. */
  commonWords: ReadonlySet<string>;
}

/**
 * Returns a function that replaces whatever identifies a person, the same thing always in the same
 * way. A stand-in has digits only where the original has, since digits make the desk ask the shop.
 */
export function createScrubber(known: Known): (text: string) => string {
  const { literals, shopText, commonWords } = known;
  const shopWords = new Set(shopText.match(/[\p{L}\p{N}]+/gu));
  const numberOf = counter();
  const spellings = known.names.flatMap((name) => [name, withoutAccents(name)]);
  const parts = spellings
    .flatMap((name) => name.match(/\p{L}{2,}/gu) ?? [])
    .filter((part) => !PARTICLES.has(part.toLowerCase()));

  const lettersOf = (kind: string, text: string): string =>
    letters(numberOf(kind, withoutAccents(text).toLowerCase()));
  const digitsOf = (kind: string, text: string, prefix: string): string => {
    const digits = text.replace(/\D/g, "");
    const count = String(numberOf(kind, digits));
    const made = [...(prefix.padEnd(digits.length - count.length, "0") + count)];
    const fitted = made.slice(-digits.length).values();
    return text.replace(/\d/g, () => fitted.next().value ?? "0");
  };
  const name = (text: string): string =>
    text.replace(/[\p{L}\p{N}]+/gu, (word) => `Name${lettersOf("name", word).toUpperCase()}`);

  const standIns: Record<string, (found: string) => string> = {
    literal: (found) => literals.get(found) ?? found,
    email(found) {
      if (shopText.includes(found)) return found;
      const mark = mayMentionRecord(found) ? "_" : ".";
      return `person${mark}${lettersOf("email", found)}@example.com`;
    },
    street(found) {
      if (shopText.includes(found)) return found;
      const count = numberOf("street", found.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
      const number = mayMentionRecord(found) ? 100 + count : count;
      return /^\d/.test(found) ? `${number} Example Street` : `Calle Ejemplo ${number}`;
    },
    postcode: (found) =>
      shopWords.has(found) ? found : digitsOf("postcode", found, "").replace(/[A-Z]/g, "X"),
    phone(found) {
      const isShops = found.match(/\d+/g)?.every((group) => shopWords.has(group));
      return isShops ? found : digitsOf("phone", found, "555");
    },
    name(found) {
      const isWord = shopWords.has(found) || commonWords.has(found);
      return isWord ? found : name(found);
    },
  };
  const sources: Record<string, string> = {
    literal: alternatives([...literals.keys()]),
    email: EMAIL,
    street: STREET,
    postcode: POSTCODE,
    phone: PHONE,
    name: anyCase(alternatives([...spellings, ...parts])),
  };
  const groups = Object.entries(sources).map(([kind, source]) => `(?<${kind}>${source})`);
  const pattern = new RegExp(`${START}(?:${groups.join("|")})${END}`, "gu");

  return (text) =>
    text.replace(pattern, (found, ...rest) => {
      const matched: Record<string, string | undefined> = rest.at(-1);
      const kind = Object.keys(standIns).find((it) => matched[it] !== undefined) ?? "";
      return standIns[kind]?.(found) ?? found;
    });
}

/** Numbers the things of each kind from 1, in the order in which they are first seen. */
function counter(): (kind: string, key: string) => number {
  const seen = new Map<string, Map<string, number>>();
  return (kind, key) => {
    const numbers = seen.get(kind) ?? new Map<string, number>();
    const number = numbers.get(key) ?? numbers.size + 1;
    seen.set(kind, numbers.set(key, number));
    return number;
  };
}

/** 1 is `a`, and 27 is `aa`. */
function letters(count: number): string {
  if (count === 0) return "";
  return letters(Math.floor((count - 1) / 26)) + String.fromCharCode(97 + ((count - 1) % 26));
}

/** Longest first, so that a whole name is found before its parts. With none, it matches nothing. */
function alternatives(texts: string[]): string {
  const escaped = [...new Set(texts.filter(Boolean))]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return escaped.join("|") || "(?!)";
}
