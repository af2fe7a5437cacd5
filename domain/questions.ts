import { z } from "zod";
import { time } from "./fields.ts";
import { periodSchema } from "./overview.ts";

// What the console reads and sends to turn an unanswered question into an article.

const ARTICLE_LIMITS = { title: 200, body: 10_000, keywords: 500, question: 1_000 };

const section = z.object({ ref: z.string(), title: z.string(), heading: z.string() });

export const questionsQuerySchema = periodSchema.extend({
  lacks: z
    .enum(["article", "action"])
    .default("article")
    .describe("A question lacks an article, and a request to do something lacks an action."),
});

const groupSchema = z.object({
  id: z.string(),
  text: z.string().describe("The wording that is most like the others."),
  language: z.string(),
  tickets: z.int(),
  lastAskedAt: time,
  asked: z
    .array(z.object({ ticketId: z.string(), text: z.string() }))
    .describe("The latest few that differ in their wording."),
  answeredBy: section.optional().describe("The section that plainly answers it now."),
});

export const questionListSchema = z.object({
  groups: z.array(groupSchema).describe("Most asked first, and those that are answered now last."),
  total: z.int().describe("How many groups there are, listed or not."),
});

export const questionSchema = groupSchema.extend({
  replies: z
    .array(z.object({ ticketId: z.string(), author: z.string(), text: z.string() }))
    .describe("What operators answered, without greetings and signatures. The commonest is first."),
});

function written(name: string, most: number): z.ZodString {
  return z.string().trim().max(most, `the ${name} must be at most ${most} characters`);
}

const articleText = z.object({
  title: written("title", ARTICLE_LIMITS.title).min(1, "give the article a title"),
  body: written("text", ARTICLE_LIMITS.body).min(1, "write the answer").describe("Markdown."),
  keywords: written("keywords", ARTICLE_LIMITS.keywords).default(""),
});

export const newArticleSchema = articleText.extend({ published: z.boolean().default(true) });

export const articleChangeSchema = newArticleSchema.extend({
  version: z
    .int()
    .min(1)
    .describe("The one that was edited. If it is not the latest, it is a 409."),
});

export const writtenArticleSchema = z
  .object({
    ...{ id: z.string(), title: z.string(), body: z.string(), keywords: z.string() },
    ...{ published: z.boolean(), version: z.int(), updatedBy: z.string(), updatedAt: time },
  })
  .meta({ id: "WrittenArticle" });

export const trialRequestSchema = articleText.extend({
  id: z.string().max(100).optional().describe("The article that the text would replace."),
  question: written("question", ARTICLE_LIMITS.question).min(1, "write a question to try"),
  language: z.string().max(20).default("en"),
});

export const trialSchema = z.object({
  matches: z
    .array(section.extend({ text: z.string(), confident: z.boolean(), isDraft: z.boolean() }))
    .describe("What an agent's search would give, best first."),
  warnings: z.array(z.string()),
});

export type QuestionsQuery = z.infer<typeof questionsQuerySchema>;
export type QuestionList = z.infer<typeof questionListSchema>;
export type QuestionView = z.infer<typeof questionSchema>;
export type NewArticle = z.infer<typeof newArticleSchema>;
export type ArticleChange = z.infer<typeof articleChangeSchema>;
export type TrialRequest = z.infer<typeof trialRequestSchema>;
export type Trial = z.infer<typeof trialSchema>;
