import { inOrder, type Post, ticketOf } from "./conversation.ts";
import { readDate } from "./dates.ts";
import { type Fields, flagOf, objectOf, objectsOf, textOf, textsOf } from "./fields.ts";
import { fromHtml, fromText } from "./message-text.ts";
import type { RecordedTicket } from "./ticket.ts";
import type { Apart, RecordContext } from "./ticket-file.ts";

/** The `source` of a ticket that an agent opened by writing to the customer. */
const OUTBOUND_EMAIL = 10;

/** Reads a ticket with its conversations. Spam and deleted tickets are left out. */
export function readFreshdesk(
  record: Fields,
  { fallbackId, dates }: RecordContext,
  apart: Apart,
): RecordedTicket | undefined {
  if (flagOf(record.deleted) || flagOf(record.spam)) return undefined;
  const own = objectsOf(record.conversations ?? record.notes).map((note) =>
    objectOf(note.note ?? note),
  );
  // A ticket includes its first ten conversations at most, so those apart may be more.
  const conversations = own.length > apart.comments.length ? own : apart.comments;
  const replies = conversations
    .filter((reply) => !flagOf(reply.private) && !flagOf(reply.deleted))
    .map(
      (reply): Post => ({
        role: flagOf(reply.incoming) ? "customer" : "agent",
        text: bodyOf(reply, "body"),
        at: readDate(reply.created_at, dates),
      }),
    );
  const opening: Post = {
    role: record.source === OUTBOUND_EMAIL ? "agent" : "customer",
    text: bodyOf(record, "description"),
  };
  if (!opening.text && conversations.length > 0 && replies.length === 0) return undefined;
  const requester = { ...apart.person(textOf(record.requester_id)), ...objectOf(record.requester) };
  const heading = {
    id: textOf(record.display_id ?? record.id) ?? fallbackId,
    customerId: textOf(requester.unique_external_id),
    customerEmail: textOf(requester.email) ?? textOf(record.email),
    at: readDate(record.created_at, dates),
    subject: textOf(record.subject),
    tags: textsOf(record.tags),
  };
  return ticketOf(heading, [opening, ...inOrder(replies)]);
}

/**
 * A field is HTML beside `…_text`, or in the older shape plain beside `…_html`. The HTML comes
 * first, because only it marks the quoted history.
 */
function bodyOf(record: Fields, field: string): string {
  const [body, plain] = [textOf(record[field]), textOf(record[`${field}_text`])];
  const html = textOf(record[`${field}_html`]) ?? (plain && body);
  return html ? fromHtml(html) : fromText(body ?? plain ?? "");
}
