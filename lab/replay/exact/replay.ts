import type { TicketEvent } from "../../../domain/events.ts";
import { firstDifference } from "./difference.ts";
import { type PlayOptions, playRecording } from "./player.ts";
import type { Recording } from "./recording.ts";

export interface ExactRun {
  /** The log that the desk writes now. */
  events: TicketEvent[];
  /** Absent if that log is the recorded one. */
  difference?: string;
  /** What the desk now asks for that the recording does not hold. */
  missing: string[];
}

/** Needs no key, no network and no file, and gives the same result each time. */
export async function replayRecording(
  recording: Recording,
  options: Pick<PlayOptions, "roster"> = {},
): Promise<ExactRun> {
  const played = await playRecording(recording, options);
  return { ...played, difference: firstDifference(recording.events, played.events) };
}

/**
 * The recording with what the desk does now as its log. There is none if that run lacked an answer,
 * since a made-up outage would then pass for what happened.
 */
export async function acceptRun(
  { inexact: _, ...recording }: Recording,
  { events, missing }: ExactRun,
  options: Pick<PlayOptions, "roster"> = {},
): Promise<Recording | undefined> {
  if (missing.length > 0) return undefined;
  const updated = { ...recording, events };
  return (await replayRecording(updated, options)).difference ? undefined : updated;
}
