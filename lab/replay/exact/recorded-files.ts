import { staffOf } from "../../../coordinator/attachments/attach.ts";
import type { WithFiles } from "../../../domain/attachment.ts";
import { apply, fold } from "../../../domain/ticket.ts";
import { isMessage } from "../../../domain/views.ts";
import type { ChatRequest } from "../../../domain/wire.ts";
import type { Store } from "../../../store/store.ts";
import type { Recording } from "./recording.ts";

// A recording says what files came, and holds none of their content. The model's answers are
// recorded, so a replay needs none.

/** Uploads a stand-in for each file, so that the messages can carry them again. */
export async function addUploads(store: Store, { ticketId, events }: Recording): Promise<void> {
  let ticket = fold(ticketId, events.slice(0, 1));
  for (const event of events) {
    ticket = apply(ticket, event);
    const holder = event.type === "message_sent" ? staffOf(ticketId) : ticket.customerId;
    for (const attachment of (isMessage(event) && event.attachments) || []) {
      const standIn = { ...attachment, content: new Uint8Array(1) };
      await store.transact((tx) => tx.attachments.add(standIn, holder, new Date(event.at)));
    }
  }
}

export function filesOf(
  message: WithFiles,
): Pick<ChatRequest, "files"> & { attachments?: string[] } {
  return { attachments: message.attachments?.map(({ id }) => id), files: message.refusedFiles };
}
