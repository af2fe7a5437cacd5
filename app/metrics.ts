import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { type Clock, DAY_MS, later } from "../domain/clock.ts";
import { costOf } from "../domain/cost.ts";
import type { EventOf, TicketEvent } from "../domain/events.ts";
import { sum } from "../domain/money.ts";
import { OUTCOMES } from "../domain/outcome-counts.ts";
import type { Settings } from "../domain/settings.ts";
import type { Ticket } from "../domain/ticket.ts";
import { totalOutcomes } from "../store/reports/totals.ts";
import type { Store } from "../store/store.ts";
import { TurnStarts } from "./turn-starts.ts";

const PREFIX = "handoff_desk_";
const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60];

export interface Metrics {
  /** Counts the events that this instance has committed. */
  record(ticket: Ticket, events: TicketEvent[]): void;
  /** In Prometheus's text format. */
  render(now: { store: Store; turnsInFlight: number }): Promise<string>;
}

/** No label holds a customer's or a model's words, so the number of series is bounded. */
export function createMetrics({ prices }: Settings, clock: Clock): Metrics {
  const registry = new Registry();
  const about = (name: string, help: string, ...labelNames: string[]): Metric => ({
    name: PREFIX + name,
    help,
    labelNames,
    registers: [registry],
  });
  const turns = new Counter(about("turns_total", "Turns ended.", "status"));
  const hops = new Counter(about("hops_total", "Transfers between agents.", "from", "to"));
  const bounces = new Counter(about("bounces_total", "Transfers back with no progress."));
  const escalations = new Counter(
    about("escalations_total", "Tickets given to a person.", "reason"),
  );
  const corrections = new Counter(about("corrections_total", "Slips of the model.", "kind"));
  const offers = new Counter(about("offer_changes_total", "Offers reaching a status.", "status"));
  const calls = new Counter(about("model_calls_total", "Model calls.", "model", "outcome"));
  const tokens = new Counter(
    about("tokens_total", "Tokens, reported or estimated.", "model", "kind"),
  );
  const cost = new Counter(
    about("cost_dollars_total", "Cost, of the models that have a price.", "model"),
  );
  const turnTime = new Histogram({
    ...about("turn_seconds", "From a message to its answer."),
    buckets: SECONDS,
  });
  const callTime = new Histogram({
    ...about("model_call_seconds", "One model call."),
    buckets: SECONDS,
  });
  const queueAge = new Gauge(about("queue_age_seconds", "The longest wait for a person."));
  const inFlight = new Gauge(about("turns_in_flight", "Turns that this instance is working on."));
  const outcomes = new Gauge(
    about("ticket_outcomes", "How the tickets opened in the last 24 hours stand.", "outcome"),
  );
  const ratings = new Counter(about("ratings_total", "Ratings given.", "score"));
  const starts = new TurnStarts();
  let watchesProcess = false;

  function countCall(call: EventOf<"model_called">): void {
    const { model } = call;
    calls.inc({ model, outcome: call.error ? "error" : "ok" });
    tokens.inc({ model, kind: "input" }, call.inputTokens);
    tokens.inc({ model, kind: "output" }, call.outputTokens);
    callTime.observe(call.durationMs / 1000);
    const dollars = costOf([call], prices);
    if (dollars !== undefined) cost.inc({ model }, dollars);
  }

  function count(ticket: Ticket, event: TicketEvent): void {
    const start = starts.see(ticket.id, event);
    if (start) turnTime.observe((Date.parse(event.at) - Date.parse(start)) / 1000);
    if (event.type === "turn_ended" && !event.with) turns.inc({ status: event.answer.status });
    else if (event.type === "model_called") countCall(event);
    else if (event.type === "escalated") escalations.inc({ reason: event.escalation.reason });
    else if (event.type === "rated") ratings.inc({ score: event.score });
    else if (event.type === "slipped") corrections.inc({ kind: event.slip.kind });
    else if (event.type === "offer_changed") offers.inc({ status: event.change.status });
    else if (event.type === "transferred") {
      hops.inc({ from: event.transfer.from, to: event.transfer.to });
      bounces.inc(Number(event.bounce));
    }
  }

  return {
    record(ticket, events): void {
      for (const event of events) count(ticket, event);
    },
    async render({ store, turnsInFlight }): Promise<string> {
      // Watching the process has a running cost, which a desk that nobody scrapes need not pay.
      if (!watchesProcess) collectDefaultMetrics({ register: registry });
      watchesProcess = true;
      const [longest] = (await store.tickets.queue({ limit: 1 })).items;
      const since = longest?.waitingSince;
      queueAge.set(since ? (clock.now().getTime() - Date.parse(since)) / 1000 : 0);
      inFlight.set(turnsInFlight);
      const now = clock.now();
      const lastDay = { from: later(now, -DAY_MS), to: later(now, DAY_MS) };
      const totals = await totalOutcomes(store.db, lastDay, now.toISOString());
      for (const outcome of OUTCOMES)
        outcomes.set(
          { outcome },
          sum(totals, (it) => it[outcome]),
        );
      return registry.metrics();
    },
  };
}

interface Metric {
  name: string;
  help: string;
  labelNames: string[];
  registers: Registry[];
}
