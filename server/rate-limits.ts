import type { Request, RequestHandler } from "express";
import { ipKeyGenerator, rateLimit, type Store } from "express-rate-limit";
import type { Desk } from "../app/desk.ts";
import { MINUTE_MS } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import type { Caller } from "../domain/wire.ts";

type Hits = NonNullable<Desk["store"]["hits"]>;

/** A guest can have a new identity for the asking, so guests are counted by address. */
export function limitKey(request: Request, caller: Caller): string {
  return caller.guest ? `ip ${ipKeyGenerator(request.ip ?? "")}` : `customer ${caller.customerId}`;
}

/** With the store's `hits`, instances share the limit, and `what` must be unique to it. */
export function perMinute(limit: number, what: string, hits?: Hits): RequestHandler {
  return rateLimit({
    windowMs: MINUTE_MS,
    limit,
    store: hits && sharedCounts(hits, what),
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    keyGenerator: (request, response) => limitKey(request, response.locals.identity.caller),
    handler: (_request, _response, next) =>
      next(new DeskError("rate_limited", `The limit is ${limit} ${what} a minute.`)),
  });
}

function sharedCounts(hits: Hits, what: string): Store {
  return {
    async increment(key): Promise<{ totalHits: number; resetTime: Date }> {
      const { count, leftMs } = await hits.add(`${what} ${key}`, MINUTE_MS);
      return { totalHits: count, resetTime: new Date(Date.now() + leftMs) };
    },
    decrement: (key) => hits.takeBack(`${what} ${key}`),
    resetKey: (key) => hits.reset(`${what} ${key}`),
  };
}
