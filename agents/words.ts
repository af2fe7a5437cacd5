import { unicodeForm } from "../domain/unicode.ts";

/** Lower case, without accents or apostrophes: "Didn’t" and "didnt" come out the same. */
export function plain(text: string): string {
  return unicodeForm(text, "NFKD")
    .replace(/[\p{M}'’`]/gu, "")
    .toLowerCase();
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words that name no subject. A message of these alone can only follow up on an earlier one. */
export const FILLER = wordSet(`
  a about actually again ah all already also am an and another any anything are as at be been both
  but by can could did do does dont else everything fine first for four from go ahead had has have
  he her here him his hm hmm how i id if ill im in instead is it item items its ive just know last
  latest like maybe me mean meant mine more much my need no nope not now number of oh ok okay on one
  ones only or ord order other our please pls really right same second she should so some sorry
  still sure than that thats the their them then there these they thing third this those three to
  too two up us want was we well were what whats when which who whole why will with would yeah
  yep yes yet you your
  al algo ambos bien bueno claro como con cual cuando de del dos el ella en es esa ese eso
  esta este esto favor gustaria ha hay la las le lo los mas mi mis necesito o otra otro para pedido
  pero por primer primera primero puedo pues que quiero se segunda segundo si solo su tengo tercero
  todo tres tu ultima ultimo un una uno vale y ya yo
`);

const SHORTEST = 4;
const LONGEST = 20;

/** The word itself, and each way of leaving one letter out. */
function variantsOf(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

/**
 * Returns a function that mends one dropped, added, changed or swapped letter. Of several known
 * words that are equally near, the earliest in `vocabulary` wins.
 */
export function createSpeller(vocabulary: Iterable<string>): (word: string) => string {
  const known = new Set(vocabulary);
  const near = new Map<string, string>();
  for (const word of known) {
    if (word.length <= SHORTEST || word.length > LONGEST) continue;
    for (const variant of variantsOf(word)) if (!near.has(variant)) near.set(variant, word);
  }
  return (word) => {
    if (known.has(word) || word.length < SHORTEST || word.length > LONGEST) return word;
    const candidates = variantsOf(word).map((variant) => near.get(variant));
    // A slip is rarely in the first letter, and a different word often is: "lamp" is not "clamp".
    return candidates.find((candidate) => candidate?.[0] === word[0]) ?? word;
  };
}
