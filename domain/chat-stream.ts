import type { TicketStatus } from "./ticket-status.ts";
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
  | { type: "source-url"; sourceId: string; url: string; title: string }
  | { type: "data-offer"; id: string; data: OfferView }
  | {
      type: "finish";
      finishReason: "stop";
      messageMetadata: { agent: string; status: TicketStatus };
    }
  | { type: "error"; errorText: string };
