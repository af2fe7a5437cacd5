import { z } from "zod";
import { ESCALATION_REASONS } from "./escalation.ts";
import { OFFER_STATUSES } from "./offer.ts";
import { STEPPED_IN } from "./outcome.ts";
import { OUTCOMES } from "./outcome-counts.ts";
import { unlessEmpty } from "./query.ts";

// The desk's figures. They are of the tickets opened in the period, as these stand now. Model calls,
// transfers, refunds and operators' work count on the day they happened.

const count = z.int();
const share = z.number().nullable().describe("From 0 to 1. Null if there is nothing to divide by.");
const cost = z.union([z.number(), z.literal("unknown")]).describe("In US dollars.");

export const periodSchema = z.object({
  days: z.coerce.number().int().min(1).max(366).default(30),
});

export const overviewQuerySchema = periodSchema.extend({
  topic: unlessEmpty(z.string().max(200)).describe(
    "Limits `totals`, `satisfaction`, `outcomes` and `days` to one topic.",
  ),
});

const satisfaction = z.object({
  ratings: count,
  average: z.number().nullable().describe("From 1 to 5."),
  satisfied: share.describe("The share of the ratings that are 4 or 5."),
});

const figures = z.object({
  tickets: count,
  outcomes: z.record(z.enum(OUTCOMES), count),
  resolvedShare: share.describe("Acted on or answered without a person, of all tickets."),
  satisfaction,
  firstAnswer: z
    .object({ medianMs: count, p90Ms: count })
    .nullable()
    .describe("Over the tickets that have had an answer."),
  reopened: count,
  cost,
  costPerResolved: cost.nullable().describe("The whole cost, over the tickets resolved."),
});

/** The outcomes in four kinds. `active` and `abandoned` are unanswered or unknown, by their age. */
const states = z.object({ resolved: count, escalated: count, abandoned: count, active: count });

const modelUse = z.object({
  model: z.string(),
  calls: count,
  estimatedCalls: count.describe("Calls whose tokens are estimates, as the server reported none."),
  inputTokens: count,
  outputTokens: count,
  cost,
});

const operatorLoad = z.object({
  operator: z.string(),
  open: count.describe("The tickets that they have now."),
  tickets: count.describe("The tickets that they began to work on in the period."),
  replies: count,
  decisions: count.describe("Approvals, rejections, drafts decided and actions by hand."),
  resolved: count,
});

export const overviewSchema = z.object({
  timeZone: z.string(),
  totals: figures,
  satisfaction,
  outcomes: states,
  days: z.array(states.extend({ day: z.iso.date(), figures })),
  topics: z.array(z.object({ topic: z.string(), figures })).describe("The commonest first."),
  operators: z.array(operatorLoad),
  flow: z
    .array(z.object({ from: z.string(), to: z.string(), count }))
    .describe("Each ticket that was handed over is one move to `human`."),
  reasons: z
    .array(z.object({ reason: z.enum([...ESCALATION_REASONS, STEPPED_IN]), count }))
    .describe("One for each ticket that was handed over."),
  money: z.array(
    z.object({ currency: z.string(), status: z.enum(OFFER_STATUSES), count, amount: z.int() }),
  ),
  models: z.array(modelUse),
  cost,
  unassessed: count.describe("Tickets whose latest state is not counted yet, as after an upgrade."),
});

export type Figures = z.infer<typeof figures>;
export type TicketStates = z.infer<typeof states>;
export type Cost = z.infer<typeof cost>;
export type ModelUse = z.infer<typeof modelUse>;
export type OperatorLoad = z.infer<typeof operatorLoad>;
export type Overview = z.infer<typeof overviewSchema>;
