import { createHash } from "node:crypto";
import { DeskError } from "../../domain/errors.ts";
import type { QuestionList, QuestionsQuery, QuestionView } from "../../domain/questions.ts";
import type { StoredQuestion } from "../../store/reports/questions.ts";
import type { Uses } from "../dependencies.ts";
import type { AssessUses } from "../outcomes/assess-changed.ts";
import type { QuestionGroup } from "../outcomes/group-questions.ts";
import { unansweredGroups } from "../outcomes/unanswered.ts";
import { forModels } from "../safe-text.ts";

const MOST_LISTED = 100;
const MOST_WORDINGS = 5;
const MOST_REPLIES = 5;
/** Replies are looked for in this many of a group's latest tickets, and this far after each question. */
const TICKETS_READ = 30;
const MESSAGES_READ = 12;

/** "Hi Ana," and "Best wishes, Maya" are for one customer. */
const GREETING = /^(?:hi|hello|hey|dear|hola|good \w+)\b[^,.!\n]{0,30}[,!\n]\s*/i;
const SIGNATURE =
  /\n\s*(?:best|kind|warm|regards|cheers|thanks|thank you|sincerely|saludos|un saludo)\b[^\n]{0,20}(?:\n[^\n]{0,40}){0,2}$/i;

type QuestionUses = AssessUses & Uses<"clock" | "articles">;
type Group = QuestionGroup<StoredQuestion>;

export async function listQuestions(
  uses: QuestionUses,
  query: QuestionsQuery,
): Promise<QuestionList> {
  const all = await unansweredGroups(uses, query);
  const groups = all.slice(0, MOST_LISTED).map((group) => summaryOf(uses, group));
  const rank = ({ answeredBy }: (typeof groups)[number]): number => Number(Boolean(answeredBy));
  return { groups: groups.sort((a, b) => rank(a) - rank(b)), total: all.length };
}

/** Groups change as questions come in, so an id names one question, and finds the group that has it. */
export async function readQuestion(
  uses: QuestionUses,
  id: string,
  query: QuestionsQuery,
): Promise<QuestionView> {
  const groups = await unansweredGroups(uses, query);
  const group = groups.find(({ questions }) => questions.some((it) => idOf(it) === id));
  if (!group) throw new DeskError("not_found", "That question is no longer on the list.");
  const read = group.questions.slice(0, TICKETS_READ).map((it) => replyTo(uses, it));
  const replies = (await Promise.all(read)).flatMap((it) => it ?? []);
  const countOf = (text: string): number => replies.filter((it) => it.text === text).length;
  const commonest = distinct(replies).sort((a, b) => countOf(b.text) - countOf(a.text));
  return { ...summaryOf(uses, group), replies: commonest.slice(0, MOST_REPLIES) };
}

function summaryOf(
  { articles }: Uses<"articles">,
  { text, tickets, questions }: Group,
): Omit<QuestionView, "replies"> {
  const latest = questions[0] as StoredQuestion;
  const { language, lacks } = latest;
  const [best] = lacks === "article" ? articles.search(text, language) : [];
  const wordings = distinct(questions.map(({ ticketId, text }) => ({ ticketId, text })));
  return {
    ...{ id: idOf(latest), text, language, tickets, lastAskedAt: latest.at },
    asked: wordings.slice(0, MOST_WORDINGS),
    ...(best?.confident && {
      answeredBy: { ref: best.ref, title: best.title, heading: best.heading },
    }),
  };
}

/** The first run of an operator's messages after the question. Private notes are no messages. */
async function replyTo(
  { store }: Uses<"store">,
  { ticketId, message }: StoredQuestion,
): Promise<QuestionView["replies"][number] | undefined> {
  const texts: string[] = [];
  let author: string | undefined;
  for (const it of await store.tickets.messages(ticketId, message + 1, message + MESSAGES_READ)) {
    if (it.type === "message_received" && author) break;
    if (it.type !== "message_sent" || it.role !== "operator" || it.asks) continue;
    author ??= it.author;
    // A PIN that was meant for one customer must not find its way into an article.
    texts.push(forModels(it).text.replace(GREETING, "").replace(SIGNATURE, "").trim());
  }
  const text = texts.filter(Boolean).join("\n\n");
  if (!author || !text) return undefined;
  return { ticketId, author, text: text.replace(/^[a-z]+\b/, capitalised) };
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function distinct<T extends { text: string }>(items: T[]): T[] {
  const seen = new Set<string>();
  return items.filter(({ text }) => !seen.has(text.toLowerCase()) && seen.add(text.toLowerCase()));
}

function idOf({ ticketId, text }: StoredQuestion): string {
  return createHash("sha256").update(`${ticketId} ${text}`).digest("hex").slice(0, 16);
}
