import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { list } from "./fake-stripe-objects.ts";

export const SECRET_KEY = "rk_test_fakeKeyForTheLoopbackStripe";
export const WEBHOOK_SECRET = "whsec_fakeSecretForTheLoopbackStripe";

const EMBEDDED_LIST_SIZE = 10;
const FILTERS = ["customer", "charge", "payment_intent", "invoice"];

const ok = (body) => ({ status: 200, body });
const failure = (status, message, more = {}) => ({
  status,
  body: {
    error: { type: status >= 500 ? "api_error" : "invalid_request_error", message, ...more },
  },
});
const missing = (status, id) =>
  failure(status, `No such object: '${id}'`, { code: "resource_missing" });

/** Serves `handler` on loopback until the test ends, and returns its address. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** A small Stripe that keeps state and idempotency keys, and can be told to misbehave. */
export async function fakeStripe(seed = []) {
  const objects = structuredClone(seed);
  const stored = new Map();
  const faults = [];
  const all = (kind) => objects.filter(({ object }) => object === kind);
  const find = (kind, id) => all(kind).find((it) => it.id === id);

  function readList(kind, query) {
    for (const parent of ["customer", "charge"]) {
      if (query[parent] && !find(parent, query[parent])) return missing(400, query[parent]);
    }
    const ids = Object.keys(query).flatMap((name) => (name.startsWith("ids[") ? query[name] : []));
    const matches = all(kind)
      .filter((it) => FILTERS.every((field) => !query[field] || it[field] === query[field]))
      .filter((it) => ids.length === 0 || ids.includes(it.id))
      .filter((it) => kind !== "subscription" || query.status === "all" || it.status !== "canceled")
      .reverse();
    const limit = Number(query.limit ?? 10);
    if (limit > 100) return failure(400, "limit must be at most 100");
    const rest = matches.slice(matches.findIndex(({ id }) => id === query.starting_after) + 1);
    const expand = query["expand[0]"] === "data.payments" ? withPayments : (it) => it;
    return ok(list(rest.slice(0, limit).map(expand), rest.length > limit));
  }

  function withPayments(invoice) {
    const payments = all("invoice_payment").filter((it) => it.invoice === invoice.id);
    const hasMore = payments.length > EMBEDDED_LIST_SIZE;
    return { ...invoice, payments: list(payments.slice(0, EMBEDDED_LIST_SIZE), hasMore) };
  }

  function createRefund(params) {
    const charge = find("charge", params.charge);
    if (!charge) return missing(400, params.charge);
    const left = charge.amount_captured - charge.amount_refunded;
    const amount = Number(params.amount ?? left);
    if (charge.disputed) return failure(400, "Disputed", { code: "charge_disputed" });
    if (!(amount > 0 && amount <= left)) return failure(400, "More than is left of the charge");
    const metadata = Object.entries(params).flatMap(([name, value]) =>
      name.startsWith("metadata[") ? [[name.slice("metadata[".length, -1), value]] : [],
    );
    const refund = {
      id: `re_${all("refund").length + 1}`,
      object: "refund",
      charge: charge.id,
      amount,
      status: fake.newRefundStatus,
      metadata: Object.fromEntries(metadata),
    };
    charge.amount_refunded += amount;
    objects.push(refund);
    return ok(refund);
  }

  function execute({ method, path, params }) {
    const [, version, plural = "", id] = path.split("/").map(decodeURIComponent);
    const kind = plural.slice(0, -1);
    if (version !== "v1") return failure(404, "Unrecognized request URL");
    if (!id) return method === "GET" ? readList(kind, params) : createRefund(params);
    const found = find(kind, id);
    if (!found) return missing(404, id);
    if (method === "GET") return ok(found);
    if (found.schedule || /^(canceled|incomplete)/.test(found.status))
      return failure(400, "Cannot be updated");
    return ok(
      Object.assign(found, { cancel_at_period_end: params.cancel_at_period_end === "true" }),
    );
  }

  /** The key check and the rate limit come before the idempotency layer, as they do at Stripe. */
  function answer(request, fault) {
    const { authorization, "idempotency-key": key } = request.headers;
    if (authorization !== `Bearer ${fake.secretKey}`) {
      return failure(401, `Invalid API Key provided: ${authorization}`);
    }
    if (fault === "forbid") return failure(403, `The provided key '${fake.secretKey}' may not`);
    if (fault === "rate-limit") return failure(429, "Too many requests", { code: "rate_limit" });
    if (stored.has(key)) {
      const { params, result } = stored.get(key);
      if (params === JSON.stringify(request.params)) return { ...result, replayed: true };
      return failure(400, "The key was used with other parameters", { type: "idempotency_error" });
    }
    if (typeof fault === "function") fault();
    const executed = fault === "500-before" ? undefined : structuredClone(execute(request));
    const result = executed && fault !== "500-after" ? executed : failure(500, "Unknown error");
    if (key) stored.set(key, { params: JSON.stringify(request.params), result });
    return result;
  }

  const apiUrl = await listen(async (incoming, response) => {
    const { method, headers } = incoming;
    const { pathname: path, search } = new URL(incoming.url, "http://127.0.0.1");
    const params = Object.fromEntries(new URLSearchParams(search || (await text(incoming))));
    const request = { method, path, params, headers };
    fake.requests.push(request);
    const due = faults.find(
      ({ route, times }) => times > 0 && `${method} ${path}`.startsWith(route),
    );
    if (due) due.times -= 1;
    if (due?.fault === "lose-request") return response.destroy();
    const { status, body, replayed } = answer(request, due?.fault);
    if (due?.fault === "go-down") fake.inject("", "lose-request", Infinity);
    if (due?.fault === "lose-response" || due?.fault === "go-down") return response.destroy();
    response.writeHead(status, {
      "content-type": "application/json",
      ...(replayed && { "idempotent-replayed": "true" }),
    });
    response.end(JSON.stringify(body));
  });

  const fake = {
    apiUrl,
    secretKey: SECRET_KEY,
    newRefundStatus: "succeeded",
    requests: [],
    find,
    /** What `createStripeShop` needs to reach this fake. */
    options: { secretKey: SECRET_KEY, apiUrl, timeoutMs: 8000 },
    /**
     * The next requests that start with `route`, such as "POST /v1/refunds", meet a fault:
     * lose-request, lose-response, go-down (lose this response and all requests until `heal`),
     * 500-before or 500-after the effect, rate-limit, forbid, or a function to run first.
     */
    inject: (route, fault, times = 1) => faults.push({ route, fault, times }),
    heal: () => faults.splice(0),
    expireKeys: () => stored.clear(),
    posts: () => fake.requests.filter(({ method }) => method === "POST"),
    /** Completes a request that failed, as Stripe may when it repairs an incident. */
    complete: (request) => execute(request),
    refundInDashboard: (charge, amount) => createRefund({ charge, amount }).body,
    /** The amounts that have gone back, or are on their way. */
    paid: () => all("refund").flatMap((it) => (/failed|canceled/.test(it.status) ? [] : it.amount)),
    /** Moves a refund on, and returns the webhook that says so. */
    settle(refundId, status) {
      const refund = Object.assign(find("refund", refundId), { status });
      if (/failed|canceled/.test(status))
        find("charge", refund.charge).amount_refunded -= refund.amount;
      return signedEvent(status === "failed" ? "refund.failed" : "refund.updated", refund);
    },
  };
  return fake;
}

export function signedEvent(type, object, options = {}) {
  return signed(JSON.stringify({ id: "evt_1", object: "event", type, data: { object } }), options);
}

/** What a destination with the thin payload style gets. */
export function signedThinEvent(type, { id, object }, options = {}) {
  const related_object = { id, type: object, url: `/v1/${object}s/${id}` };
  return signed(
    JSON.stringify({ id: "evt_1", object: "v2.core.event", type, related_object }),
    options,
  );
}

export function signed(rawBody, { at = new Date(), secret = WEBHOOK_SECRET } = {}) {
  const time = Math.floor(at.getTime() / 1000);
  const digest = createHmac("sha256", secret).update(`${time}.${rawBody}`).digest("hex");
  return { rawBody, signature: `t=${time},v1=${digest}`, secret: WEBHOOK_SECRET };
}
