import { inOrder, type Post, ticketOf } from "./conversation.ts";
import { readDate } from "./dates.ts";
import { type Fields, flagOf, objectOf, objectsOf, textOf, textsOf } from "./fields.ts";
import { fromHtml, fromText } from "./message-text.ts";
import type { RecordedTicket } from "./ticket.ts";
import type { Apart, RecordContext } from "./ticket-file.ts";
import {
  isTranscript,
  nameInPlaceholder,
  readTranscript,
  unknownSpeakers,
} from "./zendesk-transcript.ts";

/** The author of what Zendesk writes itself, such as a notice of a merge or a transcript. */
const SYSTEM = "-1";

/** Reads a ticket with its comments. A deleted ticket is left out. */
export function readZendesk(
  record: Fields,
  { fallbackId, dates }: RecordContext,
  apart: Apart,
): RecordedTicket | undefined {
  if (record.status === "deleted") return undefined;
  const own = objectsOf(record.comments);
  const dated = (own.length > 0 ? own : apart.comments).map((comment) => ({
    comment,
    at: readDate(comment.created_at, dates),
  }));
  const comments = inOrder(dated).map(({ comment }) => comment);
  const isChat = comments.some(transcriptOf);
  const spoken = comments.filter(
    (comment) =>
      flagOf(comment.public) !== false &&
      authorOf(comment) !== SYSTEM &&
      !(isChat && (transcriptOf(comment) || nameInPlaceholder(openingOf(comment)))),
  );
  // Comments that come without their ticket do not name the requester, who as a rule writes first.
  const requesterId = requesterOf(record) ?? authorOf((isChat ? comments : spoken)[0] ?? {});
  const requester = { ...apart.person(requesterId), ...objectOf(record.requester) };
  const headings = [textOf(record.subject), openingOf(record), openingOf(comments[0] ?? {})];
  const names = [textOf(requester.name), ...headings.map(nameInPlaceholder)];
  const isSpoken = new Set(spoken);
  const posts = comments.flatMap((comment): Post | Post[] => {
    const transcript = transcriptOf(comment);
    if (transcript) return readTranscript(transcript, names);
    if (!isSpoken.has(comment)) return [];
    const author = authorOf(comment);
    const isCustomer = author === requesterId || apart.person(author).role === "end-user";
    return { role: isCustomer ? "customer" : "agent", text: bodyOf(comment) };
  });
  const isCustomerKnown = names.some(Boolean) || posts.some(({ role }) => role === "customer");
  if (isChat && !isCustomerKnown) throw unknownSpeakers();
  // The description repeats the first comment, even a private one. A later page lacks that comment.
  const description = textOf(record.description) ?? "";
  const isRepeated = comments.some((comment) => openingOf(comment) === openingOf(record));
  const isPrivate = flagOf(record.is_public) === false;
  if (!isChat && !isRepeated && !isPrivate && posts[0]?.role !== "customer") {
    posts.unshift({ role: "customer", text: fromText(description) });
  }
  if (posts.length === 0 && (isPrivate || comments.length > 0)) return undefined;
  const sender = objectOf(objectOf(objectOf(record.via).source).from);
  const heading = {
    id: textOf(record.id) ?? fallbackId,
    customerId: textOf(requester.external_id),
    customerEmail: textOf(requester.email) ?? textOf(sender.address),
    at: readDate(record.created_at ?? comments[0]?.created_at, dates),
    subject: isChat ? undefined : textOf(record.subject),
    tags: textsOf(record.tags),
  };
  return ticketOf(heading, posts);
}

export function requesterOf(ticket: Fields): string | undefined {
  return textOf(ticket.requester_id ?? objectOf(ticket.requester).id);
}

export function authorOf(comment: Fields): string | undefined {
  return textOf(comment.author_id ?? objectOf(comment.author).id);
}

/** The first line of a ticket's description or of a comment, by which the two are matched. */
export function openingOf(record: Fields): string {
  const text = textOf(record.description) ?? textOf(record.body) ?? textOf(record.plain_body);
  return text?.split(/[\r\n]/, 1)[0]?.trim() ?? "";
}

/** A chat is one comment, which may be private although the customer saw all of it. */
function transcriptOf(comment: Fields): string | undefined {
  if (authorOf(comment) !== SYSTEM && objectOf(comment.via).channel !== "chat_transcript") {
    return undefined;
  }
  const text = textOf(comment.body) ?? textOf(comment.plain_body) ?? bodyOf(comment);
  return isTranscript(text) ? text : undefined;
}

function bodyOf(comment: Fields): string {
  const html = textOf(comment.html_body);
  return html ? fromHtml(html) : fromText(textOf(comment.body) ?? textOf(comment.plain_body) ?? "");
}
