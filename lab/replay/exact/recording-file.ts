import { readJsonFile } from "../../../files/text-file.ts";
import type { PlayOptions } from "./player.ts";
import { parseRecording } from "./recording.ts";
import { acceptRun, type ExactRun, replayRecording } from "./replay.ts";
import { rewriteRecording } from "./rewrite.ts";

export interface RecordingOptions extends Pick<PlayOptions, "roster"> {
  /** Accepts a difference by rewriting the file, unless the recording lacks an answer. */
  update?: boolean;
}

/** An exact replay of a file that holds one recording. */
export async function runRecording(
  file: string,
  { roster, update }: RecordingOptions = {},
): Promise<ExactRun> {
  const recording = parseRecording(readJsonFile(file));
  const run = await replayRecording(recording, { roster });
  const accepted = run.difference && update && (await acceptRun(recording, run, { roster }));
  if (!accepted) return run;
  rewriteRecording({ file }, accepted);
  return { ...run, difference: undefined };
}
