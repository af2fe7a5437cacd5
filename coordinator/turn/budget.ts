import { Stopped } from "../interruptions.ts";

const CHARS_PER_TOKEN = 4;

export interface Allowance {
  calls: number;
  tokens: number;
}

/** What is left to spend on the model. A call is paid for before it is made, so calls can overlap. */
export class Budget {
  readonly left: Allowance;
  readonly #parent: Budget | undefined;

  constructor(allowance: Allowance, parent?: Budget) {
    this.left = { ...allowance };
    this.#parent = parent;
  }

  /** Takes one call and its estimated tokens, or throws the cap that stands in the way. */
  admit(tokens: number): void {
    if (this.left.calls < 1) throw new Stopped("call_cap", "The turn's model calls are used up.");
    if (this.left.tokens < tokens)
      throw new Stopped("token_cap", "The ticket's tokens are used up.");
    this.#parent?.admit(tokens);
    this.left.calls -= 1;
    this.left.tokens -= tokens;
  }

  /** Puts the estimate right, once it is known by how much it was too low. */
  charge(tokens: number): void {
    this.#parent?.charge(tokens);
    this.left.tokens -= tokens;
  }

  /** A smaller budget whose spending comes out of this one too. */
  portion(allowance: Allowance): Budget {
    return new Budget(allowance, this);
  }
}

/** Stands in for the server's count before a call, and after one for which it reports none. */
export function estimateTokens(content: unknown): number {
  return Math.ceil(JSON.stringify(content).length / CHARS_PER_TOKEN);
}
