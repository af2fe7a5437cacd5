import type { ChatWords } from "../../../domain/chat-words.ts";

export type FileWords = Pick<
  ChatWords,
  | "attach"
  | "remove"
  | "notKept"
  | "fileTooLarge"
  | "fileType"
  | "tooManyFiles"
  | "sending"
  | "failed"
> & {
  locale?: string;
  /** Why a file was not kept, by cause. */
  refusals?: Record<string, string>;
};
