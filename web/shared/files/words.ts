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
> & { locale?: string /** By cause, in place of `notKept`. */; refusals?: Record<string, string> };
