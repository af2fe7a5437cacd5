import type { EventOf } from "../../domain/events.ts";
import type { Languages } from "../../domain/language.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Progress } from "../../domain/wire.ts";
import { type Agents, type Uses, voiceOf, type Wording } from "../dependencies.ts";
import type { OfferRunner } from "../offers/offer-runner.ts";
import { Limits } from "./limits.ts";
import { Outcomes } from "./outcomes.ts";
import { Records } from "./records.ts";
import { TurnLog } from "./turn-log.ts";
import { TurnOffers } from "./turn-offers.ts";

/** The work on one customer message. Its state is in its parts, each of which has one job. */
export interface Turn {
  readonly message: EventOf<"message_received">;
  readonly voice: Voice;
  readonly languages: Languages;
  readonly agents: Agents;
  readonly log: TurnLog;
  readonly records: Records;
  readonly offers: TurnOffers;
  readonly outcomes: Outcomes;
  readonly limits: Limits;
  /** Set on work for an operator, which has a budget of its own and says nothing to the customer. */
  readonly briefing?: true;
  /** Tells whoever is waiting for this turn how it is going. */
  report(progress: Progress): void;
}

export type TurnUses = Wording &
  Agents &
  Uses<"store" | "articles" | "clock" | "newId" | "logger"> & { runner: OfferRunner };

export function startTurn(
  uses: TurnUses,
  ticket: Ticket,
  message: Turn["message"],
  { briefing, report = () => {} }: Partial<Pick<Turn, "briefing" | "report">> = {},
): Turn {
  const { settings, languages, clock, runner } = uses;
  const { modelCallsPerTurn, tokensPerTicket, turnTimeoutMs } = settings.limits;
  const allowance = {
    calls: modelCallsPerTurn - (briefing ? 0 : ticket.turn.modelCalls),
    tokens: tokensPerTicket - (briefing ? 0 : ticket.tokens),
  };
  const limits = new Limits(allowance, turnTimeoutMs, clock);
  const log = new TurnLog(uses, ticket, limits.signal);
  const records = new Records(uses, runner.backEnd, log, message);
  const outcomes = new Outcomes(log, limits.signal);
  const parts = { message, log, records, outcomes };
  const offers = new TurnOffers(uses, parts);
  const voice = voiceOf(uses, ticket);
  return { ...parts, offers, limits, voice, languages, agents: uses, briefing, report };
}
