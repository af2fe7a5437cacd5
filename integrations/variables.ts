import { z } from "zod";
import { type Problem, problemsOf } from "../domain/problems.ts";
import { configured, INTEGRATIONS, type IntegrationOptions } from "./index.ts";

/** Reads each integration's variables, of which `set` holds no empty one. */
export function readIntegrations(set: Record<string, string | undefined>): {
  options: IntegrationOptions;
  problems: Problem[];
} {
  const options: Record<string, unknown> = {};
  const problems: Problem[] = [];
  for (const [name, integration] of Object.entries(INTEGRATIONS)) {
    const { variables, needs, alsoNeeds, switches = [] } = integration;
    const given = Object.keys(variables)
      .filter((it) => set[it] && !switches.includes(it))
      .join(" and ");
    if (!given) continue;
    const { data, error } = z.object(variables).safeParse(set);
    const further = Object.keys(variables).flatMap((it) => (set[it] && alsoNeeds?.(it)) || []);
    const missing = [...new Set([...needs, ...further])].filter((it) => !set[it]);
    const message = `is needed beside ${given}: set it too, or unset ${given}`;
    if (!data) problems.push(...problemsOf(error));
    else if (missing.length > 0) problems.push(...missing.map((it) => ({ path: [it], message })));
    else options[name] = integration.fromVariables(data);
  }
  return { options, problems: [...problems, ...twoOrderSources(options)] };
}

function twoOrderSources(options: IntegrationOptions): Problem[] {
  const [first, second] = configured(options)
    .filter(({ integration }) => integration.orders)
    .map(({ integration }) => integration.needs[0]);
  const message = `cannot be used beside ${second}, since orders have one source: unset one of them`;
  return first && second ? [{ path: [first], message }] : [];
}
