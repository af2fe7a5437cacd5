import { stemmer as stemEnglish } from "@orama/stemmers/english";
import { stemmer as stemSpanish } from "@orama/stemmers/spanish";
import { distance } from "fastest-levenshtein";

/** How one language is searched. Its words and patterns are written as `wordsOf` gives them. */
export interface Grammar {
  /** Words that say nothing about a question's subject. */
  stopWords: ReadonlySet<string>;
  stem(word: string): string;
  /** Asks what happened on the customer's own account, or for something to be done to it. */
  personal: RegExp[];
  /** Asks how things work in general, even if it says "my". */
  general: RegExp[];
}

const ENGLISH: Grammar = {
  stopWords: new Set(
    wordsOf(`a able about actually after again all also always am an and another any anyone anything
      anywhere are as ask at available be because been before being both but by can cannot cant come
      comes could curious did do does doesnt doing dont each else even ever exactly explain find for
      from get gets getting give go goes going good got guys had happen happens has have having hello
      here hey hi how i id if ill im in info information into is isnt it its ive just kind kindly know
      let like many may me might mine more much must my need needs no normally not of offer ok okay on
      one onto or our out please pls possible provide question quick really rules see shall should so
      some something still such sure take takes tell than thank thanks that thats the their them then
      there these they thing things this those to too typically u up ur us use using usually very via
      want wanted was way we were what whats when whens where wheres whether which who why will with
      wondering wont work works would yes you your yours`),
  ),
  // The stemmer keeps these two apart from their verbs.
  stem: (word) =>
    stemEnglish(word)
      .replace(/^deliveri$/, "deliv")
      .replace(/^paid$/, "pai"),
  personal: [
    /\b(wheres?|whens|whats|status of|track) (is |are )?(my|our)\b/,
    /\b(what|when|why|how much) (is|are|was|were|will|did|does|has|have) (my|our)\b/,
    /\b(was|were|am|did|have|had) i\b|^(is|are|was|has|have|did) my\b/,
    /\b(i was|i got|ive been|i have been|i havent|i didnt|i never|you charged|do i have(?! to| for))\b/,
    /\bmy (\w+ ){1,3}(is|are|was|were|has|have|hasnt|isnt|didnt|never|still|arrived|came|broke)\b/,
    /\b(i want|i need|id like|i would like|give me|send me|show me)\b/,
    /(^|\b(please|can you|could you) )(cancel|refund|return|change|update|delete|close|check|stop)\b (my|me|this|it|the|order)\b/,
    /\bmy (last|latest|recent|next|current)\b/,
  ],
  general: [
    /\b(if|policy|usually|normally|typically|in general|to know (how|about))\b/,
    /\b(how|where) (do|can|would|should) i\b|\bhow to\b|\bdo i have (to|for)\b/,
  ],
};

const SPANISH: Grammar = {
  stopWords: new Set(
    wordsOf(`a al algo algun alguna alguno ante aqui buenas buenos como con cual cuales cuando cuanta
      cuantas cuanto cuantos de debo decir del desde despues donde e el ella en es esa ese eso esta estan
      estas este esto estos favor funciona funcionan gracias gustaria ha hace haceis hacen hacer hago han
      hasta hay he hola informacion la las le les lo los mas me mi mis muy necesito no nos nuestra nuestro
      o ocurre ofrecen os para pasa pero podria por porque posible pregunta puede pueden puedes puedo que
      quien quiero quisiera saber se ser si sin sobre son su sus te teneis tengo tiene tienen tienes tu
      tus un una unas uno unos usar usted ustedes vuestra vuestro y ya yo`),
  ),
  // The stemmer knows this ending only with its accent, which `wordsOf` takes off.
  stem: (word) => stemSpanish(word.replace(/cion$/, "ción")),
  personal: [
    /\b(donde (esta|estan)|estado de|cuando \w+|cual es|que paso con) mis?\b/,
    /\bme (han|habeis|cobraron|cobraste|cobro|llego)\b|\bno (he|ha|han) \w+do\b/,
    /\bmis? (\w+ ){1,3}(esta|estan|fue|no|llego|llegaron)\b|\bmis? (ultim|proxim)/,
    /\b(quiero|necesito|quisiera|dame)\b|^(cancela|devuelve|reembolsa|cambia)(r|me)? (mi|el|la)\b/,
  ],
  general: [/\b(si|politica|normalmente|saber (como|cuanto))\b|\bcomo (puedo|hago|se)\b/],
};

/** Any other language is matched by whole words and their near misses. */
const PLAIN: Grammar = { stopWords: new Set(), stem: (word) => word, personal: [], general: [] };

const GRAMMARS = new Map([
  ["en", ENGLISH],
  ["es", SPANISH],
]);

export function grammarOf(language: string): Grammar {
  return GRAMMARS.get(language) ?? PLAIN;
}

/** In lower case, without accents or apostrophes. */
export function wordsOf(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’`]/g, "");
  return folded.replace(/\be-mail/g, "email").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** For an article that does not say: the language whose stop words it uses most. */
export function guessLanguage(text: string): string {
  const words = wordsOf(text);
  const uses = ({ stopWords }: Grammar): number => words.filter((w) => stopWords.has(w)).length;
  return [...GRAMMARS].reduce((best, next) => (uses(next[1]) > uses(best[1]) ? next : best))[0];
}

/** Whether only the customer's own records could answer, so that no article should. */
export function isPersonal(query: string, { personal, general }: Grammar): boolean {
  if (/\d{4}|\p{L}[-_#]?\d{3}|#\s?\d|\b(ch|sub|in|inv|cus)_/iu.test(query)) return true;
  const spelled = wordsOf(query).join(" ");
  const fits = (pattern: RegExp): boolean => pattern.test(spelled);
  return personal.some(fits) && !general.some(fits);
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
