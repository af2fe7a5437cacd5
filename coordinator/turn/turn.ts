import type { Languages } from "../../domain/language.ts";
import type { Voice } from "../../domain/voice.ts";
import type { Progress } from "../../domain/wire.ts";
import { type Agents, type Uses, voiceOf, type Wording } from "../dependencies.ts";
import type { OfferRunner } from "../offers/offer-runner.ts";
import { Limits } from "./limits.ts";
import { McpLookUps } from "./mcp-look-ups.ts";
import { asOne, type Opening, type Received } from "./opening.ts";
import { Outcomes } from "./outcomes.ts";
import { Records } from "./records.ts";
import { TurnLog } from "./turn-log.ts";
import { TurnOffers } from "./turn-offers.ts";

/** The work on one customer message, or a quick run of them. Its state is in its parts, each of which has one job. */
export interface Turn {
  readonly messages: readonly Received[];
  /** Those messages, as one. */
  readonly message: Received;
  readonly voice: Voice;
  readonly languages: Languages;
  readonly agents: Agents;
  readonly log: TurnLog;
  readonly records: Records;
  readonly mcp: McpLookUps;
  readonly offers: TurnOffers;
  readonly outcomes: Outcomes;
  readonly limits: Limits;
  readonly mailsCodes?: boolean;
  /** Set on work for an operator, which has a budget of its own and says nothing to the customer. */
  readonly briefing?: true;
  /** Tells whoever is waiting for this turn how it is going. */
  report(progress: Progress): void;
}

export type TurnUses = Wording &
  Agents &
  Uses<"store" | "articles" | "clock" | "newId" | "logger" | "mailsCodes" | "mcp"> & {
    runner: OfferRunner;
  };

export function startTurn(
  uses: TurnUses,
  opening: Opening,
  messages: Received[],
  { briefing, report = () => {} }: Partial<Pick<Turn, "briefing" | "report">> = {},
): Turn {
  const { settings, languages, clock, runner, mailsCodes } = uses;
  const { ticket } = opening;
  const message = asOne(messages);
  const { modelCallsPerTurn, tokensPerTicket, turnTimeoutMs } = settings.limits;
  const allowance = {
    calls: modelCallsPerTurn - (briefing ? 0 : ticket.turn.modelCalls),
    tokens: tokensPerTicket - (briefing ? 0 : ticket.tokens),
  };
  const voice = voiceOf(uses, ticket);
  const limits = new Limits(allowance, turnTimeoutMs, clock);
  const log = new TurnLog(uses, ticket, limits.signal);
  const records = new Records(uses, runner.backEnd, log, { ...opening, message, voice });
  const outcomes = new Outcomes(log, limits.signal);
  const mcp = new McpLookUps(uses.mcp, { log, records, signal: limits.signal });
  const parts = { message, messages, log, records, mcp, outcomes };
  const offers = new TurnOffers(uses, parts);
  return { ...parts, offers, limits, voice, languages, agents: uses, mailsCodes, briefing, report };
}
