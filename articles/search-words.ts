import { stemmer as stemDutch } from "@orama/stemmers/dutch";
import { stemmer as stemEnglish } from "@orama/stemmers/english";
import { stemmer as stemFrench } from "@orama/stemmers/french";
import { stemmer as stemGerman } from "@orama/stemmers/german";
import { stemmer as stemItalian } from "@orama/stemmers/italian";
import { stemmer as stemPortuguese } from "@orama/stemmers/portuguese";
import { stemmer as stemSpanish } from "@orama/stemmers/spanish";
import { distance } from "fastest-levenshtein";
import { unicodeForm } from "../domain/unicode.ts";
import { ENGLISH_SYNONYMS, SPANISH_SYNONYMS } from "./synonyms.ts";

/** How one language is searched. All but `implied` is written as `wordsOf` gives words. */
export interface Grammar {
  /** Words that say nothing about a question's subject. */
  stopWords: ReadonlySet<string>;
  stem(word: string): string;
  /** The other stems that may mean the same as this one. */
  synonymsOf(term: string): string[];
  /** Rewrites phrases whose meaning is not in their words. */
  idioms: [RegExp, string][];
  /** What a text is about without saying so: one that gives a number of days says how long. */
  implied: [RegExp, string][];
  /** Speaks of the customer's own case, or asks for something to be done. */
  personal: RegExp[];
  /** Asks how things work in general, even if it says "my". */
  general: RegExp[];
}

const ENGLISH: Grammar = {
  stopWords: new Set(
    wordsOf(`a able about actually after again all also always am an and another any anyone
      anything anywhere are as ask at available be because been before being both but by can
      cannot cant come comes could curious did do does doesnt doing dont each else even ever
      exactly explain find for from get gets getting give go goes going good got guys had happen
      happens has have having hello here hey hi how i id if ill im in info information into is
      isnt it item items its ive just kind kindly know let like many may me might mine more much
      must my need needs no normally not of offer ok okay on one onto or our out please pls
      possible product products provide question quick really rules see shall should so some
      something still such sure take takes tell than thank thanks that thats the their them then
      there these they thing things this those to too typically u up ur us use using usually very
      via want wanted was way we were what whats when whens where wheres whether which who why
      will with wondering wont work works would yes you your yours
      anybody anyway basically btw cheers dear folks generally gonna got hiya kinda lol maybe
      perhaps plz somebody someone somehow somewhere sorry stuff thx wanna wonder ya yall youll youre`),
  ),
  // The stemmer keeps these two apart from their verbs.
  ...withSynonyms(ENGLISH_SYNONYMS, (word) =>
    stemEnglish(word)
      .replace(/^deliveri$/, "deliv")
      .replace(/^paid$/, "pai"),
  ),
  idioms: [
    [/\bhow (much time|many days)\b/g, "how long"],
    [/\bhow much\b/g, "cost"],
    [/\bmoney back\b/g, "refund"],
    [
      /\b(send|sent|sending|mail|ship|post|bring|take|give) (\w+ ){0,3}back\b(?! in stock)/g,
      "return",
    ],
    [/\b(shows?|showed|turns?|turned) up\b|\b(gets?|be) (here|to me)\b/g, "arrive"],
    [/\b(log|sign|logging|signing) (in|on|into)\b/g, "login"],
    [/\bsign(ing)? up\b/g, "register"],
    [/\bopt(ing)? out\b|\bstop (getting|receiving|sending)\b/g, "unsubscribe"],
    [/\bmailing list\b/g, "newsletter"],
    [/\bpick(ed|ing)? (\w+ ){0,2}up\b|\bclick and collect\b/g, "pickup"],
    [/\b(get|be) in touch\b|\bcustomer (service|support|care)\b/g, "contact"],
    [/\bsold out\b|\bback in stock\b/g, "stock"],
    [/\b(pay later|pay over time|payment plans?)\b/g, "installments"],
    [/\b(other|another|different) countr(y|ies)\b/g, "international"],
    [/\bget rid of\b/g, "delete"],
    [/\bcall off\b/g, "cancel"],
    [/\bmarked down\b/g, "sale"],
  ],
  implied: [
    [/\b(hour|day|week|month|year)s?\b/i, "long time"],
    [/[$€£] ?\d|\b(free|fee)\b/i, "cost price"],
    [/./, "policy"],
  ],
  personal: [
    /\b(my|mine|our|this|why|still|yet|already|been|was|were|did|got|not|never|status)\b/,
    /\b(did|does|do|has|have|is|was|wo|ca)nt\b|^its?\b|\b(i am|im|i have|ive)\b/,
    /\b(i want|need|id like|i would like|give me|send me|show me|can you|could you)\b/,
    /^(please |kindly )?(cancel|refund|return|change|track)( the| an?)? (order|it|please)\b/,
    /\b(when|where) (will|is) the (order|parcel|package|refund)\b/,
  ],
  general: [
    /\b(policy|usually|normally|typically|in general|tell me about|forgot)\b/,
    /\b(how|where) (do|can|would|should) i\b(?! fix)|\bhow to\b|\bhow (do|does) (\w+ ){1,3}work\b/,
    /\bhow (long|much|many|fast|soon) (\w+ )?(is|are|do|does)\b(?! my)|\bwhat (happens )?if\b/,
    /\bdo you (?!know)|\b(what is|what are|whats) your\b|\bis there an?\b|^(can|may) i (?!have|get)/,
    /\b(do|does) my (\w+ ){1,2}(have|come with|cover)\b/,
  ],
};

