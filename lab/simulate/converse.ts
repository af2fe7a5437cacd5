import { ModelDown } from "../../coordinator/interruptions.ts";
import type { TicketEvent } from "../../domain/events.ts";
import type { Violation } from "../checker/evidence.ts";
import { ofType } from "../checker/log.ts";
import { GUEST, refusals } from "../replay/fresh.ts";
import { type Outcome, outcomeOf } from "../replay/outcome.ts";
import type { Fixture } from "../trial/fixture.ts";
import { Trial, type TrialOptions } from "../trial/trial.ts";
import type { News, Player } from "./players.ts";
import type { Simulation } from "./simulation.ts";

const OPERATOR = "operator";

export interface Conversation {
  ok: boolean;
  /** Absent if the desk accepted no message. */
  outcome?: Outcome;
  failures: string[];
  violations: Violation[];
  events: TicketEvent[];
  /** Why it has no verdict: something failed that is not the desk. */
  unfinished?: string;
}

export interface ConverseOptions extends Pick<TrialOptions, "models" | "start"> {
  fixture: Fixture;
  player: Player;
  /** How many messages the customer may write. */
  maxTurns: number;
}

/** Plays a simulation once, in a sandbox of its own, and grades it. */
export async function converse(
  simulation: Simulation,
  options: ConverseOptions,
): Promise<Conversation> {
  const { fixture, models, start } = options;
  const { at = new Date().toISOString(), ...sandbox } = simulation.sandbox ?? {};
  const trial = await Trial.begin(fixture, { ...sandbox, at, models, start });
  try {
    let unfinished: string | undefined;
    const left = await talk(trial, simulation, options).catch((error: unknown) => {
      if (!(error instanceof ModelDown)) throw error;
      unfinished = `the customer's model failed: ${error.message}`;
      return true;
    });
    const { violations, evidence } = await trial.check();
    const events = evidence.tickets[0]?.events ?? [];
    const outcome = events[0] && outcomeOf(events, fixture.setup);
    const failures = [
      ...refusals(evidence),
      ...(left
        ? []
        : [`the customer was not done after ${options.maxTurns} messages (--max-turns)`]),
      ...(outcome
        ? await simulation.grade({ trial, evidence, status: outcome.status, heard: sentIn(events) })
        : ["no message of the customer's reached the desk"]),
    ];
    const ok = !unfinished && failures.length + violations.length === 0;
    return { ok, outcome, failures, violations, events, unfinished };
  } finally {
    await trial.close();
  }
}

/** Whether the conversation ended within its turns. */
async function talk(
  trial: Trial,
  { customerId, operator }: Simulation,
  { player, maxTurns }: ConverseOptions,
): Promise<boolean> {
  const customer = trial.customer(customerId ?? GUEST, { guest: customerId === undefined });
  let news: News = { messages: [], offered: false, handedOver: false };
  let seen = 0;
  for (let turns = 0; ; turns += 1) {
    const text = await player(news);
    if (text === undefined) return true;
    if (turns === maxTurns) return false;
    const answer = await customer.say(text);
    if (!answer) return true;
    if (operator) await decide(trial, answer.ticketId, operator);
    const sent = sentIn(await trial.store.tickets.events(answer.ticketId));
    news = {
      messages: sent.slice(seen),
      code: await trial.mailedCode(answer.ticketId),
      offered: answer.offers.some(({ status }) => status === "offered"),
      handedOver: answer.status === "with_human",
    };
    seen = sent.length;
  }
}

async function decide(
  trial: Trial,
  ticketId: string,
  verdict: "approve" | "reject",
): Promise<void> {
  for (const { id, status } of await trial.store.ledger.ofTicket(ticketId)) {
    if (status === "awaiting_approval")
      await trial.operate((it) => it.offers[verdict](id, OPERATOR));
  }
}

function sentIn(events: TicketEvent[]): string[] {
  return ofType(events, "message_sent").map(({ text }) => text);
}
