import { getDefaultModelSettings } from "@openai/agents";

// What OpenAI's own models take, by their names.

const OUTPUT_TOKENS = 4_096;
/** Reasoning counts as output, and a tight cap would be spent before the answer began. */
const OUTPUT_TOKENS_WITH_REASONING = 16_384;

/**
 * Other models get no optional parameter. Their servers may refuse one that they do not know, or a
 * cap beyond a small context, so only the model timeout bounds their output.
 */
export function isOpenAIs(name: string): boolean {
  return /^(gpt-|o)\d/.test(name);
}

export function canSkipReasoning(name: string): boolean {
  return getDefaultModelSettings(name).reasoning?.effort === "none";
}

export function outputCap(name: string): number {
  const reasons = !/^gpt-[34]/.test(name) && !canSkipReasoning(name);
  return reasons ? OUTPUT_TOKENS_WITH_REASONING : OUTPUT_TOKENS;
}

/** From GPT-5.6 on, a prefix is cached only up to a point that the request marks. */
export function takesCacheBreakpoint(name: string): boolean {
  return /^gpt-(?:5\.(?:[6-9]|\d\d)|[6-9])/.test(name);
}
