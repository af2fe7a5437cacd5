import { Agent, type AgentInputItem, assistant, Runner, user } from "@openai/agents";
import type { NamedModel } from "../../agents/models/models.ts";
import { ModelDown, withTimeout } from "../../coordinator/interruptions.ts";
import { failureOf } from "../../coordinator/runs/model-failure.ts";
import { estimateTokens } from "../../coordinator/turn/budget.ts";
import { systemClock } from "../../domain/clock.ts";
import type { TokenUse } from "../../domain/cost.ts";
import type { Script } from "./simulation.ts";

export const END = "[END]";

const RETRY_DELAYS_MS = [500, 2_000];

/** The same for every scenario, so that a provider can cache it. */
const INSTRUCTIONS = `You play a customer who is writing to an online shop's support chat. The first message gives your part. Each later one is from the shop.
- Write only your next chat message, briefly and in your own words.
- Follow your part exactly, with its conditions and in its order. Give details as they are needed. Make up nothing: if your part does not say, you do not know.
- Check each offer against your part. Say yes only if it is what you want, and otherwise say what is wrong.
- An offer is not carried out until you have said yes and the shop has answered that yes.
- When all that you want is done or finally refused, and every question of yours is answered, write ${END} and nothing else.`;

/** What has reached the customer since they last wrote. */
export interface News {
  messages: string[];
  /** In the last mail that the desk sent them. */
  code?: string;
  /** The last answer asks for a yes. */
  offered: boolean;
  handedOver: boolean;
}

/** Gives the customer's next message, or nothing when they leave. */
export type Player = (news: News) => Promise<string | undefined>;

/** `{code}` in a line stands for the code in the last mail. */
export function scriptedPlayer({ lines, agrees }: Script): Player {
  const left = [...lines];
  return async ({ code = "(no code has come)", offered }) =>
    agrees && offered ? "Yes" : left.shift()?.replaceAll("{code}", code);
}

export interface ModelPart {
  wants: string;
  signedIn: boolean;
  timeoutMs: number;
  /** Each call is added to it. */
  calls: TokenUse[];
}

/** It throws `ModelDown` if its model gives no message. */
export function modelPlayer(model: NamedModel, part: ModelPart): Player {
  const standing = part.signedIn ? "You are signed in." : "You have no account at the shop.";
  const input: AgentInputItem[] = [user(`${part.wants}\n\n${standing} Write your first message.`)];
  let leaving = false;
  let known: string | undefined;
  return async ({ messages, code, offered, handedOver }) => {
    if (handedOver || (leaving && !offered)) return undefined;
    const mail = code && code !== known ? [`[An e-mail in your inbox] Your code is ${code}.`] : [];
    const news = [...messages, ...mail];
    known = code;
    if (news.length > 0) input.push(user(news.join("\n\n")));
    const written = await ask(model, input, part);
    const text = written.replaceAll(END, "").trim();
    // Models put the marker beside their last words. Those are sent, and a yes hears its answer.
    leaving = written.includes(END) && !offered;
    input.push(assistant(text));
    return text || undefined;
  };
}

async function ask(
  { name, model }: NamedModel,
  input: AgentInputItem[],
  { timeoutMs: ms, calls }: ModelPart,
): Promise<string> {
  const agent = new Agent({ name: "customer", instructions: INSTRUCTIONS, model });
  const runner = new Runner({ tracingDisabled: true });
  const timeout = { ms, reason: (): Error => new ModelDown(`no answer in ${ms} ms`) };
  for (let retries = 0; ; retries += 1) {
    try {
      const { finalOutput = "", rawResponses } = await withTimeout(timeout, (signal) =>
        runner.run(agent, input, { signal, maxTurns: 1 }),
      );
      const usage = rawResponses[0]?.usage;
      calls.push({
        model: name,
        inputTokens: usage?.inputTokens || estimateTokens([INSTRUCTIONS, input]),
        outputTokens: usage?.outputTokens || estimateTokens(finalOutput),
      });
      if (!finalOutput.trim()) throw new Error("The model wrote nothing.");
      return finalOutput;
    } catch (thrown) {
      const { error = "its answer was cut off", retryAfterMs } = failureOf(thrown, new Date());
      const delay = RETRY_DELAYS_MS[retries];
      if (delay === undefined || retryAfterMs === undefined || retryAfterMs > ms) {
        throw new ModelDown(error);
      }
      await systemClock.sleep(Math.max(delay, retryAfterMs));
    }
  }
}
