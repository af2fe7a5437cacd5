import { z } from "zod";

export const COMMENT_CHARS = 2_000;

const SCORE = "must be a whole number from 1 to 5";

/** What a customer thought of a conversation. */
export const ratingSchema = z.object({
  score: z.int(SCORE).min(1, SCORE).max(5, SCORE),
  comment: z.string().optional(),
});

export const ratingRequestSchema = ratingSchema.extend({
  comment: z.string().max(COMMENT_CHARS).nullish(),
});

export type Rating = z.infer<typeof ratingSchema>;
export type RatingRequest = z.input<typeof ratingRequestSchema>;
