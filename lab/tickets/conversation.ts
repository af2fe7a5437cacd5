import { withSubject } from "../../domain/subject.ts";
import { BadRecord, NO_TEXT, type RecordedMessage, type RecordedTicket } from "./ticket.ts";

export interface Post extends RecordedMessage {
  at?: string;
}

export type Heading = Omit<RecordedTicket, "messages"> & { subject?: string };

/** Makes a ticket of the public posts of a help desk's export, oldest first. */
export function ticketOf({ subject, ...heading }: Heading, posts: Post[]): RecordedTicket {
  const written = inOrder(posts.filter(({ text }) => text !== ""));
  if (written.length === 0) throw new BadRecord(NO_TEXT);
  const messages = written.map(({ role, text }, index) => ({
    role,
    text: index === 0 && role === "customer" ? withSubject(subject, text) : text,
  }));
  const fields = Object.entries({ ...heading, at: heading.at ?? written[0]?.at });
  const given = fields.filter(([key, value]) => (key === "tags" ? heading.tags?.length : value));
  return { id: heading.id, ...Object.fromEntries(given), messages };
}

/** By time where each has one, and otherwise as the file has them. */
export function inOrder<T extends { at?: string }>(posts: T[]): T[] {
  if (posts.some(({ at }) => !at)) return posts;
  return posts.toSorted((a, b) => Date.parse(a.at ?? "") - Date.parse(b.at ?? ""));
}
