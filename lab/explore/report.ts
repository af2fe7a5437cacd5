import type { Exploration } from "./explore.ts";

function count(number = 0): string {
  return number.toLocaleString("en-US");
}

export function progressLine({ exhaustive, random }: Exploration, turns: number): string {
  return random.histories > 0
    ? `Random histories: ${count(random.turns)} of ${count(turns)} turns`
    : `Every move: at depth ${exhaustive.depth}, ${count(exhaustive.runs)} runs checked`;
}

export function summary({ exhaustive, random, violations }: Exploration, seed: number): string {
  const { depth, paths, runs } = exhaustive;
  const reached = Object.entries({
    model_called: "model calls",
    transferred: "transfers",
    slipped: "slips",
    offer_succeeded: "offers carried out",
    escalated: "escalations",
    taken: "takeovers",
    turn_resumed: "turns resumed",
  }).map(([event, name]) => `${count(random.reached[event])} ${name}`);
  return [
    `Every move to depth ${depth}: ${count(paths)} paths, covered by ${count(runs)} runs.`,
    `Random histories, seed ${seed}: ${count(random.turns)} turns in ${count(random.histories)} histories.`,
    ...(random.turns > 0 ? [`They held ${reached.join(", ")}.`] : []),
    ...violations.map(({ guarantee, detail }) => `✗ ${guarantee}: ${detail}`),
    ...(violations.length > 0 ? [] : ["No guarantee was broken."]),
  ].join("\n");
}
