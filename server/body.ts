import express, { type RequestHandler } from "express";
import { DeskError } from "../domain/errors.ts";

/** The longest that JSON can make one character: a surrogate pair, escaped. */
const BYTES_PER_CHAR = 12;
const OTHER_FIELDS_BYTES = 4_096;

/** Parses a JSON body, and gives a request that has none an empty object. */
export function jsonBody(messageChars: number): RequestHandler[] {
  const limit = messageChars * BYTES_PER_CHAR + OTHER_FIELDS_BYTES;
  const requireJson: RequestHandler = (request, _response, next) => {
    // A form on another site can post any other type without the browser asking first.
    if (request.is("json") === false && request.get("content-length") !== "0") {
      throw new DeskError("unsupported_media_type", "Set Content-Type: application/json.");
    }
    request.body ??= {};
    next();
  };
  return [express.json({ limit, strict: false, inflate: false }), requireJson];
}
