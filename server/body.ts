import express, { type RequestHandler } from "express";
import { FILE_BYTES } from "../domain/attachment.ts";
import { DeskError } from "../domain/errors.ts";

/** The longest that JSON can make one character: a surrogate pair, escaped. */
const BYTES_PER_CHAR = 12;
const OTHER_FIELDS_BYTES = 4_096;

/** A schema collects an error for each entry, so these are checked before any schema is. */
const MAX_ENTRIES = 2_000;
const MAX_DEPTH = 32;

/** Signatures are made over the bytes, whatever type they are said to be. */
export const rawBody: RequestHandler = express.raw({
  type: () => true,
  limit: "2mb",
  inflate: false,
});

export const fileBody: RequestHandler = express.raw({
  type: () => true,
  limit: FILE_BYTES,
  inflate: false,
});

/** Parses a JSON body, and gives a request that has none an empty object. */
export function jsonBody(messageChars: number): RequestHandler[] {
  const limit = messageChars * BYTES_PER_CHAR + OTHER_FIELDS_BYTES;
  const requireJson: RequestHandler = (request, _response, next) => {
    // A form on another site can post any other type without the browser asking first.
    if (request.is("json") === false && request.get("content-length") !== "0") {
      throw new DeskError("unsupported_media_type", "Set Content-Type: application/json.");
    }
    request.body ??= {};
    requireBounded(request.body, 1);
    next();
  };
  return [express.json({ limit, strict: false, inflate: false }), requireJson];
}

function requireBounded(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) {
    throw new DeskError("invalid_request", `The body is nested more than ${MAX_DEPTH} deep.`);
  }
  const entries = Array.isArray(value) ? value : Object.values(value);
  if (entries.length > MAX_ENTRIES) {
    const problem = `A list or object in the body has more than ${MAX_ENTRIES} entries.`;
    throw new DeskError("invalid_request", problem);
  }
  for (const entry of entries) requireBounded(entry, depth + 1);
}
