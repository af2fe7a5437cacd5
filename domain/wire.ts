import { z } from "zod";
import { type FileType, type IncomingFile, REFUSALS, type RefusalCause } from "./attachment.ts";
import { isTimeZone } from "./clock.ts";
import { agent, amount, status, time } from "./fields.ts";
import { idSchema } from "./ids.ts";
import { OFFER_STATUSES, type OfferStatus } from "./offer.ts";
import { ratingSchema } from "./rating.ts";
import type { Reference } from "./reference.ts";
import type { Relay } from "./remote.ts";
import { METHOD_KINDS } from "./shop.ts";
import { TRANSFER_REASONS } from "./transfer.ts";

// What a customer sends and sees. Fields and codes may be added, so a client must ignore those that
// it does not know. A schema with an `id` is named in the OpenAPI document.

/** Clients send null for "none" as often as they leave a field out. */
const optionalId = idSchema.nullish().transform((id) => id ?? undefined);

/** What a browser says of its user must never cost them their message. */
function hint(
  schema: z.ZodString,
): z.ZodOptional<z.ZodType<string | undefined, string | undefined>> {
  return schema.optional().catch(undefined).optional();
}

export const chatRequestSchema = z.object({
  message: z.string(),
  ticketId: optionalId,
  messageId: optionalId,
  attachments: z
    .array(idSchema)
    .nullish()
    .describe("The ids of uploads. `message` may then be empty."),
  language: hint(z.string().max(35)).describe("Such as de-AT. A new ticket begins in it."),
  timeZone: hint(z.string().max(64).refine(isTimeZone)).describe("Such as Europe/Vienna."),
});

const citation = z.object({
  ref: z.string() as z.ZodType<Reference>,
  title: z.string(),
  heading: z.string(),
  url: z.string().optional().describe("The article's page on the shop's site."),
});
const transfer = z.object({ from: z.string(), to: z.string(), reason: z.enum(TRANSFER_REASONS) });

export const offerSchema = z
  .object({
    id: z.string(),
    kind: z.string().describe("The action, such as `refund` or `exchange`."),
    title: z.string().describe("In English."),
    subject: z.string().describe("The record that it is about, such as `order:ORD-3300`."),
    text: z.string().optional().describe("What it does, if its lines and amount do not say."),
    order: z.string().optional().describe("What the customer calls the order that it is about."),
    status: z.enum(OFFER_STATUSES),
    amount,
    currency: z.string(),
    lines: z.array(z.object({ name: z.string(), quantity: z.int(), amount })),
    shipping: amount,
    fee: amount,
    bonus: amount.optional().describe("Store credit that is given on top of `amount`."),
    due: amount.optional().describe("What the customer pays. `amount` is what they get back."),
    method: z
      .object({
        kind: z.enum([...METHOD_KINDS, "original"]),
        id: z.string().optional(),
        label: z.string().optional(),
      })
      .optional()
      .describe("Where the money goes or comes from."),
    needsApproval: z.boolean(),
    expiresAt: time,
  })
  .meta({ id: "Offer" });

/** What an action would come to. Nobody can accept it. */
const quote = offerSchema
  .omit({ id: true, order: true, status: true, needsApproval: true, expiresAt: true })
  .meta({ id: "Quote" });

/** How a turn ended. */
export const answerSchema = z.object({
  ticketId: z.string(),
  reply: z.string(),
  agent,
  status,
  transfers: z.array(transfer),
  citations: z.array(citation),
  offers: z.array(offerSchema).describe("The offers that this reply makes. One yes accepts all."),
  offer: offerSchema.optional().describe("The first of them."),
  quotes: z.array(quote).optional(),
});

export const attachmentSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    type: (z.string() as z.ZodType<FileType>).describe("Its media type, as its content shows."),
    bytes: z.int(),
  })
  .meta({ id: "Attachment" });

const refusedFileSchema = z.object({
  name: z.string(),
  cause: z.enum(Object.keys(REFUSALS) as [RefusalCause]),
});

export const messageSchema = z
  .object({
    number: z.int(),
    at: time,
    role: z.enum(["customer", "agent", "system", "operator"]),
    author: z.string().optional(),
    text: z.string(),
    attachments: z.array(attachmentSchema).optional(),
    refusedFiles: z.array(refusedFileSchema).optional().describe("Sent with it, and not kept."),
    citations: z.array(citation).optional(),
    links: z.array(z.string()).optional().describe("The addresses in `text` that are the shop's."),
    quotes: z.array(quote).optional(),
    offerIds: z.array(z.string()).optional().describe("The offers that it makes."),
    offerId: z.string().optional().describe("The first of them."),
  })
  .meta({ id: "Message" });

export const customerTicketSchema = z
  .object({
    id: z.string(),
    status,
    agent,
    messages: z.array(messageSchema),
    offers: z.array(offerSchema),
    canRate: z
      .boolean()
      .describe("A rating would be taken now. The moment to ask is when `status` is `resolved`."),
    rating: ratingSchema.optional().describe("The customer's latest."),
    lastEventId: z.int().describe("Where the ticket's feed takes over from this view."),
  })
  .meta({ id: "CustomerTicket" });

export const listedTicketSchema = z
  .object({
    id: z.string(),
    subject: z.string().describe("How its first message begins."),
    status,
    agent,
    updatedAt: time.describe("When its last message was written."),
    unread: z.boolean().describe("Its last message is a reply that has not been marked as read."),
  })
  .meta({ id: "ListedTicket" });

export type ListedTicket = z.infer<typeof listedTicketSchema>;
export type ChatRequest = z.input<typeof chatRequestSchema> & {
  /** For a channel or a program, which has the files at hand. One that is refused is noted. */
  files?: IncomingFile[];
  /** For a message that another desk has handed on. */
  relay?: Relay;
};
export type OfferView = z.infer<typeof offerSchema>;
export type QuoteView = z.infer<typeof quote>;
export type Answer = z.infer<typeof answerSchema>;
export type MessageView = z.infer<typeof messageSchema>;
export type CustomerTicket = z.infer<typeof customerTicketSchema>;
type TransferView = z.infer<typeof transfer>;

/** Who is writing, as the server has verified it. */
export interface Caller {
  customerId: string;
  /** A guest's id is the desk's own, and is never shown to the shop. */
  guest?: boolean;
}

/** What a customer may hear while their turn runs. The text follows only once it is committed. */
export type Progress =
  | { type: "received"; ticketId: string }
  | ({ type: "transfer" } & TransferView)
  | { type: "working"; agent: string; tool?: string };

/** What a customer may see of the log. `id` is the event's `seq`. */
export type FeedEvent = { id: number } & (
  | { type: "message"; message: MessageView }
  | ({ type: "transfer" } & TransferView)
  | { type: "offer"; offer: OfferView }
  | { type: "offer_status"; offerId: string; status: OfferStatus }
  | { type: "owner"; agent: string }
  | { type: "resolved" }
);
