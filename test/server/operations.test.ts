import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { createDesk } from "../../app/desk.ts";
import { serve } from "../../index.ts";
import { execute } from "../../store/statement.ts";
import { fakeClock } from "../support/desk.ts";
import { client, OPERATOR_TOKEN, refusal, testServer } from "../support/http.ts";

const REFUND = "I want a refund for ORD-3300";

async function running(options = {}) {
  const clock = fakeClock();
  const desk = await createDesk({ databaseUrl: ":memory:", clock, ...options });
  const server = await serve(desk, {
    port: 0,
    operatorToken: OPERATOR_TOKEN,
    defaultCustomer: "cus_demo",
  });
  let closed = null;
  const close = () => {
    closed ??= server.close().then(() => desk.close());
    return closed;
  };
  onTestFinished(close);
  return {
    clock,
    close,
    customer: client(server.url),
    operator: client(server.url, OPERATOR_TOKEN),
  };
}

describe("/metrics", () => {
  it("counts turns, hops, escalations, tokens and cost, and gives the queue's age", async () => {
    const { customer, operator, clock } = await running({
      settings: { prices: { stub: { input: 1, output: 2 } } },
    });
    await customer.chat(REFUND);
    await customer.chat("I want to talk to a person");
    clock.advance(90_000);
    const lines = (await operator.get("/metrics")).body.replaceAll("handoff_desk_", "").split("\n");
    expect(lines).toEqual(
      expect.arrayContaining([
        'turns_total{status="open"} 1',
        'hops_total{from="triage",to="refund"} 1',
        "bounces_total 0",
        'escalations_total{reason="customer_request"} 1',
        'model_calls_total{model="stub",outcome="ok"} 2',
        expect.stringMatching(/^tokens_total\{model="stub",kind="input"\} \d{4}$/),
        expect.stringMatching(/^cost_dollars_total\{model="stub"\} 0\.00[1-9]/),
        "turn_seconds_count 2",
        "queue_age_seconds 90",
      ]),
    );
  });

  it("has no cost for a model with no price, and is for operators only", async () => {
    const { customer, operator } = await running();
    await customer.chat(REFUND);
    expect((await operator.get("/metrics")).body).not.toMatch(/^handoff_desk_cost/m);
    expect(refusal(await customer.get("/metrics"))).toEqual([401, "unauthorized"]);
  });
});

describe("/readyz", () => {
  it("follows the database, while /healthz does not", async () => {
    const { nobody, desk } = await testServer();
    expect((await nobody.get("/readyz")).status).toBe(200);
    await desk.store.close();
    expect(refusal(await nobody.get("/readyz"))).toEqual([503, "store_unavailable"]);
    expect((await nobody.get("/healthz")).status).toBe(200);
  });

  it.each([
    ["read-only", "query_only = on", "query_only = off"],
    ["full", "max_page_count = 1", "max_page_count = 100000"],
  ])("is a 503 for as long as the database is %s", async (_name, fault, repair) => {
    const { nobody, desk } = await testServer();
    await execute(desk.store.db, `pragma ${fault}`);
    expect(refusal(await nobody.get("/readyz"))).toEqual([503, "store_unavailable"]);
    await execute(desk.store.db, `pragma ${repair}`);
    const probes = await Promise.all([nobody.get("/readyz"), nobody.get("/readyz")]);
    expect(probes.map(({ status }) => status)).toEqual([200, 200]);
    expect(await desk.store.values.get("probe")).toBeUndefined();
  });
});

describe("OpenTelemetry", () => {
  it("gets one trace a ticket, with each transfer as a span under its turn, and no message", async () => {
    const spans = [];
    const collector = createServer(async (request, response) => {
      const { resourceSpans } = await json(request);
      spans.push(...resourceSpans.flatMap((it) => it.scopeSpans).flatMap((it) => it.spans));
      response.end("{}");
    }).listen(0, "127.0.0.1");
    onTestFinished(() => collector.close());
    await once(collector, "listening");

    const { customer, operator, close } = await running({
      otlpEndpoint: `http://127.0.0.1:${collector.address().port}`,
    });
    const { ticketId } = (await customer.chat(`${REFUND}, they are dreadful`)).body;
    await customer.chat("yes", { ticketId });
    const { traceId } = (await operator.get(`/api/operator/tickets/${ticketId}`)).body;
    await close();

    expect(new Set(spans.map((span) => `trace_${span.traceId}`))).toEqual(new Set([traceId]));
    const parentOf = (span) => spans.find(({ spanId }) => spanId === span.parentSpanId);
    const transfer = spans.find(({ name }) => name === "transfer triage → refund");
    expect([parentOf(transfer).name, parentOf(parentOf(transfer)).name]).toEqual([
      "turn",
      "ticket",
    ]);
    expect(JSON.stringify(transfer.attributes)).toMatch(/refund_request.*order:ORD-3300/);
    expect(JSON.stringify(spans)).not.toContain("dreadful");
  });
});
