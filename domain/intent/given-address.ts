import type { Languages } from "../language.ts";
import { splitAfter, type Word, wordsOf } from "../lexicon.ts";
import { has, isPlain, lexiconsOf } from "./reading.ts";

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g;
/** Stands for an address, whose dots would otherwise end a sentence. */
const ADDRESS = "\ue000";

/**
 * The e-mail address at which the writer asks to be reached: one that they say is for that, or that
 * stands alone. If the desk has just `asked` for one, it need only stand alone in its clause.
 */
export function givenAddress(
  text: string,
  asked: boolean,
  languages: Languages,
): string | undefined {
  const addresses = text.match(EMAIL) ?? [];
  if (addresses.length === 0) return undefined;
  const lexicons = lexiconsOf(languages);
  const words = wordsOf(text.replaceAll(ADDRESS, "").replace(EMAIL, ADDRESS));
  const isAddress = (word: Word): boolean => word.text === ADDRESS;
  const standsAlone = (part: Word[]): boolean =>
    isPlain(
      part.filter((word) => !isAddress(word) && !/^[<>()"]$/.test(word.text)),
      lexicons,
      [],
      ["besideAddress", "acknowledgement", "yes"],
    );
  if (standsAlone(words)) return addresses[0];

  let passed = 0;
  for (const clause of splitAfter(words, ({ stop }) => /[^:]/.test(stop))) {
    if (!clause.some(isAddress)) continue;
    const saysSo = lexicons.some(
      (it) => has(clause, [it], "contact") && !has(clause, [it], "negation"),
    );
    if (saysSo || (asked && standsAlone(clause))) return addresses[passed];
    passed += clause.filter(isAddress).length;
  }
  return undefined;
}
