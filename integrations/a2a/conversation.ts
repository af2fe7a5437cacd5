import { type Message, type Part, Task } from "@a2a-js/sdk";
import { ContentTypeNotSupportedError } from "@a2a-js/sdk/errors";
import { z } from "zod";
import type { IncomingFile } from "../../domain/attachment.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Message as Said } from "../../domain/events.ts";
import { idSchema } from "../../domain/ids.ts";
import { relaySchema } from "../../domain/remote.ts";
import { parseRequest } from "../../domain/request.ts";
import type { Caller, ChatRequest, CustomerTicket, Progress } from "../../domain/wire.ts";
import type { Store } from "../../store/store.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import { type Span, spansOf, ticketIdOf } from "./tasks.ts";

/** One caller's way to the desk. All goes through the chat's own methods, and so keeps to its rules. */
export interface Access {
  caller: Caller;
  /** For a new guest, who needs it to go on. */
  guestToken?: string;
  store: Pick<Store, "tickets">;
  customers: {
    chat(caller: Caller, request: ChatRequest, report: (step: Progress) => void): Promise<unknown>;
    accept(caller: Caller, ticketId: string, offerId: string): Promise<unknown>;
    decline(caller: Caller, ticketId: string, offerId: string): Promise<unknown>;
    ticket(caller: Caller, ticketId: string): Promise<CustomerTicket>;
  };
  /** Hears of each ticket whose latest words the caller is given. */
  shown(ticketId: string, seq: number): void;
}

export interface Wishes {
  historyLength?: number;
  returnImmediately?: boolean;
}

const pressSchema = z.union([
  z.strictObject({ accept: idSchema }),
  z.strictObject({ decline: idSchema }),
]);

const envelopeSchema = z.object({
  messageId: idSchema,
  contextId: idSchema.or(z.literal("")),
  taskId: idSchema.or(z.literal("")),
  metadata: z.object({ handoffDesk: relaySchema.optional() }).optional(),
});

/** Takes a message, or an answer to an offer, and gives the task that it belongs to. */
export async function takeMessage(access: Access, sent: Message, wishes: Wishes): Promise<Task> {
  const { caller, customers, store } = access;
  const { messageId, contextId, taskId, metadata } = parseRequest(envelopeSchema, sent);
  const ticketId = ticketIdOf(taskId) || contextId || undefined;
  if (contextId && contextId !== ticketId) {
    throw new DeskError("invalid_request", "The task belongs to another context.");
  }
  const { press, ...content } = contentOf(sent.parts);
  if (press) {
    if (!ticketId) throw new DeskError("invalid_request", "Give the offer's taskId or contextId.");
    const offerId = "accept" in press ? press.accept : press.decline;
    await customers["accept" in press ? "accept" : "decline"](caller, ticketId, offerId);
    return taskOf(access, ticketId, ({ offerIds }) => offerIds.has(offerId), wishes);
  }

  const request = { ...content, messageId, ticketId, relay: metadata?.handoffDesk };
  await new Promise((resolve, reject) => {
    const report = ({ type }: Progress): void => {
      if (type === "received" && wishes.returnImmediately) resolve(undefined);
    };
    customers.chat(caller, request, report).then(resolve, reject);
  });
  const turn = await store.tickets.turn(caller.customerId, messageId);
  const holdsIt = ({ messages }: Span): boolean =>
    messages.some((it) => it.number === turn?.message);
  return taskOf(access, turn?.ticketId ?? "", holdsIt, wishes);
}

export async function readTask(access: Access, taskId: string, wishes: Wishes): Promise<Task> {
  if (!idSchema.safeParse(taskId).success) throw ticketNotFound();
  return taskOf(access, ticketIdOf(taskId), ({ id }) => id === taskId, wishes);
}

function contentOf(parts: Part[]): Pick<ChatRequest, "message" | "files"> & {
  press?: z.infer<typeof pressSchema>;
} {
  const texts: string[] = [];
  const files: IncomingFile[] = [];
  for (const { content, filename } of parts) {
    const name = filename || undefined;
    if (content?.$case === "text") texts.push(content.value);
    if (content?.$case === "raw") files.push({ name, content: content.value });
    // The desk fetches from no address that a caller gives.
    if (content?.$case === "url") files.push({ name, cause: "unavailable" });
    const press = content?.$case === "data" && pressSchema.safeParse(content.value).data;
    if (press && parts.length === 1) return { message: "", press };
    // Words beside it might take it back.
    if (press) throw new DeskError("invalid_request", "Send an answer to an offer on its own.");
  }
  if (parts.length > 0 && texts.length + files.length === 0) {
    throw new ContentTypeNotSupportedError(
      'Send text, or the data {"accept": ID} or {"decline": ID}.',
    );
  }
  return { message: texts.join("\n"), files };
}

async function taskOf(
  { caller, customers, store, guestToken, shown }: Access,
  ticketId: string,
  isWanted: (span: Span) => boolean,
  { historyLength = Infinity }: Wishes,
): Promise<Task> {
  const { status, offers: all, lastEventId } = await customers.ticket(caller, ticketId);
  const events = (await store.tickets.events(ticketId)).filter(({ seq }) => seq <= lastEventId);
  const spans = spansOf(ticketId, events);
  const span = spans.findLast(isWanted);
  if (!span) throw ticketNotFound();
  const isLatest = span === spans.at(-1);
  if (isLatest) shown(ticketId, lastEventId);

  const ids = { contextId: ticketId, taskId: span.id };
  const messageOf = (said: Said): object => ({
    ...ids,
    ...(said.type === "message_received"
      ? { role: "ROLE_USER", messageId: said.messageId }
      : { role: "ROLE_AGENT", messageId: `${ticketId}-${said.number}` }),
    parts: [{ text: said.text }],
  });
  const sent = span.said.filter((it) => it.type === "message_sent");
  const data = {
    offers: all.filter(({ id }) => span.offerIds.has(id)),
    quotes: sent.flatMap(({ quotes }) => quotes ?? []),
    citations: sent.flatMap(({ citations }) => citations ?? []),
    attachments: sent.flatMap(({ attachments }) => attachments ?? []),
  };
  const parts = [
    { text: sent.map(({ text }) => text).join("\n\n") },
    { data, mediaType: "application/json" },
  ];
  const last = sent.at(-1);
  return Task.fromJSON({
    id: span.id,
    contextId: ticketId,
    status: {
      state: `TASK_STATE_${span.state}`,
      timestamp: span.at,
      message: last && { ...messageOf(last), parts },
    },
    artifacts: last && span.state === "COMPLETED" ? [{ artifactId: "answer", parts }] : [],
    history: historyLength > 0 ? span.messages.slice(-historyLength).map(messageOf) : [],
    metadata: { ticketStatus: isLatest ? status : undefined, guestToken },
  });
}