const SPANISH: Grammar = {
  stopWords: new Set(
    wordsOf(`a al algo algun alguna alguno ante aqui articulo articulos buenas buenos como con
      cual cuales cuando cuanta cuantas cuanto cuantos de debo decir del desde despues donde e el
      ella en es esa ese eso esta estan estas este esto estos favor funciona funcionan gracias
      gustaria ha hace haceis hacen hacer hago han hasta hay he hola informacion la las le les lo
      los mas me mi mis muy necesito no nos nuestra nuestro o ocurre ofrecen os para pasa pero
      podria por porque posible pregunta producto productos puede pueden puedes puedo que quien
      quiero quisiera saber se ser si sin sobre son su sus te teneis tengo tiene tienen tienes tu
      tus un una unas uno unos usar usted ustedes vuestra vuestro y ya yo`),
  ),
  // The stemmer knows this ending only with its accent, which `wordsOf` takes off.
  ...withSynonyms(SPANISH_SYNONYMS, (word) => stemSpanish(word.replace(/cion$/, "ción"))),
  idioms: [[/\bcuantos dias tengo\b/g, "plazo"]],
  implied: [
    [/\b(hora|día|semana|mes|mese|año)s?\b/i, "plazo tiempo tarda dura"],
    [/[$€]|\b(USD|gratis)\b/i, "cuesta precio"],
    [/./, "política"],
  ],
  personal: [
    /\b(mis?|mio|me|no|este|esto|todavia|aun|ya|he|han|fue|por que)\b/,
    /\b(quiero|necesito|quisiera|dame|cancela|devuelveme|reembolsame)\b/,
  ],
  general: [
    /\b(politica|normalmente|olvide|aceptan|aceptais|tienen|hacen|que pasa si)\b/,
    /^(se puede|puedo)\b/,
    /\bcomo (?!(va|esta)\b)/,
    /\bcuant[oa]s? (\w+ )?(tarda|dura|cuesta|tengo)n?\b(?! mi)/,
    /\bcual es (el|la|su)\b/,
  ],
};

/** For a language of which only the commonest words are known, and perhaps its stems. */
function plain(stopWords = "", stem = (word: string): string => word): Grammar {
  const none = { synonymsOf: () => [], idioms: [], implied: [], personal: [], general: [] };
  return { stopWords: new Set(wordsOf(stopWords)), stem, ...none };
}

