import type { z } from "zod";
import { custom } from "../../actions/custom.ts";
import type { CustomActions, CustomQuote, CustomResult } from "../../domain/back-end.ts";
import { SetupError } from "../../domain/errors.ts";
import type { Account, ShopWrite } from "../../domain/shop.ts";
import { actOn } from "./offers.ts";
import { ownerTool, type ToolSpec } from "./tool.ts";

type MaybePromise<T> = T | Promise<T>;

export interface ActionContext {
  ticketId: string;
  customerId: string;
  /** The customer's records. `await account()` gives them too, as it does in a tool. */
  account: Account & (() => Promise<Account>);
}

export type ActionQuote<Terms> =
  | {
      /** The record that it is about, such as `order:ORD-3300`. */
      subject: string;
      /** All that `perform` needs. They are stored, so they must survive JSON. */
      terms: Terms;
      /** What the customer is offered. The desk adds the question. */
      text: string;
      needsApproval?: boolean;
    }
  | { refused: string };

export interface ActionDefinition<Input extends z.ZodObject = z.ZodObject, Terms = unknown> {
  /** Its tool is `offer_<name>`. It is stored with each offer, so do not change it. */
  name: string;
  /** For the model: what the action does, and when to offer it. */
  description: string;
  parameters: Input;
  /** It must change nothing. It is asked again after the yes, and may refuse then. */
  quote(input: z.infer<Input>, context: ActionContext): MaybePromise<ActionQuote<Terms>>;
  /** Does it once for each `key`. A throw is an unknown outcome. */
  perform(terms: Terms, write: ShopWrite): MaybePromise<CustomResult>;
  /** What became of that key, or undefined if it never arrived. */
  lookUp(terms: Terms, write: ShopWrite): MaybePromise<CustomResult | undefined>;
}

export interface ActionTool extends ToolSpec {
  action: ActionDefinition;
}

/**
 * Defines a write for an agent of your own. The model can only offer it: it is performed after the
 * customer's yes and any approval, at most once, and the customer is told in its own words.
 */
export function defineAction<Input extends z.ZodObject, Terms>(
  action: ActionDefinition<Input, Terms>,
): ActionTool {
  const { name, description, parameters } = action;
  const problem = problemOf(action);
  if (problem) throw new SetupError(`The action ${JSON.stringify(name)} ${problem}`);
  const tool = ownerTool({
    name: `offer_${name}`,
    description: `${description} This offers it to the customer.`,
    parameters,
    needsCustomer: true,
    run: async (input, turn) => actOn(await turn.quote(custom, { action: name, input }), turn),
  });
  return { ...tool, action };
}

function problemOf(action: ActionDefinition): string | undefined {
  if (typeof action.name !== "string" || !/^[a-z][a-z0-9_]{0,57}$/.test(action.name)) {
    return "needs a name of lower-case letters, digits and _, such as gift_wrap.";
  }
  if (!action.description) return "needs a description, which tells the model when to offer it.";
  if (!action.parameters?.shape) return "needs parameters, as a z.object({ … }).";
  const missing = (["quote", "perform", "lookUp"] as const).find(
    (it) => typeof action[it] !== "function",
  );
  return missing && `needs a ${missing} function.`;
}

export function isActionTool(tool: ToolSpec): tool is ActionTool {
  return "action" in tool;
}

/** The actions among these agents' tools, as the back end calls them. */
export function customActionsOf({
  agents,
}: {
  agents: readonly { tools: readonly ToolSpec[] }[];
}): CustomActions {
  const actions = agents.flatMap(({ tools }) => tools.filter(isActionTool).map((it) => it.action));
  const twice = actions.find((it) => actions.find(({ name }) => name === it.name) !== it);
  if (twice) throw new SetupError(`Two actions are named "${twice.name}". Rename one.`);
  const named = (name: string): ActionDefinition => {
    const action = actions.find((it) => it.name === name);
    if (!action) throw new Error(`The roster has no action "${name}".`);
    return action;
  };
  return {
    async quoteAction({ action, input, account, ...ids }): Promise<CustomQuote> {
      // A copy, so that the action cannot change what the rest of the turn reads.
      const copy = structuredClone(account);
      const context = { ...ids, account: Object.assign(async () => copy, copy) };
      return named(action).quote(structuredClone(input), context);
    },
    performAction: async ({ action, terms, ...write }) => named(action).perform(terms, write),
    lookUpAction: async ({ action, terms, ...write }) => named(action).lookUp(terms, write),
  };
}
