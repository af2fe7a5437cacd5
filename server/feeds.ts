import type { Request, Response } from "express";
import { DeskError } from "../domain/errors.ts";

const FEEDS_PER_CALLER = 20;
/** All operators count as one caller. */
const OPERATOR_FEEDS = 500;
const HEARTBEAT_MS = 25_000;

export const OPERATORS = "operators";

export type Send = (event: { id: number; type: string }) => void;

/** Starts to follow something from just after event `after`, and returns the way to stop. */
export type Follow = (after: number, send: Send) => Promise<() => void>;

/** The open server-sent event streams. */
export class Feeds {
  readonly #open = new Map<string, Set<Response>>();

  async serve(key: string, request: Request, response: Response, follow: Follow): Promise<void> {
    // A client that left while its token was checked will never be heard closing.
    if (response.closed) return;
    const mine = this.#open.get(key) ?? new Set();
    const limit = key === OPERATORS ? OPERATOR_FEEDS : FEEDS_PER_CALLER;
    if (mine.size >= limit) {
      throw new DeskError("rate_limited", `The limit is ${limit} open feeds.`);
    }
    const after = lastEventId(request);
    this.#open.set(key, mine.add(response));
    const closed = new Promise((resolve) => response.once("close", resolve)).then(() => {
      mine.delete(response);
      if (mine.size === 0) this.#open.delete(key);
    });

    // The headers wait for the first write, so that `follow` can still refuse with an error.
    const write = (text: string): void => {
      if (!response.headersSent) {
        response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
      }
      if (!response.writableEnded) response.write(text);
    };
    const stop = await follow(after, (event) =>
      write(`id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`),
    );
    write(": live\n\n");
    if (request.method === "HEAD") response.end();
    const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
    await closed;
    clearInterval(heartbeat);
    stop();
  }

  /** Clients connect again by themselves, and resume where they were. */
  endAll(): void {
    for (const responses of this.#open.values()) {
      for (const response of responses) if (response.headersSent) response.end();
    }
  }
}

function lastEventId(request: Request): number {
  const given = request.get("last-event-id") || request.query.after || "0";
  if (typeof given === "string" && /^\d{1,9}$/.test(given)) return Number(given);
  throw new DeskError(
    "invalid_request",
    "Last-Event-ID: must be the id of an event from this feed",
  );
}
