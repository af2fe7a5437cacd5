import { readBody } from "../domain/read-body.ts";
import { DeliveryError } from "./sender.ts";

const DEFAULT_TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 1_000_000;

/** The request cannot have arrived. After any other fault, it may have. */
const NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];

export interface HttpCall {
  /** What errors call the service. Its URL may hold a secret. */
  service: string;
  url: string;
  headers?: Record<string, string>;
  /** JSON or a form. With it the call is a POST, and without it a GET. */
  body?: string | FormData | URLSearchParams;
  timeoutMs?: number;
  /** How long to leave it before a retry, if the request may have arrived unanswered. */
  doubtMs?: number;
}

export interface HttpAnswer {
  status: number;
  ok: boolean;
  /** The body, if it is a JSON object. An empty body reads as an empty object. */
  json?: Record<string, unknown>;
  retryAfterMs: number;
}

/** Follows no redirect, which would take the secret in a header elsewhere. */
export async function callHttp(call: HttpCall): Promise<HttpAnswer> {
  const { service, url, body, timeoutMs = DEFAULT_TIMEOUT_MS, doubtMs } = call;
  const signal = AbortSignal.timeout(timeoutMs);
  const headers = {
    ...call.headers,
    ...(typeof body === "string" && { "content-type": "application/json" }),
  };
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, headers, body, signal, redirect: "manual" });
    const retryAfterMs = (Number(response.headers.get("retry-after")) || 0) * 1000;
    const { status, ok } = response;
    return { status, ok, retryAfterMs, json: await readObject(response) };
  } catch (error) {
    const code = String(Object(Object(error).cause).code ?? "no connection");
    const what = signal.aborted ? `gave no answer in ${timeoutMs} ms` : `failed (${code})`;
    const waitMs = NEVER_CONNECTED.includes(code) ? 0 : doubtMs;
    throw new DeliveryError(`${service} ${what}.`, { waitMs });
  }
}

async function readObject(response: Response): Promise<HttpAnswer["json"]> {
  const bytes = await readBody(response, MAX_ANSWER_BYTES);
  if (!bytes) return undefined;
  const text = bytes.toString().trim() || "{}";
  try {
    return text.startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
