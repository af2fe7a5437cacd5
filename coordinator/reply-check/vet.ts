import type { ToolResult } from "../../agents/context.ts";
import { policyInWords } from "../../agents/policy.ts";
import type { Section } from "../../domain/articles.ts";
import { clearWinner, isPlainEnglish, scoreLanguages } from "../../domain/detect-language.ts";
import type { Slip } from "../../domain/escalation.ts";
import type { ProductSource } from "../../filters/product-source.ts";
import { Slipped } from "../interruptions.ts";
import type { Turn } from "../turn/turn.ts";
import { withoutMarkers } from "./citations.ts";
import { unbackedFacts } from "./fact-check.ts";
import type { Fact } from "./hard-facts.ts";
import { checkReply } from "./reply-check.ts";
import { askSecondReader } from "./second-reader.ts";

const FACTS_NAMED = 5;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/u;
const UNDETERMINED = "und";
const SENTENCE_END = /(?<=[.!?])\s|(?<=[。！？\n])/;

/** A model's prose, with all that the model was given. */
export interface Written {
  text: string;
  sections: Section[];
  /** Its view, or a helper's sources. */
  given: unknown;
  results?: ToolResult[];
  /** Whether to ask the second reader, in place of the settings and the language. */
  reader?: "always" | "no";
  /** The facts for which the writer is itself the source. */
  vouched?: (fact: Fact) => boolean;
}

/** The checks that a model's words must pass to reach the customer. It throws the slip that it finds. */
export async function vet(turn: Turn, written: Written): Promise<void> {
  const { text } = written;
  const prose = withoutMarkers(text);
  const { readable, others } = await languagesOf(prose, turn);
  const evidence = evidenceOf(turn, written);
  const slip =
    checkLanguage(turn, others) ??
    (await checkClaims(turn, written, readable)) ??
    checkFacts(turn, prose, evidence, others, written.vouched);
  if (slip) throw new Slipped({ ...slip, withheld: text });

  const needed = !readable || others.length > 0 || turn.voice.settings.checkModel !== undefined;
  const wanted = written.reader ? written.reader === "always" : needed;
  const problem = wanted && (await askSecondReader(turn, { evidence, reply: text }));
  if (!problem) return;
  const note =
    "Your reply was withheld: a second reader did not find it borne out. See `problems`. Say only what your sources show.";
  throw new Slipped({ kind: "disputed_claim", note, withheld: text, problem });
}

/**
 * `others` are the reply's languages that have no patterns. It is `readable` if the patterns apply:
 * in another language they would see their subjects, and miss the negations.
 */
async function languagesOf(
  prose: string,
  { languages, log }: Turn,
): Promise<{ readable: boolean; others: string[] }> {
  const patterned = languages.flatMap(({ code, reply }) => (reply ? code : []));
  const expected = patterned.includes(log.ticket.language);
  const others = new Set<string>();
  let readable = false;
  for (const sentence of prose.split(SENTENCE_END)) {
    if (isPlainEnglish(sentence, languages)) {
      readable = true;
      continue;
    }
    // Names of goods would be taken for any language at all.
    const words = sentence.replace(/(?<=\P{L})\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/gu, "");
    const scores = await scoreLanguages(words, 2);
    const other = clearWinner(scores, patterned);
    if (other) others.add(other);
    else if (OTHER_SCRIPT.test(words)) others.add(UNDETERMINED);
    else
      readable ||= expected || patterned.includes(clearWinner(scores, [log.ticket.language]) ?? "");
  }
  // With a sentence too short to tell, a conversation in another language is taken to go on in it.
  const unsure =
    !expected && !prose.split(SENTENCE_END).every((it) => isPlainEnglish(it, languages));
  if (unsure && others.size === 0) others.add(log.ticket.language);
  return { readable, others: [...others] };
}

function checkLanguage({ voice, languages }: Turn, others: string[]): Slip | undefined {
  const allowed = languages.map(({ code }) => code);
  if (
    voice.settings.languages.length === 0 ||
    others.length === 0 ||
    others.some((it) => allowed.includes(it))
  ) {
    return undefined;
  }
  const names = languages.map(({ name }) => name).join(" or ");
  const note = `Your reply was withheld: it was in a language that this desk does not use. Write in ${names}.`;
  return { kind: "wrong_language", note };
}

async function checkClaims(
  { log, records, agents, languages, offers, outcomes }: Turn,
  { text, sections, results = [] }: Written,
  readable: boolean,
): Promise<Slip | undefined> {
  const own = results.filter((it) => it.own !== undefined);
  const facts = {
    ticket: log.ticket,
    account: await records.accountIfRead(),
    agents: agents.roster.agents.map(({ name }) => name),
    sections,
    offers: [...offers.inThisReply(), ...(await records.offers())],
    ownTools: own.length > 0 ? JSON.stringify(own.map(Object.values)) : undefined,
    catalogue: results.flatMap(catalogueIn),
    escalating: outcomes.has("escalation"),
  };
  return checkReply(text, facts, readable ? languages : []);
}

function catalogueIn({ own, result }: ToolResult): string[] {
  const products: ProductSource[] = (!own && Object(result).products) || [];
  return products.flatMap(({ name, inStock, outOfStock = [] }) => [
    name,
    ...[...inStock, ...outOfStock].flatMap(({ options }) => Object.values(options)),
  ]);
}

function checkFacts(
  turn: Turn,
  prose: string,
  evidence: unknown,
  others: string[],
  vouched: Written["vouched"],
): Slip | undefined {
  const { style } = turn.records;
  const spoken = turn.languages
    .filter((it, index) => index === 0 || it.reply)
    .map(({ locale }) => locale);
  const locales = [...spoken, style.locale, ...others.slice(0, 2)];
  const unbacked = unbackedFacts(prose, evidence, { ...style, locales, vouched });
  if (unbacked.length === 0) return undefined;
  const note =
    "Your reply was withheld: it gave a figure, date, id, link or number that is in none of your sources. See `problems`. Look it up, or leave it out. For a total, give its parts too.";
  return {
    kind: "unbacked_fact",
    note,
    problem: `No source has: ${unbacked.slice(0, FACTS_NAMED).join("; ")}`,
  };
}

function evidenceOf({ voice, outcomes, offers }: Turn, { given, results = [] }: Written): object {
  return {
    shop: {
      name: voice.settings.shopName,
      instructions: voice.settings.voice,
      policy: policyInWords(voice.settings),
    },
    given,
    toolResults: results.map(({ tool, result }) => ({ tool, result })),
    sameReply: { offers: offers.sources(), handsToPerson: outcomes.has("escalation") },
  };
}
