import type { TransferPayload } from "../../../domain/transfer.ts";
import { callAll, callTo, type Skill, stop } from "./move.ts";
import { isObject, type ParsedPrompt, TRANSFER_PREFIX } from "./parsed-prompt.ts";

export interface Handoff extends TransferPayload {
  to: string;
}

/** The tool that gets work to an agent: a handoff, a lead's call, or a specialist's referral. */
export function toolFor({ callable }: ParsedPrompt, agent: string): string | undefined {
  return [TRANSFER_PREFIX, "ask_", "refer_to_"]
    .map((prefix) => prefix + agent)
    .find((name) => callable.has(name));
}

/** Only a lead hears back. For any other agent, still being here means that nothing was passed on. */
export function* passOn(prompt: ParsedPrompt, ...handoffs: Handoff[]): Skill {
  return yield* relay(prompt, yield* send(prompt, handoffs));
}

/** Says what the specialists answered, once it has asked those whom they referred it to. */
export function* relay(prompt: ParsedPrompt, heard: unknown[]): Skill {
  const results = heard.filter(isObject);
  const referrals = results.flatMap(({ referral }) => (referral ? [referral as Handoff] : []));
  const answers = [...results, ...(yield* send(prompt, referrals)).filter(isObject)].flatMap(
    ({ answer }) => (typeof answer === "string" ? [answer] : []),
  );
  if (answers.length > 0) return [...new Set(answers)].join("\n\n");
  return yield* stop(prompt.say.cannotHelp, prompt.say.wantPerson);
}

function send(prompt: ParsedPrompt, handoffs: Handoff[]): Skill<unknown[]> {
  const calls = handoffs.map(({ to, ...payload }) => callTo(toolFor(prompt, to) ?? to, payload));
  return callAll(prompt, calls);
}
