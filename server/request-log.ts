import type { Request, RequestHandler } from "express";
import type { Logger } from "pino";

/** Logs the route's pattern and not the address, which a caller could fill with anything. */
export function logRequests(logger: Logger): RequestHandler {
  return (request, response, next) => {
    const startedAt = performance.now();
    response.once("close", () => {
      const ms = Math.round(performance.now() - startedAt);
      const route = routeOf(request);
      // A client that left before the answer was given no status.
      const status = response.headersSent ? response.statusCode : undefined;
      const level = route === "/healthz" ? "debug" : "info";
      logger[level]({ method: request.method, route, status, ms }, "request");
    });
    next();
  };
}

/** Express forgets where a router is mounted once an error has left it. */
function routeOf({ route, originalUrl }: Request): string | undefined {
  const mount = /^\/api(\/operator)?(?=\/)/i.exec(originalUrl)?.[0] ?? "";
  return route && `${mount.toLowerCase()}${route.path}`;
}
