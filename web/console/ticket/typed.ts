/** Where a ticket's unsent texts are kept. A note has its own, so that no slip can send it to the customer. */
export function keysOf(
  ticketId: string,
): Record<"mode" | "reply" | "files" | "note" | "draft" | "question", string> {
  const key = (name: string): string => `${ticketId} ${name}`;
  return {
    mode: key("mode"),
    reply: key("reply"),
    files: key("files"),
    note: key("note"),
    draft: key("draft"),
    question: key("question"),
  };
}

/** What was there, and then the new text as a paragraph of its own. */
export function appended(before: string | undefined, text: string): string {
  return before?.trim() ? `${before.trimEnd()}\n\n${text}` : text;
}
