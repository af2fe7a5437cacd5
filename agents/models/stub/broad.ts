import type { Roster } from "../../roster.ts";
import { type Ask, isQuestion } from "./asks.ts";
import { type Call, call, callAll, callTo, nextMove, type Skill } from "./move.ts";
import { handOver, ownPart, reachableOwner, shareOut } from "./ownership.ts";
import { passOn, relay } from "./pass-on.ts";
import { requestOf } from "./request.ts";
import { isObject, type Scene } from "./scene.ts";
import { serve } from "./serve.ts";

/** Deals with a message of several parts. Undefined if this agent has just one of them to serve. */
export function serveSeveral(scene: Scene, roster: Roster, asks: Ask[]): Skill | undefined {
  const { callable, handed } = scene;
  if (callable.has("tell_customer")) return serveAll(scene, roster, asks);
  // On a plain transcript a specialist cannot tell whether it was just handed the message.
  const unsure = !scene.caseFile && scene.agent !== roster.agents[0].name;
  if (unsure && ownPart(scene, roster, asks)) return undefined;
  const questions = asks.filter(isQuestion);
  const [first, ...others] = questions.length > 1 ? [] : shareOut(scene, roster, asks);
  if (first && !handed) return passOn(scene, first, ...others);
  if (callable.has("ask_supervisor") && !first) return askSupervisor(scene);
  const front = reachableOwner(scene, roster, "help");
  return front && !handed ? handOver(scene, roster, front, "help") : undefined;
}

function* askSupervisor(scene: Scene): Skill {
  const output = yield* call("ask_supervisor", {});
  const heard = isObject(output) && Array.isArray(output.specialists) ? output.specialists : [];
  return yield* relay(scene, heard);
}

/** One agent plays every part's skill in step: all the look-ups, and then the answers and offers. */
function* serveAll(scene: Scene, roster: Roster, asks: Ask[]): Skill {
  const { say, results } = scene;
  // With several records in play, none is worth a call to make it the ticket's subject.
  const callable = new Set([...scene.callable].filter((name) => name !== "read_reference"));
  const calls: Call[] = [];
  const replies = new Set<string>();
  for (const ask of asks) {
    const move = nextMove(scene, serve({ ...scene, callable }, roster, requestOf(ask)));
    if (move.kind === "call") calls.push(move);
    else if (move.text !== say.noted) {
      replies.add(move.text.replace(say.dontKnow, () => say.noAnswerTo(ask.text)));
    }
  }
  const offers = calls.filter(({ name }) => name.startsWith("offer_"));
  yield* callAll(
    scene,
    calls.filter((it) => !offers.includes(it)),
  );

  const told = results.filter(({ name }) => name === "tell_customer").map(({ input }) => input);
  const text = [...replies]
    .map((reply) => reply.replace(say.wantPerson, "").trim())
    .filter((reply) => !told.some((input) => input.includes(JSON.stringify(reply).slice(1, -1))))
    .join("\n\n");
  if (offers.length > 0) {
    yield* callAll(scene, [...(text ? [callTo("tell_customer", { text })] : []), ...offers]);
  }
  const fellShort = [...replies].some((reply) => reply.includes(say.wantPerson));
  return `${text} ${fellShort ? say.wantPerson : ""}`.trim() || say.noted;
}
