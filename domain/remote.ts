import { z } from "zod";
import { TRANSFER_REASONS } from "./transfer.ts";

const text = z.string().trim().min(1);

function address(example: string): z.ZodURL {
  return z.url({ protocol: /^https?$/, error: `must be an address such as ${example}` });
}

/** The desk as an A2A agent. */
export const a2aSchema = z
  .strictObject({
    enabled: z.boolean().default(false),
    /** Where its card sends clients. The default is `/a2a`, at the address where the card was read. */
    url: address("https://shop.example/support/a2a").optional(),
  })
  .prefault({});

export const remoteSchema = z.strictObject({
  card: address("https://repairs.example/.well-known/agent-card.json"),
  headers: z.record(z.string(), z.string()).default({}),
  /** Where its card may send the desk, besides the card's own origin. */
  origins: z.array(address("https://api.repairs.example")).default([]),
  /** The kinds of record that it is sent. An order comes with its `address` only if that is listed. */
  records: z.array(z.enum(["order", "address", "charge", "subscription", "invoice"])).default([]),
  /** The hosts of the links and e-mail addresses that its replies may give. */
  links: z.array(z.hostname("must be a host such as repairs.example").toLowerCase()).default([]),
  timeoutMs: z.int().min(1).max(600_000).default(20_000),
});

/** How to reach an agent that somebody else runs, and how far it is trusted. */
export type Remote = z.infer<typeof remoteSchema>;
export type RemoteInput = z.input<typeof remoteSchema>;

const topicSchema = z.strictObject({
  about: text,
  reason: z.enum(TRANSFER_REASONS).optional(),
  examples: z.array(text).min(1),
});

export const remoteAgentsSchema = z
  .record(
    z.string(),
    remoteSchema.extend({
      topics: z
        .record(z.string(), topicSchema)
        .refine((topics) => Object.keys(topics).length > 0, "must have a topic"),
    }),
  )
  .default({});

export type RemoteAgents = z.infer<typeof remoteAgentsSchema>;

export const relaySchema = z.object({
  /** The transfers that the message has had so far. */
  hops: z.int().min(0),
  /** A mark of each desk that it has been through. */
  via: z.array(z.string().regex(/^[\w-]{1,64}$/)).max(64),
});

/** What one desk tells the next of a message, so that the caps hold across them. */
export type Relay = z.infer<typeof relaySchema>;

/** The remote agent's own ids for a conversation. There is a task only while it awaits an answer. */
export interface Thread {
  contextId?: string;
  taskId?: string;
}

/** All that a remote agent is sent. */
export interface RemoteRequest extends Thread {
  /** The same whenever this turn is taken again. */
  messageId: string;
  words: string[];
  records: object[];
  relay: Relay;
}

export type RemoteAnswer =
  | ({ text: string } & Thread)
  /** It says that the request is not one for it. */
  | { rejected: true }
  /** Completes "The agent …". Code writes it, so it holds no address and none of the server's words. */
  | { failure: string };

/** Asks the remote agent of that name. It rejects only once `signal` has aborted. */
export type AskRemote = (
  agent: Remote & { name: string },
  request: RemoteRequest,
  signal: AbortSignal,
) => Promise<RemoteAnswer>;
