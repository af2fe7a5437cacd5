import { text } from "node:stream/consumers";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { createDesk } from "../../app/desk.ts";
import { serve } from "../../server/serve.ts";
import { fakeClock } from "../support/desk.ts";
import { fakeChatwoot } from "../support/fake-chatwoot.ts";
import { listen } from "../support/fake-stripe.ts";
import { client, OPERATOR_TOKEN } from "../support/http.ts";

export const CUSTOMER = { customerId: "cus_demo" };
export const REFUND = "I want a refund for ORD-3300";
export const PERSON = "I want to talk to a person";
export const HOOK_SECRET = `whsec_${Buffer.from("fake key for the loopback receiver").toString("base64")}`;

/** A desk as `serve` makes it, behind a real server, on a clock that stands still. */
export async function liveDesk({ clock = fakeClock(), customerTokenSecret = "", ...options } = {}) {
  const logs = [];
  const logger = pino({ level: "trace" }, { write: (line) => logs.push(line) });
  const desk = await createDesk({ databaseUrl: ":memory:", clock, logger, ...options });
  const server = await serve(desk, { port: 0, operatorToken: OPERATOR_TOKEN, customerTokenSecret });
  let stopping = null;
  const stop = () => {
    stopping ??= server.close().then(() => desk.close());
    return stopping;
  };
  onTestFinished(stop);

  const { store, outbox, health } = desk;
  const operator = client(server.url, OPERATOR_TOKEN);
  return {
    ...desk,
    url: server.url,
    clock,
    operator,
    logs,
    stop,
    /** Waits for the turns in progress, moves the clock on, and tries all that is then due. */
    async settle(...waitsMs) {
      await expect.poll(health.turnsInFlight, { interval: 5 }).toBe(0);
      await outbox.flush();
      for (const ms of waitsMs) {
        clock.advance(ms);
        await outbox.flush();
      }
    },
    tickets: async () => (await desk.operators.tickets({ limit: 50 })).tickets,
    deliveries: async (status = "") =>
      (await operator.get(`/api/operator/deliveries?status=${status}`)).body.deliveries,
    /** Everything that the desk has logged or stored about deliveries. */
    async written() {
      const tables = ["events", "deliveries", "chatwoot_links"];
      const rows = tables.map((table) => store.db.selectFrom(table).selectAll().execute());
      return JSON.stringify([logs, await Promise.all(rows)]);
    },
  };
}

/** A desk as the agent bot of a fake Chatwoot. */
export async function chatwootDesk({ timeoutMs, requireToken, channels, ...options } = {}) {
  const clock = fakeClock();
  const chatwoot = await fakeChatwoot(clock);
  async function start() {
    const all = { ...channels, chatwoot: { ...chatwoot.options, timeoutMs, requireToken } };
    const desk = await liveDesk({ clock, channels: all, ...options });
    chatwoot.botUrl = desk.url;
    return desk;
  }
  return { chatwoot, desk: await start(), start };
}

/** Takes webhooks on loopback. `answer` gives each one's status, or a promise of it. */
export async function fakeReceiver() {
  const receiver = { requests: [], answer: () => 204, headers: {} };
  const origin = await listen(async (request, response) => {
    const body = await text(request);
    const received = { url: request.url, headers: request.headers, body, ...JSON.parse(body) };
    receiver.requests.push(received);
    response.writeHead(await receiver.answer(received), receiver.headers).end();
  });
  return Object.assign(receiver, { options: { url: `${origin}/hook`, secret: HOOK_SECRET } });
}
