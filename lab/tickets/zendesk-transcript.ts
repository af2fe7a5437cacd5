import type { Post } from "./conversation.ts";
import { fromText } from "./message-text.ts";
import { BadRecord } from "./ticket.ts";

/** Each turn begins with its time, as in `(16:13:31) Web User 6ae1: Hello`. */
const TIME = /(?:^|\s)\(\d{1,2}:\d{2}:\d{2}(?: [AP]M)?\) /;
const SPEECH = /^([^\n]{1,100}?)(:| uploaded:)(?:\s|$)/;
/** What Zendesk calls a customer who has given no name. */
const UNNAMED = /^((Web|iOS|Android) User|Visitor)\b/;
/** The subject and first comment that Zendesk makes up for a chat. */
const PLACEHOLDER = /^(?:Conversation|Chat) with (.{1,100})/;

export function isTranscript(text: string): boolean {
  return TIME.test(text);
}

/** The customer's name, if the text is one that Zendesk made up for their chat. */
export function nameInPlaceholder(text: string | undefined): string | undefined {
  return PLACEHOLDER.exec(text ?? "")?.[1]?.trim();
}

/** The turns of a chat. A speaker has only a name, and a bot often speaks first. */
export function readTranscript(text: string, customerNames: (string | undefined)[]): Post[] {
  const turns = text.split(TIME).slice(1);
  return turns.flatMap((turn): Post | [] => {
    const [opening, name = "", verb] = SPEECH.exec(turn) ?? [];
    // The rest are events, such as "*** Ana joined the chat ***", and files.
    if (!opening || verb !== ":" || name.startsWith("***")) return [];
    const isCustomer = UNNAMED.test(name) || customerNames.includes(name);
    return { role: isCustomer ? "customer" : "agent", text: fromText(turn.slice(opening.length)) };
  });
}

export function unknownSpeakers(): BadRecord {
  return new BadRecord(
    "no speaker in its chat transcript has the requester's name: add the export of users to the run",
  );
}
