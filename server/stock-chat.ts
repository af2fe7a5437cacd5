import { createHash } from "node:crypto";
import { z } from "zod";
import type { Desk } from "../app/desk.ts";
import type { IncomingFile } from "../domain/attachment.ts";
import { DeskError } from "../domain/errors.ts";
import { idSchema } from "../domain/ids.ts";
import { parseRequest } from "../domain/request.ts";
import { type Caller, type ChatRequest, chatRequestSchema } from "../domain/wire.ts";
import { guestOf, type Identity, type Keys } from "./auth.ts";

// The AI SDK's client posts its whole conversation. Anyone can write that history, so the only
// words taken from it are the last user message's. It also returns the metadata that the desk put
// on its replies, and that is what keeps a chat on one ticket. The chat's own id proves nothing:
// an app may give every visitor the same one.

const bodySchema = z.object({
  id: idSchema.optional(),
  ticketId: chatRequestSchema.shape.ticketId,
  messages: z
    .array(z.unknown())
    .transform((all) => all.map((it): Record<string, unknown> => Object(it))),
});

const userMessageSchema = z.object({
  id: idSchema,
  parts: z.array(
    z.object({
      type: z.string(),
      text: z.string().optional(),
      url: z.string().optional(),
      filename: z.string().optional(),
    }),
  ),
});

const echoSchema = z.object({ ticketId: idSchema, guestToken: z.string().optional() });

export function isStockBody(body: unknown): boolean {
  return typeof body === "object" && body !== null && "messages" in body;
}

/** Turns the stock client's body into the desk's own, and says who sent it. */
export async function readStockBody(
  { tickets }: Pick<Desk["store"], "tickets">,
  keys: Keys,
  identity: Identity,
  body: unknown,
): Promise<{ caller: Caller; request: ChatRequest }> {
  const { id: chatId, ticketId, messages } = parseRequest(bodySchema, body);
  const fromUser = messages.filter(({ role }) => role === "user");
  if (fromUser.length === 0) {
    throw new DeskError("invalid_request", "messages: must hold a message whose role is user");
  }
  const { id, parts } = parseRequest(userMessageSchema, fromUser.at(-1));
  const files = parts.filter(({ type }) => type === "file").map(fileOf);
  const message = parts
    .flatMap(({ type, text }) => (type === "text" ? (text ?? []) : []))
    .join("\n");

  const reply = messages.findLast(({ role, metadata }) => role === "assistant" && metadata);
  const echo = echoSchema.safeParse(reply?.metadata).data;
  const returning = identity.isNew && echo?.guestToken && (await guestOf(echo.guestToken, keys));
  const caller = returning || identity.caller;

  // With no reply to go by, as when the first stream broke, the first message names the ticket.
  const earlier =
    echo?.ticketId ??
    (await tickets.turn(caller.customerId, scopedId(chatId, fromUser[0]?.id)))?.ticketId;
  // Someone who signs in or out in the middle of a chat starts a ticket of their own.
  const ticket = earlier ? await tickets.get(earlier) : undefined;
  const own = ticket?.customerId === caller.customerId ? ticket.id : undefined;
  return {
    caller,
    request: { message, files, messageId: scopedId(chatId, id), ticketId: ticketId ?? own },
  };
}

/** The desk fetches no address that a customer gives it. */
function fileOf({ url = "", filename }: { url?: string; filename?: string }): IncomingFile {
  const [start] = /^data:[^,]{0,200};base64,/.exec(url) ?? [];
  if (start) return { name: filename, content: Buffer.from(url.slice(start.length), "base64") };
  throw new DeskError("invalid_request", "parts: a file's url must be a data: URL in base64");
}

/** An app may number the messages of each chat from 1. */
function scopedId(chatId: string | undefined, messageId: unknown): string {
  return `ui_${createHash("sha256")
    .update(JSON.stringify([chatId, messageId]))
    .digest("base64url")}`;
}
