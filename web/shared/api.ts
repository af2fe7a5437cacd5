import type { ErrorCode } from "../../domain/errors.ts";

/** The API's `{code, message}`. `network` means that no answer came, so the outcome is unknown. */
export class ApiError extends Error {
  readonly code: ErrorCode | "network";
  readonly status: number;

  constructor(code: ApiError["code"], message: string, status = 0) {
    super(message);
    this.code = code;
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get transient(): boolean {
    return this.code === "network" || this.status === 429 || this.status >= 500;
  }
}

export interface ApiOptions {
  /** What paths are relative to. The default is the page, so `api/desk` works under any prefix. */
  base?: string;
  token?: () => string | undefined | Promise<string | undefined>;
  /** Called once on a 401. If it gives true, the request is repeated with what `token` now gives. */
  renew?: (error: ApiError) => boolean | Promise<boolean>;
}

export interface Call {
  /** Sent by POST: a file as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export interface Api {
  get<T>(path: string, signal?: AbortSignal): Promise<T>;
  post<T>(path: string, body?: unknown, signal?: AbortSignal): Promise<T>;
  /** For a stream or a download. Like the others, it throws an `ApiError` unless the status is 2xx. */
  open(path: string, call?: Call): Promise<Response>;
}

export function createApi({ base, token, renew }: ApiOptions = {}): Api {
  async function attempt(path: string, { body, headers, signal }: Call): Promise<Response> {
    const bearer = await token?.();
    const response = await fetch(new URL(path, base ?? document.baseURI), {
      method: body === undefined ? "GET" : "POST",
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
      headers: {
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(body !== undefined && {
          "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
        }),
        ...headers,
      },
    }).catch(unreachable);
    if (response.ok) return response;
    const { error } = await response.json().catch(() => ({}));
    // Without our error body, it is a proxy that answered.
    const { code = "network", message = `The server answered ${response.status}.` } = error ?? {};
    throw new ApiError(code, message, response.status);
  }

  async function open(path: string, call: Call = {}): Promise<Response> {
    try {
      return await attempt(path, call);
    } catch (error) {
      const refused = error instanceof ApiError && error.status === 401;
      if (refused && (await renew?.(error))) return attempt(path, call);
      throw error;
    }
  }

  const json = async <T>(path: string, call: Call): Promise<T> =>
    (await open(path, call)).json().catch(unreachable);
  return {
    open,
    get: (path, signal) => json(path, { signal }),
    post: (path, body, signal) => json(path, { body: body ?? {}, signal }),
  };
}

export function unreachable(): never {
  throw new ApiError("network", "The server cannot be reached.");
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError("internal_error", error instanceof Error ? error.message : String(error));
}
