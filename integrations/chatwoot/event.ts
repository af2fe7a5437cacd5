import { createHmac } from "node:crypto";
import { z } from "zod";
import { DeskError } from "../../domain/errors.ts";
import { idSchema } from "../../domain/ids.ts";
import { parseEventJson } from "../../domain/json.ts";
import { parseRequest } from "../../domain/request.ts";
import { isSameSecret } from "../../domain/same-secret.ts";
import type { WebhookRequest } from "../integration.ts";
import type { Linked } from "./files.ts";

const FRESH_SECONDS = 300;

/** The content attribute in which each of the desk's messages carries the id of its delivery. */
export const DELIVERY_MARK = "handoff_desk_delivery";

/** The conversation's attribute for the shop's token. A contact's attributes would go with a merge. */
export const TOKEN_ATTRIBUTE = "handoff_desk_token";

const STATUS_EVENTS = [
  "conversation_opened",
  "conversation_resolved",
  "conversation_status_changed",
];

/** A field that the desk can do without must not cost it a message. */
function lenient<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined);
}

const id = z.int().min(0);

const senderSchema = z.object({
  id: lenient(id),
  type: lenient(z.string()),
  name: lenient(idSchema),
  identifier: lenient(idSchema),
});

const conversationSchema = z.object({
  id,
  status: z.string().regex(/^\w{1,32}$/),
  updated_at: lenient(z.number().min(0).max(1e11)),
  meta: lenient(z.object({ sender: lenient(senderSchema), hmac_verified: lenient(z.boolean()) })),
  contact_inbox: lenient(z.object({ id })),
  custom_attributes: lenient(z.object({ [TOKEN_ATTRIBUTE]: lenient(z.string().trim()) })),
});

const attachmentSchema = z.object({
  file_type: lenient(z.string().regex(/^\w{1,32}$/)),
  data_url: lenient(z.string()),
  file_size: lenient(z.number()),
});

const messageSchema = z.object({
  id,
  content: lenient(z.string()),
  message_type: z.string(),
  private: z.boolean().nullish(),
  status: lenient(z.string()),
  attachments: lenient(z.array(attachmentSchema)),
  sender: lenient(senderSchema),
  content_attributes: lenient(
    z.object({
      [DELIVERY_MARK]: lenient(idSchema),
      automation_rule_id: z.unknown().optional(),
      external_echo: z.unknown().optional(),
      external_error: z.unknown().optional(),
      email: lenient(z.object({ subject: lenient(z.string()), auto_reply: lenient(z.boolean()) })),
    }),
  ),
  additional_attributes: lenient(z.object({ campaign_id: z.unknown().optional() })),
  account: z.object({ id }),
  conversation: conversationSchema,
});

/** An event about a conversation is the conversation itself. Not every version names its account. */
const statusSchema = conversationSchema.extend({
  account: lenient(z.object({ id })),
  messages: lenient(z.array(z.object({ account_id: id }))),
});

export interface Conversation {
  /** Its path under `/api/v1/`. */
  path: string;
  status: string;
  /** When it last changed, in milliseconds by Chatwoot's clock. */
  at?: number;
  /** The browser or address that it came from, which can have many conversations. */
  session?: string;
  /** Not yet verified. */
  token?: string;
  /** The contact's, if the session has passed Chatwoot's identity validation. */
  identifier?: string;
  /** Who the contact is while they are not signed in. */
  guestId: string;
}

export interface Written {
  id: number;
  text: string;
  subject?: string;
  attachments: Linked[];
}

export type ChatwootEvent = { conversation: Conversation } & (
  | ({ type: "customer_wrote" } & Written)
  | { type: "auto_reply" }
  | { type: "staff_replied"; id: number; text: string; name: string }
  | { type: "echo"; deliveryId: string }
  | { type: "undelivered"; deliveryId: string }
  | { type: "status_changed" }
);

export function requireSignature(
  { rawBody, header }: WebhookRequest,
  secret: string,
  now: Date,
): void {
  const signature = header("x-chatwoot-signature") ?? "";
  const timestamp = header("x-chatwoot-timestamp") ?? "";
  const digest = createHmac("sha256", secret).update(`${timestamp}.`).update(rawBody).digest("hex");
  const fresh = Math.abs(now.getTime() / 1000 - Number(timestamp)) <= FRESH_SECONDS;
  if (fresh && isSameSecret(signature, `sha256=${digest}`)) return;
  throw new DeskError(
    "unauthorized",
    "X-Chatwoot-Signature or X-Chatwoot-Timestamp is missing, wrong or too old.",
  );
}

/** Undefined for an event that is nothing to the desk. */
export function readEvent(rawBody: Buffer): ChatwootEvent | undefined {
  const payload = parseEventJson(rawBody.toString());
  const { event } = Object(payload) as { event?: string };
  if (event === "message_created") return readMessage(parseRequest(messageSchema, payload));
  if (event === "message_updated") {
    const message = messageSchema.safeParse(payload).data;
    const read = message && readMessage(message);
    return read?.type === "undelivered" ? read : undefined;
  }
  if (!STATUS_EVENTS.includes(String(event))) return undefined;
  const { account, messages, ...fields } = parseRequest(statusSchema, payload);
  const accountId = account?.id ?? messages?.[0]?.account_id;
  if (accountId === undefined) return undefined;
  return { type: "status_changed", conversation: conversationOf(accountId, fields) };
}

function readMessage(message: z.infer<typeof messageSchema>): ChatwootEvent | undefined {
  const { id, content: text = "", message_type, sender, content_attributes: marks } = message;
  const writer = message_type === "incoming" ? sender : undefined;
  const conversation = conversationOf(message.account.id, message.conversation, writer);
  const deliveryId = message_type === "outgoing" ? marks?.[DELIVERY_MARK] : undefined;
  const failed = marks?.external_error || message.status === "failed";
  if (deliveryId) return { type: failed ? "undelivered" : "echo", conversation, deliveryId };
  if (message.private) return undefined;
  if (message_type === "incoming") {
    if (marks?.email?.auto_reply) return { type: "auto_reply", conversation };
    const { attachments = [] } = message;
    const subject = marks?.email?.subject;
    return { type: "customer_wrote", conversation, id, text, subject, attachments };
  }

  // As Chatwoot itself tells a person's reply. An external echo was written in the channel's own app.
  const automatic = marks?.automation_rule_id || message.additional_attributes?.campaign_id;
  const byPerson = (sender?.type === "user" || marks?.external_echo) && !automatic;
  if (message_type !== "outgoing" || !byPerson) return undefined;
  return { type: "staff_replied", conversation, id, text, name: sender?.name ?? "Support" };
}

function conversationOf(
  account: number,
  {
    id,
    status,
    updated_at,
    meta,
    contact_inbox,
    custom_attributes,
  }: z.infer<typeof conversationSchema>,
  contact = meta?.sender,
): Conversation {
  return {
    path: `accounts/${account}/conversations/${id}`,
    status,
    at: updated_at && Math.round(updated_at * 1000),
    session: contact_inbox && `${account}/${contact_inbox.id}`,
    token: custom_attributes?.[TOKEN_ATTRIBUTE],
    identifier: meta?.hmac_verified ? contact?.identifier : undefined,
    guestId: `guest_chatwoot_${account}_${contact?.id ?? `c${id}`}`,
  };
}
