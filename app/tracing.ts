import { createHash } from "node:crypto";
import {
  type Attributes,
  ROOT_CONTEXT,
  SpanStatusCode,
  TraceFlags,
  trace,
} from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import type { TicketEvent } from "../domain/events.ts";
import type { Ticket } from "../domain/ticket.ts";
import { TurnStarts } from "./turn-starts.ts";

const EXPORT_TIMEOUT_MS = 3_000;

export interface Tracing {
  record(ticket: Ticket, events: TicketEvent[]): void;
  /** Sends what is waiting. A collector that is down loses spans, and nothing else. */
  close(): Promise<void>;
}

interface SpanShape {
  name: string;
  attributes?: Attributes;
  /** How long before its event it began. */
  ms?: number;
  error?: string;
}

/**
 * Turns the log into OpenTelemetry spans: a trace a ticket, a span a turn, and under it the turn's
 * transfers and calls. Ids are derived from the log, so any instance adds to the same trace.
 */
export function createTracing(endpoint: string): Tracing {
  const url = `${endpoint.replace(/\/+$/, "")}/v1/traces`;
  const exporter = new OTLPTraceExporter({ url, timeoutMillis: EXPORT_TIMEOUT_MS });
  let next = { traceId: "", spanId: "" };
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ "service.name": "handoff-desk" }),
    spanProcessors: [new BatchSpanProcessor(exporter)],
    idGenerator: { generateTraceId: () => next.traceId, generateSpanId: () => next.spanId },
  });
  const tracer = provider.getTracer("handoff-desk");
  const starts = new TurnStarts();

  function emit(
    ticket: Ticket,
    key: string,
    parentKey: string | undefined,
    at: string,
    shape: SpanShape,
  ): void {
    const traceId = /[0-9a-f]{32}$/.exec(ticket.traceId)?.[0] ?? hex(ticket.traceId, 32);
    const idOf = (name: string): string => hex(`${ticket.id} ${name}`, 16);
    const parent = parentKey
      ? trace.setSpanContext(ROOT_CONTEXT, {
          traceId,
          spanId: idOf(parentKey),
          traceFlags: TraceFlags.SAMPLED,
        })
      : ROOT_CONTEXT;
    next = { traceId, spanId: idOf(key) };
    const end = Date.parse(at);
    const attributes = { "ticket.id": ticket.id, ...shape.attributes };
    const span = tracer.startSpan(
      shape.name,
      { startTime: new Date(end - (shape.ms ?? 0)), attributes },
      parent,
    );
    if (shape.error) span.setStatus({ code: SpanStatusCode.ERROR, message: shape.error });
    span.end(new Date(end));
  }

  return {
    record(ticket, events): void {
      const turn =
        events.find((event) => event.type === "turn_ended")?.message ?? ticket.unanswered[0];
      for (const event of events) {
        const start = starts.see(ticket.id, event) ?? event.at;
        const shape = shapeOf(event);
        if (event.type === "ticket_opened") {
          emit(ticket, "ticket", undefined, event.at, { name: "ticket" });
        } else if (event.type === "turn_ended") {
          const attributes = {
            "turn.status": event.answer.status,
            "turn.owner": event.answer.agent,
          };
          const ms = Date.parse(event.at) - Date.parse(start);
          emit(ticket, `turn ${event.message}`, "ticket", event.at, {
            name: "turn",
            attributes,
            ms,
          });
        } else if (shape) {
          emit(ticket, `event ${event.seq}`, turn ? `turn ${turn}` : "ticket", event.at, shape);
        }
      }
    },
    close: () => provider.shutdown().catch(() => {}),
  };
}

/** The only words in a span are a transfer's `decide`. Messages and records stay in the log. */
function shapeOf(event: TicketEvent): SpanShape | undefined {
  switch (event.type) {
    case "transferred": {
      const { transferId, from, to, reason, decide } = event.transfer;
      const { refs, messages, toolCalls } = event.dropped;
      const facts = {
        id: transferId,
        from,
        to,
        reason,
        decide,
        passed: event.passed,
        bounce: event.bounce,
      };
      const attributes = prefixed("transfer", {
        ...facts,
        dropped: [...refs, ...messages, ...toolCalls],
      });
      return { name: `transfer ${from} → ${to}`, attributes };
    }
    case "model_called": {
      const attributes = prefixed("gen_ai", {
        "operation.name": "chat",
        "agent.name": event.agent,
        "request.model": event.model,
        "usage.input_tokens": event.inputTokens,
        "usage.output_tokens": event.outputTokens,
      });
      return { name: `chat ${event.model}`, attributes, ms: event.durationMs, error: event.error };
    }
    case "tool_called":
      return {
        name: `execute_tool ${event.tool}`,
        attributes: { "gen_ai.agent.name": event.agent },
      };
    case "slipped":
      return { name: "correction", error: event.slip.kind };
    case "offer_changed":
      return { name: `offer ${event.change.status}`, attributes: { "offer.id": event.offerId } };
    case "escalated":
      return { name: "escalation", attributes: { "escalation.reason": event.escalation.reason } };
    default:
      return undefined;
  }
}

function prefixed(prefix: string, attributes: Attributes): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).map(([key, value]) => [`${prefix}.${key}`, value]),
  );
}

function hex(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
