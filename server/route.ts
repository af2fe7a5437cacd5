import type { Request, Response } from "express";
import type { z } from "zod";
import type { Role } from "../domain/roles.ts";
import type { Operator } from "../domain/staff.ts";
import type { Identity } from "./auth.ts";

/** A response that is not one JSON value. The handler writes it itself. */
type MediaType = `text/${string}` | "application/octet-stream";

/** One request, as a handler gets it. */
export interface Call<Input = unknown> {
  /** A GET's query or a POST's body, parsed with `takes`. */
  input: Input;
  /** An id from the path. One that the desk could not have made matches nothing. */
  id(name?: string): string;
  /** Who is calling. Only a `customer` route has it. */
  identity: Identity;
  /**
   * Who is signed in. Only an `operator` route has it. A body's `operator` field is given their name.
   * Whatever moves money passes their `limit` to `requireWithinLimit`.
   */
  operator: Operator;
  request: Request;
  response: Response;
}

/**
 * Anyone may call an `open` route, and a `storefront` one also from the widget's origins. A
 * `customer` route is for those origins too, and knows and limits its caller, who may be a guest.
 * An `operator` route names the lowest role that may call it.
 */
type Callers =
  { access: "open" | "storefront" | "customer"; role?: never } | { access: "operator"; role: Role };

/** All that there is to say about one route. The router and the OpenAPI document are made from it. */
export type Route<
  Input = unknown,
  Gives extends z.ZodType | MediaType = z.ZodType | MediaType,
> = Callers & Endpoint<Input, Gives>;

interface Endpoint<Input, Gives extends z.ZodType | MediaType> {
  /** The method and the path, such as `GET /api/tickets/:id`. */
  at: `${"GET" | "POST"} /${string}`;
  summary: string;
  /** It counts against the customer's limit on messages, and not the looser one on other requests. */
  isMessage?: true | ((body: unknown) => boolean);
  takes?: z.ZodType<Input>;
  /**
   * The handler parses the body: `history` is JSON with room for a whole chat, `raw` is bytes, and
   * `file` is the bytes of an attachment, whose name is in the query.
   */
  body?: "history" | "raw" | "file";
  gives: Gives;
  handle(call: Call<Input>): Awaitable<Gives extends z.ZodType ? z.output<Gives> : void>;
}

type Awaitable<T> = T | Promise<T>;

/** Checks a handler against its schemas. */
export function route<Gives extends z.ZodType | MediaType, Input = undefined>(
  entry: Route<Input, Gives>,
): Route {
  return entry as Route;
}

export function methodAndPath({ at }: Route): ["get" | "post", string] {
  return [at.startsWith("GET") ? "get" : "post", at.slice(at.indexOf("/"))];
}
