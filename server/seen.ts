import type { Response } from "express";
import type { Outbox } from "../outbox/outbox.ts";

/** What a client that is still there has been given need not be mailed as well. */
export function markSeen(outbox: Outbox, response: Response, ticketId: string, seq?: number): void {
  if (!response.closed) outbox.seen(ticketId, seq);
}
