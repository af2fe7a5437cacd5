import type { ModelRequest } from "@openai/agents";
import type { TicketEvent } from "../../domain/events.ts";
import type { Settings } from "../../domain/settings.ts";
import type { Answer } from "../../domain/wire.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import type { ShopEntry } from "../../store/shop-book.ts";

// The checker takes from the desk only its types, and each action's list of effects. Whatever it knows
// of the rules it says again in its own way, so that a mistake in a guard cannot hide itself here.

export const GUARANTEES = [
  "answered",
  "one-owner",
  "bounded",
  "money",
  "truthful",
  "lossless",
  "private",
  "durable",
] as const;

export type Guarantee = (typeof GUARANTEES)[number];

export interface Violation {
  guarantee: Guarantee;
  detail: string;
}

export interface TicketRecord {
  id: string;
  customerId: string;
  events: TicketEvent[];
}

export interface SentRequest {
  ticketId: string;
  agent: string;
  at: string;
  request: ModelRequest;
  /** The calls that the model made in answer. The log lacks those of a process that died. */
  called?: { name?: string; arguments?: string }[];
}

/** One thing that a customer did, and what they saw come of it. */
export interface Exchange {
  customerId: string;
  action:
    | { kind: "message"; text: string; messageId: string }
    | { kind: "accept" | "decline"; offerId: string };
  result:
    | { kind: "answer"; answer: Answer }
    /** Turned down with a reason, as by a 4xx. */
    | { kind: "refusal"; code: string }
    | { kind: "error"; message: string }
    | { kind: "silence" }
    /** The process died, or the client left, before an answer came. */
    | { kind: "cut" };
}

/** An entry in the shop's book, or one of its own actions being performed. */
export type ShopEffect = Omit<ShopEntry, "kind"> & { kind: string };

/** All that the checker may read. */
export interface Evidence {
  tickets: TicketRecord[];
  requests: SentRequest[];
  exchanges: Exchange[];
  /** The shop's own records as they began, what it did for the desk, and what it did for others. */
  shop: { records: ShopData; entries: ShopEffect[]; elsewhere: ShopEntry[]; asOf?: string };
  settings: Settings;
}

/** Says what is wrong, a sentence at a time. */
export type Check = (evidence: Evidence) => Iterable<string>;
