import Stripe from "stripe";
import { type Clock, systemClock } from "../../domain/clock.ts";
import { SetupError } from "../../domain/errors.ts";

const RETRY_WAITS_MS = [250, 500, 1000];
const PAGE_SIZE = 100;
const MAX_RECORDS = 1000;
const MESSAGE_CHARS = 400;

export interface StripeConnection {
  secretKey: string;
  /** An origin to call in place of https://api.stripe.com. */
  apiUrl?: string;
  /** For each request. Nor does a request begin once its operation has taken this long. */
  timeoutMs: number;
  clock?: Clock;
}

/** The requests of one operation. Each rejects with a `StripeFailure`. */
export interface Requests {
  send<T>(request: (stripe: Stripe) => Promise<Stripe.Response<T>>): Promise<T>;
  /** As `send`, but also tried again after a server error, which only a read can afford. */
  read<T>(request: (stripe: Stripe) => Promise<Stripe.Response<T>>): Promise<T>;
}

/** What the desk keeps of the client's error, whose message and fields can quote the key. */
export class StripeFailure extends Error {
  /** 0 if nothing that looks like Stripe answered. */
  readonly status: number;
  /** Stripe holds no object with the id that was given. */
  readonly missing: boolean;
  /** The API itself, and not a proxy, says that it has no such route or object. */
  readonly absent: boolean;
  /** Stripe considered the request, and will not do it. */
  readonly refused: boolean;
  /** Stripe did not start on the request, and asks for it later. */
  readonly busy: boolean;

  constructor(error: unknown, secretKey: string) {
    const { errors } = Stripe;
    const known = error instanceof errors.StripeError ? error : undefined;
    const status = known?.statusCode ?? 0;
    const said = (known?.message ?? "The answer is not one of Stripe's.")
      .replaceAll(secretKey, "[key]")
      .slice(0, MESSAGE_CHARS)
      .replace(/\b[srp]k_[\w*]+/g, "[key]");
    super(status ? `Stripe answered ${status}: ${said}` : `Stripe gave no usable answer: ${said}`);
    this.name = "StripeFailure";
    this.status = status;
    this.missing = known?.code === "resource_missing";
    this.absent = status === 404 && known?.rawType === "invalid_request_error";
    this.refused =
      status === 402 || (status === 400 && known?.type === "StripeInvalidRequestError");
    this.busy = known instanceof errors.StripeRateLimitError || status === 409;
  }
}

/** Returns the way to begin an operation, whose time starts then. */
export function connect(connection: StripeConnection): () => Requests {
  const { secretKey, apiUrl, timeoutMs, clock = systemClock } = connection;
  if (!/^[!-~]+$/.test(secretKey) || /^(pk|whsec)_/.test(secretKey)) {
    throw new SetupError(
      "STRIPE_SECRET_KEY must be a restricted key (rk_…) or a secret key (sk_…), with no spaces.",
    );
  }
  const stripe = new Stripe(secretKey, {
    ...addressOf(apiUrl),
    httpClient: Stripe.createFetchHttpClient(fetchObject),
    timeout: timeoutMs,
    maxNetworkRetries: 0,
    telemetry: false,
  });

  return () => {
    // The desk stops waiting at this point, and a refund that it has given up on must not follow.
    const deadline = AbortSignal.timeout(timeoutMs);
    async function attempt<T>(
      request: (stripe: Stripe) => Promise<Stripe.Response<T>>,
      mayRetry: (failure: StripeFailure) => boolean,
      [waitMs, ...laterWaits] = RETRY_WAITS_MS,
    ): Promise<T> {
      if (deadline.aborted) throw new Error(`Stripe took more than ${timeoutMs} ms.`);
      try {
        return fromStripe(await request(stripe));
      } catch (error) {
        const failure = new StripeFailure(error, secretKey);
        if (waitMs === undefined || !mayRetry(failure)) throw failure;
        await clock.sleep(waitMs);
        return attempt(request, mayRetry, laterWaits);
      }
    }
    return {
      send: (request) => attempt(request, ({ busy }) => busy),
      read: (request) => attempt(request, ({ busy, status }) => busy || status >= 500),
    };
  };
}

/** Every page of a list. Too long a list is an error, since a part of one could misprice a refund. */
export async function readAll<T extends { id: string }>(
  requests: Requests,
  name: string,
  list: (
    stripe: Stripe,
    page: Stripe.PaginationParams,
  ) => Promise<Stripe.Response<Stripe.ApiList<T>>>,
): Promise<T[]> {
  const records: T[] = [];
  for (let pages = 0; pages < MAX_RECORDS / PAGE_SIZE; pages += 1) {
    const next = { limit: PAGE_SIZE, starting_after: records.at(-1)?.id };
    const page = await requests.read((stripe) => list(stripe, next));
    records.push(...page.data);
    if (!page.has_more) return records;
  }
  throw new Error(`Stripe holds more than ${MAX_RECORDS} ${name}, which is all the desk reads.`);
}

/** One object, or undefined if Stripe has none with this id. */
export async function readOne<T>(
  requests: Requests,
  id: string,
  retrieve: (stripe: Stripe) => Promise<Stripe.Response<T>>,
): Promise<T | undefined> {
  return canName(id) ? unlessMissing(requests.read(retrieve)) : undefined;
}

/** An empty id, or a dot, would turn a request for one object into one for them all. */
export function canName(id: string): boolean {
  return /[^.\s]/.test(id);
}

export async function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof StripeFailure && error.missing) return undefined;
    throw error;
  }
}

/** For records that an account can lack altogether. One that the key may not read is an error. */
export async function unlessAbsent<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof StripeFailure && error.absent) return undefined;
    throw error;
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof StripeFailure && error.refused;
}

/** The client takes any JSON with no `error` for a success, a proxy's 404 included. */
function fromStripe<T>(answer: Stripe.Response<T>): T {
  const known = ["id", "data"].some((field) => field in answer);
  if (answer.lastResponse.statusCode === 200 && known) return answer;
  throw new TypeError("not a Stripe object");
}

/** Given JSON that is no object, the client never settles, and leaves a rejection unhandled. */
async function fetchObject(...[url, init]: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: "error" });
  const text = await response.text();
  return new Response(text.trimStart().startsWith("{") ? text : null, response);
}

function addressOf(apiUrl?: string): Pick<Stripe.StripeConfig, "protocol" | "host" | "port"> {
  if (apiUrl === undefined) return {};
  const url = URL.canParse(apiUrl) ? new URL(apiUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new SetupError(
      "STRIPE_API_URL must be an origin with no path, such as https://api.stripe.com, or be unset.",
    );
  }
  const secure = url.protocol === "https:";
  const port = url.port || (secure ? 443 : 80);
  return { protocol: secure ? "https" : "http", host: url.hostname, port };
}
