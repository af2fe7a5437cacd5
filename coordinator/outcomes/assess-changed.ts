import { assess } from "../../domain/outcome.ts";
import { ticketsToAssess, writeAssessments } from "../../store/reports/assessments.ts";
import type { Uses } from "../dependencies.ts";
import { type ReaderUses, textReader } from "./text-reader.ts";

/** SQLite holds the thread for a commit, so customers are served between batches this small. */
const BATCH = 20;

/** What a report does itself before it answers. More is left only after an upgrade. */
const BEFORE_A_REPORT = 2_000;

export type AssessUses = ReaderUses & Uses<"store">;

interface Bounds {
  most?: number;
  /** Leaves the tickets that have been active since. */
  quietSince?: string;
  signal?: AbortSignal;
}

/** Brings the stored outcomes up to date with the logs. */
export async function assessChanged(
  uses: AssessUses,
  { most = BEFORE_A_REPORT, quietSince, signal }: Bounds = {},
): Promise<void> {
  const { store } = uses;
  const reader = textReader(uses);
  for (let done = 0; done < most && !signal?.aborted; done += BATCH) {
    const ids = await ticketsToAssess(store.db, BATCH, quietSince);
    if (ids.length === 0) return;
    await store.atomically((trx) => writeAssessments(trx, ids, (events) => assess(events, reader)));
    // On a busy desk there is always another, and it can wait for the next round.
    if (ids.length < BATCH) return;
  }
}
