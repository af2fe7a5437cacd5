import type { Request, Response } from "express";
import type { z } from "zod";
import type { Identity } from "./auth.ts";

/** A response that is not one JSON value. The handler writes it itself. */
type MediaType = `text/${string}`;

/** One request, as a handler gets it. */
export interface Call<Input = unknown> {
  /** A GET's query or a POST's body, parsed with `takes`. */
  input: Input;
  /** An id from the path. One that the desk could not have made matches nothing. */
  id(name?: string): string;
  /** Who is calling. Only a `customer` route has it. */
  identity: Identity;
  request: Request;
  response: Response;
}

/** All that there is to say about one route. The router and the OpenAPI document are made from it. */
export interface Route<
  Input = unknown,
  Gives extends z.ZodType | MediaType = z.ZodType | MediaType,
> {
  /** The method and the path, such as `GET /api/tickets/:id`. */
  at: `${"GET" | "POST"} /${string}`;
  /**
   * Anyone may call an `open` route, and a `storefront` one also from the widget's origins. A
   * `customer` route is for those origins too, and knows and limits its caller, who may be a guest.
   */
  access: "open" | "storefront" | "customer" | "operator";
  summary: string;
  /** It counts against the customer's limit on messages, and not the looser one on other requests. */
  isMessage?: true;
  takes?: z.ZodType<Input>;
  /** The handler parses the body: `history` is JSON with room for a whole chat, and `raw` is bytes. */
  body?: "history" | "raw";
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
