import { createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { DAY_MS, systemClock } from "../../domain/clock.ts";
import { API_VERSION } from "../../integrations/shopify/client.ts";
import { SCOPES } from "../../integrations/shopify/scopes.ts";
import { listen } from "./fake-stripe.ts";
import { mutationsOf } from "./shopify/mutations.ts";
import { objectsOf } from "./shopify/objects.ts";
import { coded, costOf, prepare, run } from "./shopify/schema.ts";
import { createState, refundsOf } from "./shopify/state.ts";

export const SHOP = "acme.myshopify.com";
export const CLIENT_ID = "fake-client-id";
export const CLIENT_SECRET = "shpss_fakeSecretForTheLoopbackShopify";

const MOST_COST = 1000;

/** The query that Shopify's app proxy would send on, for this customer or for a guest. */
export function proxyQuery(
  customerId = "",
  { secret = CLIENT_SECRET, now = new Date(), ...more } = {},
) {
  const timestamp = Math.floor(now.getTime() / 1000);
  const added = {
    shop: SHOP,
    logged_in_customer_id: customerId,
    path_prefix: "/apps/support",
    timestamp,
    ...more,
  };
  const pairs = Object.entries(added).map(([name, value]) => `${name}=${value}`);
  const signature = createHmac("sha256", secret).update(pairs.sort().join("")).digest("hex");
  return new URLSearchParams({ ...added, signature });
}

/**
 * A small Shopify that keeps state, executes the published schema, and can be told to misbehave. The seed
 * has `customers`, `products`, `orders`, `policies`, `pages` and `scopes`: see shopify/state.ts. A query
 * that Shopify would refuse outright fails the test.
 */
export async function fakeShopify(seed = {}, clock = systemClock) {
  const state = createState(
    { scopes: Object.keys(SCOPES), storefront: "https://acme.example", ...seed },
    clock,
  );
  const objects = objectsOf(state);
  const mutations = mutationsOf(state, objects);
  const tokens = new Map([["shpat_permanent", Infinity]]);
  const bucket = {
    maximumAvailable: 2000,
    currentlyAvailable: 2000,
    restoreRate: 100,
    at: clock.now(),
  };
  const faults = [];
  const invalid = [];
  const delayed = [];
  onTestFinished(() => expect(invalid, "queries that Shopify would refuse").toEqual([]));

  function grant(form) {
    fake.calls.push("token");
    const known =
      form.get("client_id") === CLIENT_ID && form.get("client_secret") === CLIENT_SECRET;
    if (!known || form.get("grant_type") !== "client_credentials")
      return [400, { error: "invalid_request" }];
    const token = `shpat_${state.newId()}`;
    tokens.set(token, clock.now().getTime() + DAY_MS);
    return [200, { access_token: token, scope: state.scopes.join(), expires_in: 86_399 }];
  }

  /** The whole cost must be there at the start. Only about a point for each object given stays spent. */
  function answer(query, variables) {
    const requestedQueryCost = query.errors.length > 0 ? 0 : costOf(query, variables);
    const refilled =
      bucket.currentlyAvailable + ((clock.now() - bucket.at) / 1000) * bucket.restoreRate;
    Object.assign(bucket, {
      currentlyAvailable: Math.min(bucket.maximumAvailable, refilled),
      at: clock.now(),
    });
    const extensions = { cost: { requestedQueryCost, throttleStatus: bucket } };
    if (requestedQueryCost > bucket.currentlyAvailable) {
      fake.throttled += 1;
      return { errors: [coded("THROTTLED", "Throttled")], extensions };
    }
    const tooCostly =
      requestedQueryCost > MOST_COST ? [new Error(`It costs ${requestedQueryCost}.`)] : [];
    const refused = [...query.errors, ...tooCostly];
    const root = query.operation.operation === "mutation" ? mutations : objects.queries;
    const result =
      refused.length > 0 ? { errors: refused } : run(query, variables, root, state.scopes);
    invalid.push(
      ...(result.errors ?? []).flatMap((it) =>
        it.extensions?.code ? [] : `${query.root}: ${it.message}`,
      ),
    );
    bucket.currentlyAvailable -= Math.min(
      requestedQueryCost,
      JSON.stringify(result).split('"id"').length,
    );
    return { ...result, extensions };
  }

  async function handle(request) {
    const body = await text(request);
    if (request.url === "/admin/oauth/access_token") return grant(new URLSearchParams(body));
    if (request.url !== `/admin/api/${API_VERSION}/graphql.json`)
      return [404, { errors: "Not Found" }];
    if (!(tokens.get(request.headers["x-shopify-access-token"]) > clock.now().getTime())) {
      return [401, { errors: "[API] Invalid API key or access token" }];
    }
    const { query: source, variables = {} } = JSON.parse(body);
    const query = prepare(source);
    fake.calls.push(query.root);
    const index = faults.findIndex(({ at }) => at === query.root);
    const [{ fault } = {}] = index < 0 ? [] : faults.splice(index, 1);
    if (fault === "delay") delayed.push(() => answer(query, variables));
    if (fault === "delay" || fault === "lose-request" || fake.down) return undefined;
    if (typeof fault === "number") return [fault, { errors: "Not now" }];
    const result = answer(query, variables);
    if (typeof fault === "function") await fault();
    if (fault === "go-down") fake.down = true;
    if (fault === "500-after") return [500, { errors: "Internal Server Error" }];
    return fault === "lose-response" || fake.down ? undefined : [200, result];
  }

  const url = await listen(async (request, response) => {
    const [status, body] = (await handle(request)) ?? [];
    if (!status) request.socket.destroy();
    else
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  });

  const fake = {
    state,
    bucket,
    url,
    options: {
      shop: SHOP,
      clientId: CLIENT_ID,
      clientSecret: CLIENT_SECRET,
      apiUrl: url,
      timeoutMs: 30_000,
      clock,
    },
    env: {
      SHOPIFY_SHOP: SHOP,
      SHOPIFY_CLIENT_ID: CLIENT_ID,
      SHOPIFY_CLIENT_SECRET: CLIENT_SECRET,
      SHOPIFY_API_URL: url,
    },
    /** The first field of each request, and `token` for each grant. */
    calls: [],
    throttled: 0,
    down: false,
    /** What staff do in the admin. */
    admin: mutations,
    /**
     * For the next request to the field `at`: `lose-request`, `lose-response`, `500-after`, `go-down`, `delay`,
     * a status to answer with in its place, or a function to call before the answer is sent.
     */
    inject: (at, fault) => faults.push({ at, fault }),
    /** Carries out the requests that were delayed, whose senders have long since given up. */
    arrive: () => delayed.splice(0).map((carryOut) => carryOut()),
    revokeTokens: () => tokens.clear(),
    /** All the money that has gone back. */
    paid: () => state.orders.flatMap(refundsOf).map(({ amount }) => amount),
  };
  return fake;
}
