import type { z } from "zod";
import { SetupError } from "../../domain/errors.ts";
import { parseLeniently } from "../../domain/lenient.ts";
import { listProblems, type Problem, problemsOf } from "../../domain/problems.ts";
import { readBody } from "../../domain/read-body.ts";
import { tidyFields } from "../shop-file/shop-fields.ts";

const MAX_ANSWER_MB = 5;

export interface HttpShopOptions {
  /** The contract's paths are added to it. */
  url: string;
  token: string;
  /** For each request, to the end of its answer. */
  timeoutMs: number;
  /** Hears of the lenient fields of an answer that could not be understood. */
  onLeftOut?(leftOut: Problem[]): void;
}

export interface Call<T> {
  method: "GET" | "PUT" | "POST";
  /** Its segments, not yet encoded. */
  path: string[];
  body?: object;
  answer: z.ZodType<T>;
  /** What the schema cannot know: whether this is the answer to this request. */
  check?(answer: T): Iterable<Problem>;
}

/** Its errors say how to fix the fault, and quote neither the token nor what the server wrote. */
export function connect({
  url,
  token,
  timeoutMs,
  onLeftOut,
}: HttpShopOptions): <T>(call: Call<T>) => Promise<T> {
  const base = baseOf(url);
  if (!/^[!-~]+$/.test(token)) {
    throw new SetupError("SHOP_TOKEN must be set, in printable ASCII with no spaces.");
  }
  return async ({ method, path, body, answer, check = () => [] }) => {
    const route = path.map(encodeSegment).join("/");
    const fault = (what: string): Error => new Error(`${method} ${base}/${route} ${what}`);
    const signal = AbortSignal.timeout(timeoutMs);
    const unanswered = (error: unknown): never => {
      if (signal.aborted) throw fault(`gave no answer in ${timeoutMs} ms.`);
      const code: unknown = Object(Object(error).cause).code ?? "no connection";
      throw fault(`failed (${code}). Check SHOP_URL, and that the shop's server is running.`);
    };

    const response = await fetch(`${base}/${route}`, {
      method,
      headers: {
        accept: "application/json",
        authorization: `Bearer ${token}`,
        "cache-control": "no-cache",
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      redirect: "manual",
      signal,
    }).catch(unanswered);
    if (response.status !== 200 && response.status !== 201) {
      await response.body?.cancel().catch(unanswered);
      throw fault(`answered ${response.status}. ${adviceOn(response.status)}`);
    }
    const bytes = await readBody(response, MAX_ANSWER_MB * 1_000_000).catch(unanswered);
    if (!bytes) throw fault(`answered with more than ${MAX_ANSWER_MB} MB.`);
    const json = parseJson(new TextDecoder().decode(bytes));
    if (json === undefined) throw fault("did not answer in JSON. Check SHOP_URL.");

    const problems: Problem[] = [];
    const leftOut: Problem[] = [];
    const tidy = tidyFields(answer, json, problems, leftOut);
    const { data, error } = parseLeniently(answer, tidy, leftOut);
    if (leftOut.length > 0) onLeftOut?.(leftOut);
    const all = [...problems, ...(error ? problemsOf(error) : check(data))];
    if (!error && all.length === 0) return data;
    throw fault(`gave an answer that breaks the contract:\n${listProblems(all)}`);
  };
}

function baseOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new SetupError(
      "SHOP_URL must be an address such as https://shop.example.com/desk, with no password or query.",
    );
  }
  return url.href.replace(/\/$/, "");
}

/** A URL parser resolves these however they are encoded, which would reach another route. */
function encodeSegment(segment: string): string {
  if (/^\.{0,2}$/.test(segment)) throw new Error(`"${segment}" cannot be an id in a URL.`);
  return encodeURIComponent(segment);
}

function adviceOn(status: number): string {
  if (status === 401 || status === 403) return "Set SHOP_TOKEN to the token that the shop expects.";
  if (status >= 300 && status < 400)
    return "Redirects are not followed: make SHOP_URL the final address.";
  if (status === 404 || status === 405) {
    return "Check SHOP_URL. The shop must answer 200 even for a customer or refund that it does not know.";
  }
  return "The contract's answers, refusals included, are all 200. See the shop's own log.";
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
