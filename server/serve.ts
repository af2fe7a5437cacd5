import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type RequestHandler } from "express";
import type { Desk } from "../app/desk.ts";
import { DeskError, messageOf, SetupError } from "../domain/errors.ts";
import { sendErrors } from "./errors.ts";
import { Feeds } from "./feeds.ts";
import { logRequests } from "./request-log.ts";
import { type Access, deskRoutes } from "./router.ts";

const IDLE_CHECK_MS = 50;
const RECEIVE_TIMEOUT_MS = 30_000;

export interface ServeOptions extends Access {
  /** The default is 3000. With 0, the system picks one. */
  port?: number;
  /** The default is 127.0.0.1. */
  host?: string;
  /**
   * How many proxies of yours add to `X-Forwarded-For`. The default is 0, and behind a proxy all
   * guests then share one rate limit.
   */
  proxies?: number;
}

export interface Server {
  url: string;
  /** Takes no more requests, and waits for those in progress. The desk stays open. */
  close(): Promise<void>;
}

export async function serve(desk: Desk, options: ServeOptions = {}): Promise<Server> {
  const { port = 3000, host = "127.0.0.1", proxies = 0 } = options;
  const { logger } = desk;
  const feeds = new Feeds();
  const app = express().disable("x-powered-by").set("etag", false).set("trust proxy", proxies);
  const server = createServer({ requestTimeout: RECEIVE_TIMEOUT_MS }, app);
  // A closed server still reads from the connections that it has, and a busy one would never end.
  const refuseOnceClosed: RequestHandler = (_request, response, next) => {
    if (server.listening) return next();
    response.set({ Connection: "close", "Retry-After": "1" });
    throw new DeskError("shutting_down", "The desk is shutting down. Send this again shortly.");
  };
  app.use(logRequests(logger), refuseOnceClosed, deskRoutes(desk, options, feeds));
  app.use(sendErrors(logger));

  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    const problem = `Cannot listen on ${host}:${port} (${messageOf(error)}).`;
    throw new SetupError(`${problem} Set PORT or HOST to a free address.`, { cause: error });
  });
  const { port: bound } = server.address() as AddressInfo;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${bound}`,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      // A connection that is busy now goes idle later, and would otherwise be kept alive.
      const idleCheck = setInterval(() => {
        feeds.endAll();
        server.closeIdleConnections();
      }, IDLE_CHECK_MS);
      // A client that never finishes its request must not hold up the exit.
      const lastCall = setTimeout(
        () => server.closeAllConnections(),
        desk.settings.limits.turnTimeoutMs,
      );
      await closed;
      clearInterval(idleCheck);
      clearTimeout(lastCall);
    },
  };
}
