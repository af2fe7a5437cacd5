import type { SettingsInput } from "../../domain/settings.ts";
import { shareAmong, startThreads } from "../threads.ts";
import type { Job, Run, Runner } from "./run-history.ts";

/** Runs histories on `count` threads. The main one only deals them out. */
export function exploreOnThreads(
  count: number,
  settings: SettingsInput,
): { run: Runner; stop(): Promise<unknown> } {
  const { hands, stop } = startThreads<Job, Run>(count, {
    file: new URL("./thread.js", import.meta.url),
    data: settings,
    youngHeapMb: 192,
  });
  return { run: shareAmong(hands), stop };
}
