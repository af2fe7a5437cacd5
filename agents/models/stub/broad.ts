import type { Roster } from "../../roster.ts";
import { type Ask, isQuestion } from "./asks.ts";
import { type Call, call, callAll, callTo, nextMove, type Skill } from "./move.ts";
import { handOver, ownPart, reachableOwner, shareOut } from "./ownership.ts";
import { isObject, type ParsedPrompt } from "./parsed-prompt.ts";
import { passOn, relay } from "./pass-on.ts";
import { isRefund } from "./reading.ts";
import { requestOf } from "./request.ts";
import { serve } from "./serve.ts";

/** Deals with a message of several parts. Undefined if this agent has just one of them to serve. */
export function serveSeveral(prompt: ParsedPrompt, roster: Roster, asks: Ask[]): Skill | undefined {
  const { callable, handed } = prompt;
  const isWholeTeam = roster.agents.every(({ name }) => name !== prompt.agent);
  if (isWholeTeam && callable.has("tell_customer")) return serveAll(prompt, roster, asks);
  // No worker has the tools for these. The agent that changes orders has them, as does the first.
  if (asks.some(({ topic }) => topic === "address" || topic === "product")) {
    const { topic } = asks.find(isRefund) ?? { topic: "address" };
    const owner = handed ? undefined : reachableOwner(prompt, roster, topic);
    return owner ? handOver(prompt, roster, owner, topic) : serveAll(prompt, roster, asks);
  }
  // On a plain transcript a specialist cannot tell whether it was just handed the message.
  const unsure = !prompt.caseFile && prompt.agent !== roster.agents[0].name;
  if (unsure && ownPart(prompt, roster, asks)) return undefined;
  const questions = asks.filter(isQuestion);
  const [first, ...others] = questions.length > 1 ? [] : shareOut(prompt, roster, asks);
  if (first && !handed) return passOn(prompt, first, ...others);
  if (callable.has("ask_supervisor") && !first) return askSupervisor(prompt);
  const front = reachableOwner(prompt, roster, "help");
  return front && !handed ? handOver(prompt, roster, front, "help") : undefined;
}

function* askSupervisor(prompt: ParsedPrompt): Skill {
  const output = yield* call("ask_supervisor", {});
  const heard = isObject(output) && Array.isArray(output.specialists) ? output.specialists : [];
  return yield* relay(prompt, heard);
}

/** One agent plays every part's skill in step: all the look-ups, and then the answers and offers. */
function* serveAll(prompt: ParsedPrompt, roster: Roster, asks: Ask[]): Skill {
  const { say, results } = prompt;
  // With several records in play, none is worth a call to make it the ticket's subject.
  const callable = new Set([...prompt.callable].filter((name) => name !== "read_reference"));
  const calls: Call[] = [];
  const replies = new Set<string>();
  for (const ask of asks) {
    const move = nextMove(prompt, serve({ ...prompt, callable }, roster, requestOf(ask)));
    if (move.kind === "call") calls.push(move);
    else if (move.text !== say.noted) {
      replies.add(move.text.replace(say.dontKnow, () => say.noAnswerTo(ask.text)));
    }
  }
  const offers = calls.filter(({ name }) => name.startsWith("offer_"));
  yield* callAll(
    prompt,
    calls.filter((it) => !offers.includes(it)),
  );

  const told = results.filter(({ name }) => name === "tell_customer").map(({ input }) => input);
  const text = [...replies]
    .map((reply) => reply.replace(say.wantPerson, "").trim())
    .filter((reply) => !told.some((input) => input.includes(JSON.stringify(reply).slice(1, -1))))
    .join("\n\n");
  if (offers.length > 0) {
    yield* callAll(prompt, [...(text ? [callTo("tell_customer", { text })] : []), ...offers]);
  }
  const fellShort = [...replies].some((reply) => reply.includes(say.wantPerson));
  return `${text} ${fellShort ? say.wantPerson : ""}`.trim() || say.noted;
}
