import type { Wording } from "./chat-words.ts";
import type { Limits } from "./settings.ts";
import type { TicketStatus } from "./ticket.ts";
import type { Dropped, Transfer } from "./transfer.ts";
import type { Answer, OfferView } from "./wire.ts";

export interface Activity {
  agent: string;
  tool?: string;
}

/** The chunks of the AI SDK's UI message stream that the desk writes. */
export type ChatChunk =
  | { type: "start"; messageMetadata: { ticketId: string; guestToken?: string } }
  | { type: "data-progress"; data: Activity; transient: true }
  | { type: "data-transfer"; data: Answer["transfers"][number] }
  | { type: "text-start" | "text-end"; id: string }
  | { type: "text-delta"; id: string; delta: string }
  | { type: "source-document"; sourceId: string; mediaType: "text/plain"; title: string }
  | { type: "data-offer"; id: string; data: OfferView }
  | {
      type: "finish";
      finishReason: "stop";
      messageMetadata: { agent: string; status: TicketStatus };
    }
  | { type: "error"; errorText: string };

/** What the chat page and the widget need before they draw anything. */
export interface ChatConfig {
  shopName?: string;
  color: string;
  languages: string[];
  /** In the first language of the request's `languages` that the desk has, or else in its own first. */
  words: Wording;
  messageChars: number;
  /** Whether the stub is answering, and no language model. */
  stub: boolean;
  /** Who a request with no token is, if not a guest. */
  defaultCustomer?: string;
  /** Whether the `/api/demo` routes exist. */
  demo: boolean;
}

export interface ArticleView {
  title: string;
  sections: { heading?: string; text: string; cited: boolean }[];
}

export interface DemoSetup {
  /** Each is sent as a bearer `token` to be that customer. */
  customers: { id: string; name?: string; token: string; orders: string[] }[];
  agents: { name: string; handsTo: readonly string[] }[];
  limits: Pick<Limits, "hopsPerTurn" | "bounces" | "modelCallsPerTurn" | "tokensPerTicket">;
}

export interface DemoTransfer extends Pick<Transfer, "transferId" | "from" | "to"> {
  by: "model" | "desk";
  payload: Pick<Transfer, "reason" | "decide" | "refs">;
  passed: string[];
  dropped: Dropped;
}

/** The inside of one of the caller's tickets. */
export interface DemoTrace {
  owner: string;
  /** The agent that a person got the ticket from, while a person has it. */
  escalatedFrom?: string;
  transfers: DemoTransfer[];
  /** What counts against each limit. A turn's figures are those of the latest turn. */
  used: DemoSetup["limits"];
}
