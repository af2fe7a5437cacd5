import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express from "express";
import type { Desk } from "../app/desk.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import { Feeds } from "./feeds.ts";
import { logRequests } from "./request-log.ts";
import { type Access, deskRoutes } from "./routes.ts";

const IDLE_CHECK_MS = 50;
const RECEIVE_TIMEOUT_MS = 30_000;

export interface ServeOptions extends Access {
  /** The default is 3000. With 0, the system picks one. */
  port?: number;
  /** The default is 127.0.0.1. */
  host?: string;
}

export interface Server {
  url: string;
  /** Takes no more requests, and waits for those in progress. The desk stays open. */
  close(): Promise<void>;
}

export async function serve(desk: Desk, options: ServeOptions = {}): Promise<Server> {
  const { port = 3000, host = "127.0.0.1" } = options;
  const feeds = new Feeds();
  const app = express().disable("x-powered-by").set("etag", false);
  app.use(logRequests(desk.internals.logger), deskRoutes(desk, options, feeds));

  const server = app.listen(port, host);
  server.requestTimeout = RECEIVE_TIMEOUT_MS;
  await once(server, "listening").catch((error: unknown) => {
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
