import type { ErrorRequestHandler, Request, RequestHandler } from "express";
import type { Logger } from "pino";
import { DeskError, type ErrorCode } from "../domain/errors.ts";

const STATUS: Record<ErrorCode, number> = {
  invalid_json: 400,
  invalid_request: 400,
  empty_message: 400,
  invalid_token: 401,
  token_expired: 401,
  unauthorized: 401,
  forbidden: 403,
  over_limit: 403,
  account_conflict: 409,
  provider_unavailable: 503,
  not_found: 404,
  ticket_not_found: 404,
  offer_not_found: 404,
  refund_not_found: 404,
  offer_closed: 409,
  already_decided: 409,
  not_refundable: 409,
  risk_not_accepted: 409,
  unfinished_money: 409,
  turn_in_progress: 409,
  changed: 409,
  card_number: 409,
  not_possible: 409,
  not_finished: 409,
  too_many_hops: 409,
  message_too_long: 413,
  body_too_large: 413,
  too_many_files: 413,
  attachment_not_found: 404,
  unsupported_media_type: 415,
  rate_limited: 429,
  invalid_setup: 500,
  internal_error: 500,
  shop_unavailable: 503,
  store_unavailable: 503,
  overloaded: 503,
  shutting_down: 503,
};

export const noSuchRoute: RequestHandler = (request: Request) => {
  throw new DeskError("not_found", `There is no such ${request.method} route.`);
};

/** Every error leaves as `{error: {code, message}}`, and an unexpected one says nothing of itself. */
export function sendErrors(logger: Logger): ErrorRequestHandler {
  return (thrown: unknown, _request, response, _next) => {
    const { code, message } = thrown instanceof DeskError ? thrown : explain(thrown);
    if (code === "internal_error") logger.error({ err: thrown }, "a request failed");
    if (response.headersSent) return void response.end();
    if (code === "overloaded") response.set("Retry-After", "1");
    if (STATUS[code] === 401) response.set("WWW-Authenticate", "Bearer");
    // A static file may have set its own type and lifetime before it failed.
    response.type("json").set("Cache-Control", "no-store");
    response.status(STATUS[code]).json({ error: { code, message } });
  };
}

/** Express and its body parser throw errors of their own, whose messages may quote the body. */
function explain(thrown: unknown): DeskError {
  const { type, status, limit } = Object(thrown) as {
    type?: string;
    status?: number;
    limit?: number;
  };
  if (type === "entity.parse.failed")
    return new DeskError("invalid_json", "The body is not valid JSON.");
  if (status === 413)
    return new DeskError("body_too_large", `The body is larger than ${limit} bytes.`);
  if (status === 415) {
    return new DeskError("unsupported_media_type", "Send the body as JSON in UTF-8, uncompressed.");
  }
  if (status !== undefined && status >= 400 && status < 500) {
    return new DeskError("invalid_request", "The request's address or body is malformed.");
  }
  return new DeskError(
    "internal_error",
    "Something went wrong on our side. It is safe to try again.",
  );
}
