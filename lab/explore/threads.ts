import type { SettingsInput } from "../../domain/settings.ts";
import { startThreads, type Threads } from "../threads.ts";
import type { Job, Run } from "./run-history.ts";

export interface ThreadData {
  settings: SettingsInput;
  /** A roster holds functions, so each thread loads it for itself. */
  rosterModule?: string;
}

/** Runs histories on `count` threads. The main one only deals them out. */
export function exploreOnThreads(count: number, data: ThreadData): Threads<Job, Run> {
  return startThreads(count, {
    file: new URL("./thread.js", import.meta.url),
    data,
    youngHeapMb: 192,
  });
}
