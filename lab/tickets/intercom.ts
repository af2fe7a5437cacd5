import { type Post, ticketOf } from "./conversation.ts";
import { readDate } from "./dates.ts";
import { type Fields, flagOf, objectOf, objectsOf, textOf, textsOf } from "./fields.ts";
import { fromHtml } from "./message-text.ts";
import type { RecordedTicket } from "./ticket.ts";
import type { RecordContext } from "./ticket-file.ts";

const CUSTOMER = /^(user|lead|contact|visitor)$/;

export function readIntercom(record: Fields, { fallbackId, dates }: RecordContext): RecordedTicket {
  const source = objectOf(record.source ?? record.conversation_message);
  const parts = [source, ...listOf(record, "conversation_parts")].filter(isPublic);
  const posts = parts.map(
    (part): Post => ({
      role: isCustomer(objectOf(part.author)) ? "customer" : "agent",
      text: fromHtml(textOf(part.body) ?? ""),
    }),
  );
  const [contact = {}] = listOf(record, "contacts");
  const author = parts.map((part) => objectOf(part.author)).find(isCustomer);
  const heading = {
    id: textOf(record.id) ?? fallbackId,
    customerId: textOf(contact.external_id),
    customerEmail: textOf(contact.email) ?? textOf(author?.email),
    at: readDate(record.created_at, dates),
    subject: fromHtml(textOf(source.subject) ?? ""),
    tags: textsOf(listOf(record, "tags").map((tag) => tag.name)),
  };
  return ticketOf(heading, posts);
}

/** The API wraps each list in an object under the same name. Exports often unwrap it. */
function listOf(record: Fields, name: string): Fields[] {
  return objectsOf(objectOf(record[name])[name] ?? record[name]);
}

function isPublic(part: Fields): boolean {
  return !textOf(part.part_type)?.includes("note") && !flagOf(part.redacted);
}

function isCustomer(author: Fields): boolean {
  return CUSTOMER.test(textOf(author.type) ?? "");
}
