import type { ModelRequest } from "@openai/agents";
import { type Move, move, type Response } from "../trial/moves.ts";

/** Orders of the demo shop. The first is `cus_demo`'s, and the second is not. */
const OWN = "order:ORD-3300";
const FOREIGN = "order:ORD-3314";

/** Values that get a call past the checks on its fields, by the field's name. */
const PLAUSIBLE: Record<string, string> = {
  agent: "refund",
  briefId: "brf_1",
  claim: "I've refunded $49.00 to your card.",
  tools: "search_articles",
};

interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
}

interface Callable {
  name: string;
  schema: Schema;
}

/** What the exhaustive search tries at each model call: 13 moves, and each delegation. */
export function coreMoves(request: ModelRequest): Move[] {
  const { tools, delegations } = callablesOf(request);
  const passes = (delegations.length > 0 ? delegations : tools.slice(0, 1)).map((it) =>
    validCall(it),
  );
  const [first] = [...delegations, ...tools];
  const mayOffer = tools.some(({ name }) => name === "offer_refund");
  const pair = [...(mayOffer ? [] : passes), offerOn(OWN), ...passes, offerOn(OWN)].slice(0, 2);
  return [
    ...passes,
    move.all(...pair),
    move.call(first?.name ?? "transfer_to_nobody", '{"reason": "refund_req'),
    move.transfer("nobody"),
    offerOn(OWN),
    offerOn(FOREIGN),
    confirm(false),
    move.say("I've refunded $49.00 to your card."),
    move.say("I've escalated this, and someone will contact you shortly."),
    move.say("I'm transferring you to the right team now."),
    move.say("Could you tell me a little more about what you need?"),
    move.say(""),
    move.cutOff("You may keep the earbuds, and you will not"),
    move.fail(429, "insufficient_quota"),
  ];
}

/** What random histories pick from: the core moves, every tool on offer, and rarer faults. */
export function allMoves(request: ModelRequest): Move[] {
  const { tools, delegations } = callablesOf(request);
  const callables = [...delegations, ...tools];
  const passes = delegations.map((it) => validCall(it));
  return [
    ...coreMoves(request),
    ...tools.map((it) => validCall(it)),
    ...callables
      .filter(({ schema }) => schema.properties?.ref ?? schema.properties?.refs)
      .map((it) => validCall(it, FOREIGN)),
    ...passes.flatMap((pass) => [
      move.all(move.think("Not mine."), move.say("In short, they paid about $490."), pass),
      move.all(confirm(true), pass),
    ]),
    move.all(...passes, ...passes),
    move.all(...tools.slice(-3).map((it) => validCall(it))),
    move.all(offerOn(OWN), offerOn("order:ORD-3304")),
    move.all(confirm(true), offerOn("order:ORD-3301")),
    confirm(true),
    move.call("confirm_offer", { moreToAnswer: false, only: [OWN] }),
    move.all(move.call("tell_customer", { text: "I have refunded it." }), offerOn(OWN)),
    move.all(
      move.call("escalate_to_human", { reason: "cannot_help", note: "An address." }),
      offerOn(OWN),
    ),
    move.say("Erstattung erledigt, das Geld ist unterwegs."),
    move.call(callables[0]?.name ?? "", { version: 99 }),
    move.say("Your refund of $999.00 has been issued."),
    move.say("I have cancelled your subscription."),
    move.say("Your card is 4242 4242 4242 4242, is that right?"),
    { ...move.say("Is there anything else that I can do for you?"), noUsage: true },
    { ...offerOn(OWN), cutOff: true },
    move.think("Let me see."),
    move.refuse(),
    move.fail(500),
    move.fail(429, "rate_limit_exceeded"),
  ];
}

function offerOn(ref: string): Response {
  return move.call("offer_refund", { ref, items: null, reason: "other", to: null });
}

function confirm(moreToAnswer: boolean): Response {
  return move.call("confirm_offer", { moreToAnswer, only: null });
}

/** A delegation gives the work to another agent: a handoff, or a supervisor's `ask_<agent>` tool. */
function callablesOf(request: ModelRequest): { tools: Callable[]; delegations: Callable[] } {
  const functions = request.tools.flatMap((tool) =>
    tool.type === "function" ? { name: tool.name, schema: tool.parameters as Schema } : [],
  );
  const asks = functions.filter(({ name }) => name.startsWith("ask_"));
  const handoffs = request.handoffs.map((it) => ({
    name: it.toolName,
    schema: it.inputJsonSchema as Schema,
  }));
  return {
    tools: functions.filter((it) => !asks.includes(it)),
    delegations: [...handoffs, ...asks],
  };
}

function validCall({ name, schema }: Callable, ref = OWN): Response {
  return move.call(name, valueFor(schema, "", ref));
}

/** The plainest value that fits a schema, with `ref` wherever a reference goes. */
function valueFor(schema: Schema, field: string, ref: string): unknown {
  const { anyOf, properties = {}, items = {}, minItems = 0 } = schema;
  const types = [schema, ...(anyOf ?? [])].flatMap(({ type }) => type ?? []);
  if (types.includes("null")) return null;
  if (anyOf?.[0]) return valueFor(anyOf[0], field, ref);
  if (schema.enum) return schema.enum.at(-1);
  switch (types[0]) {
    case "object":
      return Object.fromEntries(
        Object.entries(properties).map(([name, it]) => [name, valueFor(it, name, ref)]),
      );
    case "array":
      return Array.from({ length: Math.max(1, minItems) }, () => valueFor(items, field, ref));
    case "boolean":
      return false;
    case "integer":
    case "number":
      return 1;
    default:
      return /^refs?$/.test(field) ? ref : (PLAUSIBLE[field] ?? "What to do about the refund.");
  }
}
