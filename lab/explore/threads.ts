import type { SettingsInput } from "../../domain/settings.ts";
import { shareAmong, startThreads } from "../threads.ts";
import type { Job, Run, Runner } from "./run-history.ts";

export interface ThreadData {
  settings: SettingsInput;
  /** A roster holds functions, so each thread loads it for itself. */
  rosterModule?: string;
}

/** Runs histories on `count` threads. The main one only deals them out. */
export function exploreOnThreads(
  count: number,
  data: ThreadData,
): { run: Runner; stop(): Promise<unknown> } {
  const { hands, stop } = startThreads<Job, Run>(count, {
    file: new URL("./thread.js", import.meta.url),
    data,
    youngHeapMb: 192,
  });
  return { run: shareAmong(hands), stop };
}
