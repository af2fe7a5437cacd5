import { createHash } from "node:crypto";
import { z } from "zod";
import type { Quote, QuoteContext } from "../../actions/action.ts";
import { custom } from "../../actions/custom.ts";
import { describe, toolActions } from "../../actions/list.ts";
import { quote } from "../../actions/offer.ts";
import type { Roster } from "../../agents/roster.ts";
import { isActionTool } from "../../agents/tools/define-action.ts";
import { DeskError } from "../../domain/errors.ts";
import type { PolicyCase } from "../../domain/escalation.ts";
import { holdsMoney, type Offer, type Proposal } from "../../domain/offer.ts";
import { parseRequest } from "../../domain/request.ts";
import type { Policy } from "../../domain/settings.ts";
import type { Voice } from "../../domain/voice.ts";

/** An action, as an operator asks for it. */
export interface Doable {
  name: string;
  description: string;
  own: boolean;
  parameters: z.ZodObject;
  quote(input: Record<string, unknown>, context: QuoteContext): Promise<Quote>;
}

export interface Priced {
  proposal: Proposal;
  /** Why the agents would not have offered it. */
  exception?: string;
}

const NO_END_DAYS = 100_000;

const LEFT_TO_A_PERSON: Record<PolicyCase, string> = {
  in_transit: "The parcel is still on its way.",
  lost: "The parcel is said to be lost.",
  damaged_after_window: "The damage was reported after the return window closed.",
  warranty: "This is a warranty claim.",
  partial_cancellation: "The shop cannot cancel part of an order through the desk.",
  split_payment: "The order was paid in several charges.",
  disputed_charge: "The charge is disputed.",
  amount_mismatch: "The order and its charges do not add up.",
  final_sale_damaged: "The goods were final sale.",
  unsupported: "The shop cannot do this through the desk.",
};

/** The desk's actions and the shop's own, which win over one of the same name. */
export function doablesOf({ agents }: Roster): Doable[] {
  const builtIn = toolActions().map(
    (action): Doable => ({
      ...action.tool,
      name: action.tool.name.replace(/^offer_/, ""),
      own: false,
      quote: (input, context) => quote(action, input, context),
    }),
  );
  const own = agents
    .flatMap(({ tools }) => tools.filter(isActionTool))
    .map(
      ({ action: { name, description, parameters } }): Doable => ({
        ...{ name, description, parameters, own: true },
        quote: (input, context) => quote(custom, { action: name, input }, context),
      }),
    );
  return [...new Map([...builtIn, ...own].map((it) => [it.name, it])).values()];
}

/** A model must give every field of a tool. A person need not write the nulls. */
export function parseInput({ parameters }: Doable, input: object): Record<string, unknown> {
  return parseRequest(parameters, withNulls(parameters, input));
}

function withNulls(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined) return schema instanceof z.ZodNullable ? null : undefined;
  if (!(schema instanceof z.ZodObject) || typeof value !== "object" || !value) return value;
  const given = new Map(Object.entries(value));
  const fields = Object.entries(schema.shape);
  return Object.fromEntries(fields.map(([key, field]) => [key, withNulls(field, given.get(key))]));
}

/** By the shop's policy if that allows it, and otherwise as the exception that a person may make. */
export async function price(
  action: Doable,
  input: Record<string, unknown>,
  context: QuoteContext,
  voice: Voice,
): Promise<Priced> {
  const { policy } = context;
  const asAsked = { ...policy, returns: { ...policy.returns, offerFirst: "refund" as const } };
  const usual = await action.quote(input, { ...context, policy: asAsked });
  if (usual.kind === "offer") return { proposal: usual.proposal };
  const lenient = await action.quote(input, { ...context, policy: withoutBars(asAsked) });
  if (lenient.kind !== "offer") throw new DeskError("not_possible", whyNot(lenient, voice));
  return { proposal: lenient.proposal, exception: whyNot(usual, voice) };
}

/** What the records forbid stays forbidden. The windows and switches are there for the agents. */
function withoutBars({ refunds, returns, storeCredit }: Policy): Policy {
  return {
    refunds: { ...refunds, windowDays: NO_END_DAYS, lateWindowDays: NO_END_DAYS },
    returns: { ...returns, oncePerOrder: false, finalSale: { products: [], tags: [] } },
    exchanges: { windowDays: NO_END_DAYS },
    storeCredit: { ...storeCredit, windowDays: NO_END_DAYS },
    actions: {},
  };
}

function whyNot(verdict: Exclude<Quote, { kind: "offer" }>, voice: Voice): string {
  switch (verdict.kind) {
    case "refusal":
      return verdict.words(voice);
    case "escalation":
      return LEFT_TO_A_PERSON[verdict.reason];
    case "under_way":
      return "The same thing is already under way.";
    case "unclear":
      return verdict.problem;
    case "not_found":
      return "This customer has no such record.";
  }
}

export function onSameRecord(proposal: Proposal, offers: readonly Offer[]): Offer[] {
  const { subject } = describe(proposal);
  return offers.filter((it) => holdsMoney(it.status) && describe(it).subject === subject);
}

/** It changes with the terms, and whenever anybody does something else to the same record. */
export function quoteIdOf(proposal: Proposal, offers: readonly Offer[]): string {
  const seen = [proposal.terms, onSameRecord(proposal, offers).map(({ id }) => id)];
  return createHash("sha256").update(JSON.stringify(seen)).digest("hex").slice(0, 32);
}
