import type { UnansweredQuestion } from "../../domain/outcome.ts";
import type { Db } from "../tables.ts";
import { reportsOf } from "./tables.ts";

export interface StoredQuestion extends UnansweredQuestion {
  ticketId: string;
}

export interface QuestionQuery {
  since: string;
  lacks?: UnansweredQuestion["lacks"];
  limit: number;
}

/** Latest first, as of each ticket's last assessment. */
export function listUnanswered(
  db: Db,
  { since, lacks, limit }: QuestionQuery,
): Promise<StoredQuestion[]> {
  let query = reportsOf(db)
    .selectFrom("unanswered_questions")
    .select(["ticket_id as ticketId", "message", "at", "text", "language", "topic", "lacks"])
    .where("at", ">=", since);
  if (lacks) query = query.where("lacks", "=", lacks);
  return query
    .orderBy("at", "desc")
    .orderBy("ticket_id")
    .orderBy("position")
    .limit(limit)
    .execute();
}
