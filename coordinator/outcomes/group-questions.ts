import { subjectsOf } from "../../agents/requests.ts";

/** Those after this many are left out, so give the latest first. */
export const MOST_GROUPED = 5_000;

const READ_CHARS = 300;
const MOST_TERMS = 12;
/** A question is compared with this many groups for each of its words, and no more. */
const GROUPS_A_TERM = 40;
/** The cosine of two questions' words, weighted by their rarity, from which they are one question. */
const ALIKE = 0.5;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2,}/gu;

/** How people open and close a question, whatever it is about. */
const PADDING = new Set(
  subjectsOf(`
    hi hello hey thanks thank help tell get there where offer available possible wondering question
    make take find give let
  `),
);

export interface Asked {
  ticketId: string;
  text: string;
  language: string;
}

export interface QuestionGroup<Question extends Asked = Asked> {
  /** The question that is most like the others. */
  text: string;
  /** How many tickets asked it. */
  tickets: number;
  /** In the order in which they were given. */
  questions: Question[];
}

type Vector = Map<string, number>;

/**
 * Groups questions that are in one language and share their telling words. The group that the most
 * tickets asked comes first. It knows no synonyms, and its time grows only with the number of questions.
 */
export function groupQuestions<Question extends Asked>(
  all: readonly Question[],
): QuestionGroup<Question>[] {
  const questions = all.slice(0, MOST_GROUPED);
  const vectors = vectorsOf(questions.map(termsOf));
  const entries = questions.map((question, index) => ({
    question,
    index,
    vector: vectors[index] as Vector,
  }));
  type Group = { leader: Vector; members: typeof entries };
  const groups: Group[] = [];
  const byTerm = new Map<string, Group[]>();

  // The briefest go first, so that a group forms round its subject and not round one person's story.
  for (const entry of entries.toSorted((a, b) => a.vector.size - b.vector.size)) {
    const { vector } = entry;
    const terms = [...vector.keys()];
    const candidates = new Set(terms.flatMap((term) => byTerm.get(term) ?? []));
    const nearest = best([...candidates], ({ leader }) => cosine(leader, vector));
    if (nearest && cosine(nearest.leader, vector) >= ALIKE) {
      nearest.members.push(entry);
      continue;
    }
    const group = { leader: vector, members: [entry] };
    groups.push(group);
    for (const term of terms) {
      byTerm.set(term, [...(byTerm.get(term) ?? []).slice(1 - GROUPS_A_TERM), group]);
    }
  }

  return groups
    .map(({ members }) => {
      members.sort((a, b) => a.index - b.index);
      const centre: Vector = new Map();
      for (const [term, weight] of members.flatMap(({ vector }) => [...vector])) {
        centre.set(term, (centre.get(term) ?? 0) + weight);
      }
      const asked = members.map(({ question }) => question);
      const text = best(members, ({ vector }) => cosine(vector, centre))?.question.text ?? "";
      const tickets = new Set(asked.map(({ ticketId }) => ticketId)).size;
      return { first: members[0]?.index ?? 0, text, tickets, questions: asked };
    })
    .sort((a, b) => b.tickets - a.tickets || a.first - b.first)
    .map(({ first: _, ...group }) => group);
}

/** A script with no spaces is read in pairs of characters. A question of filler alone is one term. */
function termsOf({ text, language }: Asked): string[] {
  const read = text.slice(0, READ_CHARS);
  const pairs = (read.match(UNSPACED) ?? []).flatMap((run) =>
    [...run].slice(1).map((character, at) => `${[...run][at]}${character}`),
  );
  const stems = subjectsOf(read.replace(UNSPACED, " ").replace(/\S*\p{N}\S*/gu, " "));
  // "Wrapping" and "pricing" must meet "wrap" and "price".
  const roots = stems
    .filter((stem) => !PADDING.has(stem))
    .map((stem) => stem.replace(/(?<=..)(?:e|(?<=(.))\1)$/, ""));
  const terms = [...roots, ...pairs];
  return [...new Set(terms.length > 0 ? terms : [read.toLowerCase()])].map(
    (term) => `${language} ${term}`,
  );
}

/** Each of length 1, with the commoner of a long question's words: those that others may share. */
function vectorsOf(termLists: string[][]): Vector[] {
  const counts = new Map<string, number>();
  for (const term of termLists.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);
  const countOf = (term: string): number => counts.get(term) ?? 0;
  const rarityOf = (term: string): number => Math.log(8 + termLists.length / countOf(term));
  return termLists.map((all) => {
    const terms = all.toSorted((a, b) => countOf(b) - countOf(a)).slice(0, MOST_TERMS);
    const length = Math.hypot(...terms.map(rarityOf));
    return new Map(terms.map((term) => [term, rarityOf(term) / length]));
  });
}

function cosine(a: Vector, b: Vector): number {
  let product = 0;
  for (const [term, weight] of a) product += weight * (b.get(term) ?? 0);
  return product;
}

/** Of equals, the first. */
function best<T>(items: T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}
