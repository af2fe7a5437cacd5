import type { Buyer } from "./guest.ts";

/** How much of a mail's whole text is kept for staff. */
export const WHOLE_MAIL_CHARS = 200_000;

/** In a message's text, it stands between the customer's new words and what was quoted or forwarded. */
export const QUOTED_MARK = "[From the mail's subject, quotes or forwarded text]";

/** What a message that came by e-mail has beside its text. */
export interface ReceivedMail {
  /** Whom it says it is from, in lower case. It proves nothing. */
  address?: string;
  subjectLine: string;
  /** The `Message-ID`s of its thread, its own last. None is the desk's, since those are secrets. */
  thread: string[];
  /** Its text with the quotes and the signature. */
  whole: string;
  /** It carried a reply token: the number of the last message in the mail that it answers. */
  answers?: number;
  /** Who has orders under `address`. */
  buyer?: Buyer;
  /** Why it goes to a person, unread by any agent. With `mail_held`, its sender is told nothing. */
  held?: { reason: "unreadable_message" | "shop_unavailable" | "mail_held"; detail: string };
}

/** Whether a message can answer the question in message `asked`. A mail must be a reply to it. */
export function canAnswer({ mail }: { mail?: ReceivedMail }, asked: number): boolean {
  return !mail || (!mail.held && (mail.answers ?? 0) >= asked);
}

/** The text without what its writer quoted or forwarded. */
export function ownWords(text: string): string {
  return text.split(QUOTED_MARK, 1)[0] ?? "";
}
