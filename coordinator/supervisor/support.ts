import { subjectsOf } from "../../agents/requests.ts";
import { plain, wordSet } from "../../agents/words.ts";
import type { ArticleSource, Source } from "../../filters/source.ts";

// A check by words, with no model in it, so nothing can talk it round. It errs towards "no": what it
// throws out of an answer is replaced by the findings, and those quote the source's own sentences.

const SHARED_WORDS = 0.7;
const CLAUSE_BREAK = /; |,? (?:and|but|while|y|pero) /;
const NAMES = /(?<= )\p{Lu}\p{L}+/gu;
const NEGATIONS = wordSet(`
  no not never cannot cant dont doesnt didnt isnt arent wasnt hasnt wont without except nunca ni sin salvo
`);
/** How many words back a negation still bears on a record's state. */
const NEGATION_REACH = 3;
const QUANTITIES = wordSet(`
  half twice free full lifetime unlimited always any all every hour day week month year business working
  grati completo siempre hora dia semana mes mese ano habile laborable
`);
/** A sentence that loses one of these promises more than its source does. */
const CONDITIONS = wordSet(`
  if when unless until only with within before after above below over under less usually may
  cuando hasta solo con dentro antes despues menos
`);
const NUMBERS = "two three four five six seven eight nine ten".split(" ");
const SPANISH_NUMBERS = "dos tres cuatro cinco seis siete ocho nueve diez".split(" ");

/** The ways to say each state that a record can be in, by the record's own word for it. */
const STATES = Object.entries({
  shipped: "shipped dispatched way transit enviado camino",
  delivered: "delivered arrived entregado entrego",
  cancelled: "cancelled canceled cancelado cancelada",
  succeeded: "succeeded through successful cobro",
  failed: "failed declined fallo",
  pending: "pending pendiente",
  paid: "paid pagada",
  open: "unpaid",
  refunded: "refunded reembolsado",
  disputed: "disputed dispute disputa",
  active: "active activa",
  paused: "paused pausa",
  renew: "renew renueva",
  lost: "lost perdido",
}).map(([state, words]) => ({ state, words: wordSet(words) }));

/** What a plain sentence needs in order to tell of a record, beyond the record's own words. */
const RECORD_WORDS = subjectsOf(`
  ${STATES.flatMap(({ words }) => [...words]).join(" ")} currently shows show marked arrive cost costs
  total went dated date due overdue payment record records reason copy under day ends next billed holds
  contains includes authorised collected per customer cargo factura suscripcion cuesta corresponde fecha
  numero seguimiento llegada prevista motivo registrado vence copia tiene mes ano semana dia se han aun
  figura sigue pagar pago atrasado autorizado cobrar
`);

/** Why the sources do not bear a text out, if they do not. */
export function whyUnsupported(text: string, sources: readonly Source[]): string | undefined {
  const articles = sources.filter((source) => source.kind === "article");
  const records = sources.filter(({ kind }) => kind !== "article");
  const statements = articles.flatMap(statementsOf);
  const isBorneOut = (words: string): boolean =>
    statements.some((it) => restates(words, it, statements)) ||
    records.some((record) => describes(words, record));
  const unsupported = sentencesOf(text).find(
    (sentence) => !isBorneOut(sentence) && !sentence.split(CLAUSE_BREAK).every(isBorneOut),
  );
  return unsupported && `its sources do not say ${JSON.stringify(unsupported.slice(0, 120))}`;
}

/** A sentence of an article, and the headings that it stands under. */
interface Statement {
  text: string;
  headings: string;
}

function statementsOf({ title, heading, text }: ArticleSource): Statement[] {
  return sentencesOf(text).map((sentence) => ({ text: sentence, headings: `${title} ${heading}` }));
}

/** The same figures, conditions and sense, in mostly the same words, with no neighbour's or new name. */
function restates(claim: string, { text, headings }: Statement, all: Statement[]): boolean {
  if (termsOf(claim) !== termsOf(text)) return false;
  const known = new Set(subjectsOf(`${text} ${headings}`));
  const foreign = foreignTo(known, claim);
  const neighbours = new Set(all.flatMap((it) => subjectsOf(it.text)));
  const names = new Set(subjectsOf(claim.match(NAMES)?.join(" ") ?? ""));
  return foreign !== undefined && !foreign.some((it) => neighbours.has(it) || names.has(it));
}

/** What must not change in a retelling: the figures in their order, the limits, and yes or no. */
function termsOf(text: string): string {
  const words = wordsOf(text);
  const figures = words.filter((word) => /^\d/.test(word));
  const limits = words.filter((word) => QUANTITIES.has(word) || CONDITIONS.has(word));
  const denies = words.some((word) => NEGATIONS.has(word));
  return JSON.stringify([figures, [...new Set(limits)].sort(), denies]);
}

/** Every id, date and amount is the record's, and so is every state that is not denied. */
function describes(claim: string, record: Source): boolean {
  const text = JSON.stringify(record, (_key, value: unknown) =>
    value === false ? undefined : value,
  )
    .replace(/"\w+":/g, (key) => key.replace(/(?=[A-Z])/g, " "))
    .replaceAll("_", "_ ");
  const figures = new Set(figuresOf(text));
  if (!figuresOf(claim.replaceAll("_", "_ ")).every((it) => figures.has(it))) return false;

  const held = new Set(wordsOf(text));
  const agrees = wordsOf(claim).every((word, at, words) => {
    const { state } = STATES.find((it) => it.words.has(word)) ?? {};
    const before = words.slice(Math.max(0, at - NEGATION_REACH), at);
    if (state) return held.has(state) !== before.some((it) => NEGATIONS.has(it));
    return word !== "free" && word !== "grati";
  });
  return agrees && foreignTo(new Set([...subjectsOf(text), ...RECORD_WORDS]), claim) !== undefined;
}

/** The claim's words that are not known, or undefined if there are too many. */
function foreignTo(known: ReadonlySet<string>, claim: string): string[] | undefined {
  const subjects = subjectsOf(claim).filter((subject) => !/^\d/.test(subject));
  const foreign = subjects.filter((subject) => !known.has(subject));
  const enough = subjects.length - foreign.length >= subjects.length * SHARED_WORDS;
  return enough && subjectsOf(claim).length > 0 ? foreign : undefined;
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|\n+/).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** A date is one figure. `$49.00` and `49` are the same one. */
function figuresOf(text: string): string[] {
  return (text.match(/\d{4}-\d\d-\d\d|\d+(?:[.,]\d+)*/g) ?? []).map((it) =>
    it.replace(/\.00$/, ""),
  );
}

/** In the singular, and with small numbers as digits. */
function wordsOf(text: string): string[] {
  return (plain(text).match(/\p{L}+|\d+(?:\.\d+)?/gu) ?? []).map((word) => {
    const spelled = Math.max(NUMBERS.indexOf(word), SPANISH_NUMBERS.indexOf(word));
    if (spelled >= 0) return String(spelled + 2);
    if (/^\d/.test(word)) return String(Number(word));
    return CONDITIONS.has(word) ? word : word.replace(/(?<=...)s$/, "");
  });
}
