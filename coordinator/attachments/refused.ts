import { FILE_BYTES, FILES_A_MESSAGE } from "../../domain/attachment.ts";
import type { MessageReceived } from "../../domain/events.ts";
import { say } from "../../domain/phrases.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Cause } from "../messages/escalate.ts";

/** Such as a voice message, which staff can play where it came in. */
export const NOTHING_TO_READ: Cause = {
  reason: "unreadable_message",
  detail: "The customer sent only files, and the desk could keep none of them.",
};

export function hasNothingToRead({ text, attachments }: MessageReceived): boolean {
  return !text && !attachments?.length;
}

export function wordRefusal({ language }: Voice): string {
  const limits = { megabytes: FILE_BYTES / 1_000_000, count: FILES_A_MESSAGE };
  return say(language, "fileRefused", limits);
}
