import type { RequestHandler } from "express";

const PREFLIGHT_HEADERS = {
  "Access-Control-Allow-Methods": "GET, POST",
  // The stock AI SDK client names itself in User-Agent, which some browsers then ask about.
  "Access-Control-Allow-Headers":
    "A2A-Version, Authorization, Content-Type, Last-Event-ID, User-Agent",
  "Access-Control-Max-Age": "600",
};

/** Lets pages of these origins call the routes behind it. Cookies play no part. */
export function allowOrigins(
  listed: readonly string[],
  isStorefront: (origin: string) => Promise<boolean>,
): RequestHandler {
  return async (request, response, next) => {
    const origin = request.get("origin") ?? "";
    const allowed = listed.includes(origin) || (origin !== "" && (await isStorefront(origin)));
    response.vary("Origin");
    if (allowed) response.set("Access-Control-Allow-Origin", origin);
    if (request.method !== "OPTIONS") return next();
    if (allowed) response.set(PREFLIGHT_HEADERS);
    response.status(204).end();
  };
}
