import type { TokenUse } from "../../domain/cost.ts";

export type Usage = TokenUse & { calls: number };

/** Adds a call to the totals, which are by model. */
export function addUsage(usage: Map<string, Usage>, call: TokenUse): void {
  const { model, inputTokens, outputTokens } = call;
  const sum = usage.get(model) ?? { model, calls: 0, inputTokens: 0, outputTokens: 0 };
  sum.calls += 1;
  sum.inputTokens += inputTokens;
  sum.outputTokens += outputTokens;
  usage.set(model, sum);
}
