import { DAY_MS, later } from "../../domain/clock.ts";
import type { UnansweredQuestion } from "../../domain/outcome.ts";
import { listUnanswered, type StoredQuestion } from "../../store/reports/questions.ts";
import type { Uses } from "../dependencies.ts";
import { type AssessUses, assessChanged } from "./assess-changed.ts";
import { groupQuestions, MOST_GROUPED, type QuestionGroup } from "./group-questions.ts";

/** What the agents could not answer or do in the last `days`, most asked first. */
export async function unansweredGroups(
  uses: AssessUses & Uses<"clock">,
  { days, lacks }: { days: number; lacks?: UnansweredQuestion["lacks"] },
): Promise<QuestionGroup<StoredQuestion>[]> {
  await assessChanged(uses);
  const since = later(uses.clock.now(), -days * DAY_MS);
  return groupQuestions(await listUnanswered(uses.store.db, { since, lacks, limit: MOST_GROUPED }));
}
