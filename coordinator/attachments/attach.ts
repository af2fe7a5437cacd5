import {
  type Attachment,
  FILES_A_MESSAGE,
  FILES_A_TICKET,
  REFUSALS,
  type RefusedFile,
  type WithFiles,
} from "../../domain/attachment.ts";
import { DeskError } from "../../domain/errors.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import type { Uses } from "../dependencies.ts";
import type { CheckedFile } from "./check-file.ts";

/** A mail can have thousands of parts. Those past this many are not listed one by one. */
const REFUSALS_LISTED = 20;

export interface MessageFiles {
  /** Whose `uploads` they must be. */
  holder: string;
  uploads?: string[];
  /** What came with the message itself, through a channel. */
  files?: CheckedFile[];
}

/** The holder of what operators upload for a ticket. */
export function staffOf(ticketId: string): string {
  return `staff of ${ticketId}`;
}

/**
 * Stores a message's files in its own transaction, and returns what the message says of them. An
 * upload that cannot be had refuses the message, since its sender can try again. A channel's file
 * that is past a limit is only noted.
 */
export async function attach(
  { newId }: Uses<"newId">,
  { ticket, now }: TicketLog,
  tx: Transaction,
  { holder, uploads = [], files = [] }: MessageFiles,
): Promise<WithFiles> {
  if (uploads.length + files.length === 0) return {};
  const stored = (await tx.attachments.ofTicket(ticket.id)).length;
  const room = Math.min(FILES_A_MESSAGE, FILES_A_TICKET - stored);
  if (uploads.length > room) {
    throw new DeskError("too_many_files", `There are too many files: ${REFUSALS.too_many}.`);
  }
  const attachments: Attachment[] = [];
  const refused: RefusedFile[] = [];
  for (const id of new Set(uploads)) {
    const claimed = await tx.attachments.claim(id, holder, ticket.id);
    if (!claimed) {
      const problem = "There is no such upload. Each can be sent once, within a day.";
      throw new DeskError("attachment_not_found", problem);
    }
    attachments.push(claimed);
  }
  for (const file of files) {
    if ("cause" in file) refused.push(file);
    else if (attachments.length >= room) refused.push({ name: file.name, cause: "too_many" });
    else {
      const attached = { id: newId("att"), ...file };
      attachments.push(await tx.attachments.add(attached, holder, now, ticket.id));
    }
  }
  return {
    ...(attachments.length > 0 && { attachments }),
    ...(refused.length > 0 && { refusedFiles: refused.slice(0, REFUSALS_LISTED) }),
  };
}
