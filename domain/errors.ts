export type ErrorCode =
  | "invalid_setup"
  | "invalid_json"
  | "invalid_request"
  | "empty_message"
  | "message_too_long"
  | "body_too_large"
  | "too_many_files"
  | "attachment_not_found"
  | "unsupported_media_type"
  | "invalid_token"
  | "token_expired"
  | "unauthorized"
  | "forbidden"
  | "over_limit"
  | "account_conflict"
  | "provider_unavailable"
  | "not_found"
  | "ticket_not_found"
  | "offer_not_found"
  | "refund_not_found"
  | "offer_closed"
  | "already_decided"
  | "not_refundable"
  | "risk_not_accepted"
  | "unfinished_money"
  | "turn_in_progress"
  | "changed"
  | "card_number"
  | "not_possible"
  | "not_finished"
  | "too_many_hops"
  | "rate_limited"
  | "shop_unavailable"
  | "store_unavailable"
  | "overloaded"
  | "shutting_down"
  | "internal_error";

/** Every error that the desk means to throw. Its message is safe to show to whoever caused it. */
export class DeskError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
    this.code = code;
  }
}

/** A file, variable or roster that stops the start. The message names it, the field and the fix. */
export class SetupError extends DeskError {
  constructor(message: string, options?: ErrorOptions) {
    super("invalid_setup", message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
