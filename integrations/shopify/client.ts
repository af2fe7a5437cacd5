import { createAdminApiClient } from "@shopify/admin-api-client";
import { z } from "zod";
import { type Clock, systemClock } from "../../domain/clock.ts";
import { fetchToken } from "./access-token.ts";
import { ShopifyFailure } from "./failure.ts";
import { keep } from "./kept.ts";
import { checkOptions, originOf, type ShopifyOptions } from "./options.ts";

export const API_VERSION = "2026-10";

const RETRY_WAIT_MS = 500;
const READ_RETRIES = 2;

export interface ShopifyConnection extends ShopifyOptions {
  /** For a whole operation, however many requests and waits it takes. */
  timeoutMs: number;
  clock?: Clock;
}

type Variables = Record<string, unknown>;

/** The requests of one operation. Each rejects with a `ShopifyFailure`, or if its answer is misshapen. */
export interface Api {
  request<T>(answer: z.ZodType<T>, document: string, variables?: Variables): Promise<T>;
  /** Rejects at once if the operation would have no time left afterwards. */
  wait(ms: number): Promise<void>;
  now(): Date;
}

const errorsSchema = z.array(
  z.object({
    message: z.string(),
    extensions: z.object({ code: z.string().optional() }).optional(),
  }),
);

const costSchema = z.object({
  requestedQueryCost: z.number(),
  throttleStatus: z.object({ currentlyAvailable: z.number(), restoreRate: z.number().positive() }),
});

/** Returns the way to begin an operation, whose time starts then. */
export function connect(connection: ShopifyConnection): () => Api {
  const options = checkOptions(connection);
  const { timeoutMs, clock = systemClock } = connection;
  const token = keep(clock, () => fetchToken(options, timeoutMs));
  const clientWith = (accessToken: string): ReturnType<typeof createAdminApiClient> =>
    createAdminApiClient({
      storeDomain: options.shop,
      apiVersion: API_VERSION,
      accessToken,
      // Without a logger it prints its warnings.
      logger: () => undefined,
      customFetchApi: (url, init) =>
        fetch(originOf(options) + new URL(url).pathname, { ...init, redirect: "error" }),
    });

  return () => {
    // The desk stops waiting at this point, and a write that it has given up on must not follow.
    const signal = AbortSignal.timeout(timeoutMs);
    const deadline = clock.now().getTime() + timeoutMs;

    async function wait(ms: number): Promise<void> {
      if (clock.now().getTime() + ms < deadline) return clock.sleep(ms);
      throw new ShopifyFailure(0, `it is busy for longer than ${timeoutMs} ms`);
    }

    /** A mutation is sent again only if Shopify has said that it did not start on it. */
    async function send(document: string, variables?: Variables): Promise<unknown> {
      let retries = document.startsWith("mutation") ? 0 : READ_RETRIES;
      let mayRenew = !options.accessToken;
      for (;;) {
        const accessToken = await token.get();
        const answer = await clientWith(accessToken).request(document, { variables, signal });
        if (!answer.errors) return answer.data;
        const { networkStatusCode: status = 0, graphQLErrors, message = "" } = answer.errors;
        const [first] = errorsSchema.safeParse(graphQLErrors).data ?? [];
        const code = first?.extensions?.code;
        const passing = status === 0 || status >= 500 || code === "INTERNAL_SERVER_ERROR";
        if (status === 429 || (code === "THROTTLED" && !answer.data)) {
          await wait(refillMs(answer.extensions?.cost));
        } else if (status === 401 && mayRenew) {
          mayRenew = false;
          token.forget(accessToken);
        } else if (passing && retries > 0 && !signal.aborted) {
          retries -= 1;
          await wait(RETRY_WAIT_MS);
        } else throw new ShopifyFailure(status, first?.message ?? message, code);
      }
    }

    return {
      request: async (answer, document, variables) => answer.parse(await send(document, variables)),
      wait,
      now: () => clock.now(),
    };
  };
}

/** How long the app's bucket of points takes to hold the cost of the query. */
function refillMs(cost: unknown): number {
  const { data } = costSchema.safeParse(cost);
  if (!data) return RETRY_WAIT_MS;
  const { currentlyAvailable, restoreRate } = data.throttleStatus;
  const lacking = Math.max(1, data.requestedQueryCost - currentlyAvailable);
  return Math.ceil((1000 * lacking) / restoreRate);
}
