import { renameSync, writeFileSync } from "node:fs";
import { SetupError } from "../../../domain/errors.ts";
import { readTextFile } from "../../../files/text-file.ts";
import type { Origin } from "../../tickets/ticket.ts";
import { formatRecording, type Recording } from "./recording.ts";

/** Puts a recording in the place of the one that it was read from: a whole file, or one line of it. */
export function rewriteRecording({ file, line = 1 }: Origin, recording: Recording): void {
  const isIt = (json = ""): boolean => {
    try {
      return JSON.parse(json).ticketId === recording.ticketId;
    } catch {
      return false;
    }
  };
  const text = readTextFile(file);
  const lines = text.split("\n");
  const isLine = isIt(lines[line - 1]);
  if (!isLine && !isIt(text)) {
    throw new SetupError("--update needs each recording in a file, or on a line, of its own.");
  }
  const rewritten = isLine
    ? lines.with(line - 1, JSON.stringify(recording)).join("\n")
    : formatRecording(recording);
  // Through a rename, since the old file may still be being read.
  writeFileSync(`${file}.new`, rewritten);
  renameSync(`${file}.new`, file);
}
