import { z } from "zod";
import type { Wording } from "./chat-words.ts";
import { withMore } from "./fields.ts";
import { type Dropped, transferPayloadSchema } from "./transfer.ts";

// What the chat page, the widget and the demo read besides the conversation.

const texts = z.array(z.string());

export const chatConfigSchema = z.object({
  shopName: z.string().optional(),
  color: z.string(),
  languages: texts,
  words: withMore<Wording>(
    { locale: z.string() },
    "The page's labels, in the first of `languages` that the desk has, or else in its own first.",
  ),
  messageChars: z.int(),
  commentChars: z.int().describe("Of a rating."),
  links: texts.describe("The addresses in the shop's return instructions, which can be clicked."),
  stub: z.boolean().describe("Whether the stub is answering, and no language model."),
  defaultCustomer: z.string().optional().describe("Who a request with no token is."),
  demo: z.boolean().describe("Whether the `/api/demo` routes exist."),
});

export const articleSchema = z.object({
  title: z.string(),
  sections: z.array(
    z.object({ heading: z.string().optional(), text: z.string(), cited: z.boolean() }),
  ),
});

const limits = z.record(
  z.enum(["hopsPerTurn", "bounces", "modelCallsPerTurn", "tokensPerTicket"]),
  z.int(),
);

export const demoSetupSchema = z.object({
  customers: z
    .array(
      z.object({ id: z.string(), name: z.string().optional(), token: z.string(), orders: texts }),
    )
    .describe("Send a `token` as the bearer token to be that customer."),
  agents: z.array(z.object({ name: z.string(), handsTo: texts.readonly() })),
  limits,
});

const demoTransfer = z.object({
  transferId: z.string(),
  from: z.string(),
  to: z.string(),
  by: z.enum(["model", "desk"]),
  payload: transferPayloadSchema.extend({ decide: z.string(), refs: texts }),
  passed: texts,
  dropped: withMore<Dropped>({ refs: texts, toolCalls: texts }, "What the receiver did not get."),
});

export const demoTraceSchema = z.object({
  owner: z.string(),
  escalatedFrom: z.string().optional().describe("The agent that a person got the ticket from."),
  transfers: z.array(demoTransfer),
  used: limits.describe("What counts against each limit. A turn's figures are the latest turn's."),
});

export type ChatConfig = z.infer<typeof chatConfigSchema>;
export type ArticleView = z.infer<typeof articleSchema>;
export type DemoSetup = z.infer<typeof demoSetupSchema>;
export type DemoTransfer = z.infer<typeof demoTransfer>;
export type DemoTrace = z.infer<typeof demoTraceSchema>;