const PLAIN = plain();

const GRAMMARS = new Map([
  ["en", ENGLISH],
  ["es", SPANISH],
  [
    "de",
    plain(
      `als am an auch auf aus bei bitte das dem den der des die du ein eine einen einer es für gibt habe
      haben ich ihr ihre im in ist kann können man mit nach nicht oder sie sind und von wann was welche
      wenn werden wie wir wird wo zu`,
      stemGerman,
    ),
  ],
  [
    "fr",
    plain(
      `à au aux avec ce comment dans de des du elle en est et faire il je la le les ne nos notre nous
      ou par pas peut peux pour puis quand que quel quelle quels qui si sont sur un une vos votre vous`,
      stemFrench,
    ),
  ],
  [
    "it",
    plain(
      `a al alla che ci come con cosa da dal dei del della di dove è gli i il in la le lo nel non o per
      posso può puoi qual quali quando quanto se si sono su tuo un una vostro`,
      stemItalian,
    ),
  ],
  [
    "nl",
    plain(
      `aan als bij dan dat de die een en er heb het hoe ik in is je jullie kan kun met naar niet of om
      ons onze op te u uw van voor waar wanneer wat we welke wij worden wordt zijn`,
      stemDutch,
    ),
  ],
  [
    "pt",
    plain(
      `a ao as com como da das de do dos é em eu há na não no nos o onde os ou para pelo pode por posso
      quais qual quando quanto que são se seu sua tem um uma você vocês`,
      stemPortuguese,
    ),
  ],
]);

function withSynonyms(lines: string, stem: Grammar["stem"]): Pick<Grammar, "stem" | "synonymsOf"> {
  const synonyms = new Map<string, string[]>();
  for (const line of lines.split("\n")) {
    const terms = wordsOf(line).map(stem);
    for (const term of terms) {
      const others = terms.filter((other) => other !== term);
      synonyms.set(term, [...new Set([...(synonyms.get(term) ?? []), ...others])]);
    }
  }
  return { stem, synonymsOf: (term) => synonyms.get(term) ?? [] };
}

export function grammarOf(language: string): Grammar {
  return GRAMMARS.get(language) ?? PLAIN;
}

/** In lower case, without accents or apostrophes. */
export function wordsOf(text: string): string[] {
  const folded = unicodeForm(text, "NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’`]/g, "");
  return folded.replace(/\be-mail/g, "email").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Scripts that are written without spaces. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\u3099\u309a]+/gu;

/** The same, but Chinese and Japanese are cut into overlapping pairs of characters. */
export function searchWordsOf(text: string): string[] {
  return wordsOf(
    text.replace(UNSPACED, (run) => {
      const pairs = [...run].map((first, at, all) => first + (all[at + 1] ?? ""));
      return ` ${pairs.slice(0, Math.max(1, pairs.length - 1)).join(" ")} `;
    }),
  );
}

/** For an article that does not say: by its script, or the language whose stop words it uses most. */
export function guessLanguage(text: string): string {
  const words = wordsOf(text);
  const unspaced = text.match(UNSPACED)?.join("") ?? "";
  if (unspaced.length > words.length) return /\p{sc=Hiragana}/u.test(unspaced) ? "ja" : "zh";
  const uses = ({ stopWords }: Grammar): number => words.filter((w) => stopWords.has(w)).length;
  return [...GRAMMARS].reduce((best, next) => (uses(next[1]) > uses(best[1]) ? next : best))[0];
}

/** Whether `typed` is a slip for `word`. Short words get less room, as most have real neighbours. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed.length < 3 || typed[0] !== word[0] || Math.abs(typed.length - word.length) > 2) {
    return false;
  }
  const edits = distance(typed, word);
  const letters = (text: string): string => [...text].sort().join("");
  if (edits === 2) return typed.length >= 9 || letters(typed) === letters(word);
  return edits === 1 && Math.max(typed.length, word.length) >= 6;
}
