import type { RequestHandler } from "express";
import type { Logger } from "pino";

/** Logs the route's pattern and not the address, which a caller could fill with anything. */
export function logRequests(logger: Logger): RequestHandler {
  return (request, response, next) => {
    const startedAt = performance.now();
    response.once("close", () => {
      const ms = Math.round(performance.now() - startedAt);
      const route: string | undefined = request.route?.path;
      // A client that left before the answer was given no status.
      const status = response.headersSent ? response.statusCode : undefined;
      const level = route === "/healthz" ? "debug" : "info";
      logger[level]({ method: request.method, route, status, ms }, "request");
    });
    next();
  };
}
