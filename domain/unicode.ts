/** Unicode's own limit for "stream-safe" text (UAX 15), which no writing system comes near. */
const MAX_MARKS = 30;

// The two half-width voicing signs are letters that decompose into marks.
const MARK = String.raw`[\p{M}\uff9e\uff9f]`;
const TOO_MANY_MARKS = new RegExp(`(${MARK}{${MAX_MARKS}})${MARK}+`, "gu");

/** Two Arabic blessings, each of which would spell out as a phrase of up to 18 characters. */
const PHRASE_LIGATURES = /[\ufdfa\ufdfb]/g;

/**
 * Use this in place of `String.normalize`, whose time grows with the square of a run of combining
 * marks. It cuts each run at the limit, so it is for text that is matched, not for text that is stored.
 */
export function unicodeForm(text: string, form: "NFC" | "NFD" | "NFKC" | "NFKD"): string {
  const short = form.includes("K") ? text.replace(PHRASE_LIGATURES, " ") : text;
  return short.replace(TOO_MANY_MARKS, "$1").normalize(form);
}
