import { type Fields, objectOf, objectsOf, textOf } from "./fields.ts";
import { BadRecord, NO_TEXT, quoted, type RecordedTicket } from "./ticket.ts";
import { type RecordContext, readTicket } from "./ticket-file.ts";

const SPEAKERS = new Map([
  ["user", "customer"],
  ["customer", "customer"],
  ["assistant", "agent"],
  ["agent", "agent"],
]);
const UNSPOKEN = /^(system|developer|tool|function)$/;

/** Reads one `{messages}` of OpenAI's chat format. It may carry a ticket's fields, such as `expect`. */
export function readChat(record: Fields, context: RecordContext): RecordedTicket {
  const list: unknown[] = Array.isArray(record.messages) ? record.messages : [];
  const messages = list.map(objectOf).flatMap((message, index) => {
    const speaker = textOf(message.role)?.toLowerCase() ?? "";
    if (UNSPOKEN.test(speaker)) return [];
    const role = SPEAKERS.get(speaker);
    if (role) return { role, text: contentOf(message.content ?? message.text) };
    throw new BadRecord(
      `messages[${index}].role: must be user, assistant, system or tool, not ${quoted(speaker)}`,
    );
  });
  if (messages.length === 0) throw new BadRecord(NO_TEXT);
  return readTicket({ ...record, messages }, context);
}

function contentOf(content: unknown): string {
  if (!Array.isArray(content)) return textOf(content) ?? "";
  return objectsOf(content)
    .flatMap((part) => textOf(part.text) ?? textOf(part.refusal) ?? [])
    .join("\n");
}
