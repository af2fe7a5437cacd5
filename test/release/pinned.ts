import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fixture } from "./program.ts";

/** Fields whose value a program acts on. Of any other, such as a phrase or an id, only the type counts. */
const EXACT = new Set(
  `status code ok done amount currency fee shipping quantity refunded refundable captured paid kind
  basis reason cause approvalRules needsApproval orderCancelled role agent owner from to route
  chargeId orderId customerId guest operator decidedBy pausedBy type channel ref shopName model demo
  stub total passed failed topology format version cited received`.split(/\s+/),
);

/** Lists whose entries depend on the steps that the desk takes inside, or on the stub's choices. */
const OPAQUE = new Set(["events", "cases", "models", "used", "dropped", "progress", "reached"]);

/** What a JSON value holds, as lines such as `offer.amount = 1100` and `reply: string`. */
export function factsOf(value, path = "", key = "") {
  if (value === undefined) return [];
  if (OPAQUE.has(key)) return [`${path}: ${Array.isArray(value) ? "list" : typeof value}`];
  if (Array.isArray(value)) {
    return [`${path}: list`, ...value.flatMap((entry) => factsOf(entry, `${path}[]`, key))];
  }
  if (value !== null && typeof value === "object") {
    return Object.entries(value).flatMap(([name, it]) => factsOf(it, `${path}.${name}`, name));
  }
  return [EXACT.has(key) ? `${path} = ${value}` : `${path}: ${typeof value}`];
}

const RELEASED = JSON.parse(readFileSync(fixture("answers.json"), "utf8"));

/** Fails if `value` lacks anything that 0.1.0 gave at the same step. It may hold more. */
export function pinned(label, value) {
  const facts = new Set(factsOf(value));
  const lost = RELEASED[label].filter((fact) => !facts.has(fact));
  expect.soft(lost, `${label} gave ${JSON.stringify(value).slice(0, 1_500)}`).toEqual([]);
}
