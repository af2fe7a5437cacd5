import { z } from "zod";
import type { Writing } from "../../app/writing.ts";
import {
  articleChangeSchema,
  newArticleSchema,
  questionListSchema,
  questionSchema,
  questionsQuerySchema,
  trialRequestSchema,
  trialSchema,
  writtenArticleSchema,
} from "../../domain/questions.ts";
import { type Route, route } from "../route.ts";

/** The questions that went unanswered, and the articles that are written for them. */
export function questionRoutes(writing: Writing): Route[] {
  return [
    route({
      at: "GET /api/operator/questions",
      access: "operator",
      role: "lead",
      summary: "What the agents could not answer or do, grouped and ranked",
      takes: questionsQuerySchema,
      gives: questionListSchema,
      handle: ({ input }) => writing.questions(input),
    }),
    route({
      at: "GET /api/operator/questions/:id",
      access: "operator",
      role: "lead",
      summary: "One group of questions, with what operators answered",
      takes: questionsQuerySchema,
      gives: questionSchema,
      handle: ({ input, request }) => writing.question(String(request.params.id), input),
    }),
    route({
      at: "POST /api/operator/questions/try",
      access: "operator",
      role: "lead",
      summary: "See what a question would find if a text were published",
      takes: trialRequestSchema,
      gives: trialSchema,
      handle: ({ input }) => writing.tryOut(input),
    }),
    route({
      at: "GET /api/operator/articles",
      access: "operator",
      role: "lead",
      summary: "The articles that were written in the console",
      gives: z.object({ articles: z.array(writtenArticleSchema) }),
      handle: async () => ({ articles: await writing.articles() }),
    }),
    route({
      at: "POST /api/operator/articles",
      access: "operator",
      role: "lead",
      summary: "Publish a new article, or keep it unpublished",
      takes: newArticleSchema,
      gives: writtenArticleSchema,
      handle: ({ input, operator }) => writing.add(input, operator.name),
    }),
    route({
      at: "POST /api/operator/articles/:id",
      access: "operator",
      role: "lead",
      summary: "Edit, publish or withdraw an article",
      takes: articleChangeSchema,
      gives: writtenArticleSchema,
      handle: ({ input, operator, request }) =>
        writing.change(String(request.params.id), input, operator.name),
    }),
  ];
}
