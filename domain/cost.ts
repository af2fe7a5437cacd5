import type { ModelCalled } from "./events.ts";
import type { Settings } from "./settings.ts";

export type TokenUse = Pick<ModelCalled, "model" | "inputTokens" | "outputTokens">;

/** In US dollars. If any of the models has no price it is unknown, which is not 0. */
export function costOf(uses: readonly TokenUse[], prices: Settings["prices"]): number | undefined {
  let cost = 0;
  for (const { model, inputTokens, outputTokens } of uses) {
    const price = Object.hasOwn(prices, model) ? prices[model] : undefined;
    if (!price) return undefined;
    cost += (inputTokens * price.input + outputTokens * price.output) / 1_000_000;
  }
  return cost;
}

/** Two decimals would show a small cost as none at all. */
export function formatCost(cost: number | "unknown"): string {
  return cost === "unknown" ? cost : `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
}
