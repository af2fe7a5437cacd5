import type { Request, RequestHandler, Response } from "express";
import { ipKeyGenerator, rateLimit } from "express-rate-limit";
import { MINUTE_MS } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import type { Caller } from "../domain/wire.ts";

/** A guest can have a new identity for the asking, so guests are counted by address. */
export function limitKey(request: Request, caller: Caller): string {
  return caller.guest ? `ip ${ipKeyGenerator(request.ip ?? "")}` : `customer ${caller.customerId}`;
}

export function perMinute(
  limit: number,
  what: string,
  callerOf: (response: Response) => Caller,
): RequestHandler {
  return rateLimit({
    windowMs: MINUTE_MS,
    limit,
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    keyGenerator: (request, response) => limitKey(request, callerOf(response)),
    handler: (_request, _response, next) =>
      next(new DeskError("rate_limited", `The limit is ${limit} ${what} a minute.`)),
  });
}
