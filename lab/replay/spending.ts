import type { ModelRequest, ModelResponse } from "@openai/agents";
import type { Models } from "../../agents/models/models.ts";
import { ModelDown } from "../../coordinator/interruptions.ts";
import { estimateTokens } from "../../coordinator/turn/budget.ts";
import { costOf } from "../../domain/cost.ts";
import type { Settings } from "../../domain/settings.ts";

const DEFAULT_MAX_COST = 5;
/** What binds in place of the cost, once a model with no price is called. */
const UNPRICED_MAX_TOKENS = 1_000_000;

export interface Cap {
  /** In US dollars. */
  maxCost?: number;
  maxTokens?: number;
}

/** What a live run has spent. Past the cap no call is made, so only those in flight can exceed it. */
export class Spending {
  /** Why a call was refused, once one has been. */
  stopped: string | undefined;
  readonly #cap: Cap;
  readonly #prices: Settings["prices"];
  #cost = 0;
  #tokens = 0;
  #unpriced: string | undefined;

  constructor(cap: Cap, prices: Settings["prices"]) {
    this.#cap = cap;
    this.#prices = prices;
  }

  /** `refused` hears of each call that the cap keeps from being made. */
  meter(models: Models, refused: () => void): Models {
    return (wanted, user) => {
      const { name, model } = models(wanted, user);
      const getResponse = async (request: ModelRequest): Promise<ModelResponse> => {
        this.stopped ??= this.#reached();
        if (this.stopped) {
          refused();
          throw new ModelDown("the spending cap was reached");
        }
        // Charged before the answer, since a call that times out may be billed all the same.
        const { systemInstructions, input, tools, handoffs } = request;
        const estimate = estimateTokens([systemInstructions, input, tools, handoffs]);
        this.#charge(name, estimate, 0);
        const response = await model.getResponse(request);
        const { inputTokens, outputTokens } = response.usage;
        const output = outputTokens || estimateTokens(response.output);
        this.#charge(name, (inputTokens || estimate) - estimate, output);
        return response;
      };
      return {
        name,
        model: { getResponse, getStreamedResponse: (it) => model.getStreamedResponse(it) },
      };
    };
  }

  #charge(model: string, inputTokens: number, outputTokens: number): void {
    const cost = costOf([{ model, inputTokens, outputTokens }], this.#prices);
    if (cost === undefined) this.#unpriced = model;
    this.#cost += cost ?? 0;
    this.#tokens += inputTokens + outputTokens;
  }

  #reached(): string | undefined {
    const { maxCost = DEFAULT_MAX_COST, maxTokens } = this.#cap;
    if (this.#cost >= maxCost) return `it reached the cap of $${maxCost} (--max-cost)`;
    const limit = maxTokens ?? (this.#unpriced ? UNPRICED_MAX_TOKENS : Number.POSITIVE_INFINITY);
    if (this.#tokens < limit) return undefined;
    const why = this.#unpriced ? `; ${this.#unpriced} has no price in the settings` : "";
    return `it reached the cap of ${limit} tokens (--max-tokens${why})`;
  }
}
