import { topicList } from "../../agents/prompt.ts";
import type { AgentSpec } from "../../agents/roster.ts";
import { say } from "../../domain/phrases.ts";
import type { Remote, RemoteAnswer } from "../../domain/remote.ts";
import { buildView } from "../../filters/view.ts";
import { firstAgent } from "../dependencies.ts";
import { Slipped, withTimeout } from "../interruptions.ts";
import { vet } from "../reply-check/vet.ts";
import { loadSources } from "../runs/sources.ts";
import { payloadFor, transferByDesk } from "../runs/transfer.ts";
import { safeText } from "../safe-text.ts";
import type { Turn } from "../turn/turn.ts";
import { ownFacts } from "./own-facts.ts";
import { requestFor } from "./request.ts";

/** Far past what the reply check accepts, so cutting here hides nothing. */
const REPLY_CHARS = 6_000;

/** The share of the turn's time by which it must have answered. The rest is for the checks. */
const UNTIL = 0.75;

class Stalled extends Error {}

/** Has the ticket's owner, a remote agent, answer. Returns false if the desk has taken the ticket back. */
export async function serveRemotely(turn: Turn, spec: AgentSpec, remote: Remote): Promise<boolean> {
  const { name } = spec;
  if (hasMovedOn(turn, name)) {
    return takeBack(turn, "Treat the message as new, and pass it on if need be.");
  }
  turn.report({ type: "working", agent: name });
  const answer = await ask(turn, name, remote);
  turn.log.note({ type: "remote_answered", agent: name, answer });
  if ("rejected" in answer) {
    return takeBack(turn, `The ${name} agent turned this down. Answer it, or call a person.`);
  }
  const failure = "failure" in answer ? answer.failure : await send(turn, spec, answer.text);
  if (failure) {
    const detail = `The remote agent ${name} ${failure}.`;
    turn.outcomes.add({ kind: "escalation", reason: "remote_failed", detail });
  }
  return true;
}

/** A later message leaves the desk only if it is on the agent's topics, or may answer its question. */
function hasMovedOn({ log, agents, message, offers }: Turn, name: string): boolean {
  const { turn, remote } = log.ticket;
  if (turn.transfers.length > 0) return false;
  // Only the desk's own agents can take a yes to its offer.
  if (offers.question?.about === "offer") return true;
  const { agent, topic, confident } = agents.router.route(message.text);
  return confident && topic !== "greeting" ? agent !== name : !remote?.asked;
}

async function takeBack(turn: Turn, decide: string): Promise<false> {
  await transferByDesk(turn, firstAgent(turn.agents), { ...payloadFor(turn, "other"), decide });
  return false;
}

async function ask(turn: Turn, name: string, remote: Remote): Promise<RemoteAnswer> {
  const { limits } = turn;
  const { askRemote } = turn.agents;
  if (!askRemote) return { failure: "cannot be reached from a sandbox" };
  if (!turn.message.text) return { failure: "is sent no files, and the customer sent only files" };
  const request = await requestFor(turn, name, remote);
  const timeout = {
    ms: Math.min(remote.timeoutMs, limits.msUntil(UNTIL)),
    reason: () => new Stalled(),
    outer: limits.signal,
  };
  try {
    const answer = await withTimeout(timeout, (signal) =>
      askRemote({ ...remote, name }, request, signal),
    );
    return "text" in answer ? { ...answer, text: safeText(answer.text, REPLY_CHARS) } : answer;
  } catch (error) {
    if (error instanceof Stalled) return { failure: "gave no answer in time" };
    throw error;
  }
}

/** Adds its words to the reply, or says why not. It gets no second try, as it takes no corrections. */
async function send(turn: Turn, spec: AgentSpec, text: string): Promise<string | undefined> {
  const { log, outcomes, agents, languages, voice } = turn;
  const sources = await loadSources(turn, log.ticket);
  // Or a price that it gave once would back any later use of that amount.
  const history = sources.history.filter((it) => !("author" in it && it.author === spec.name));
  const { evidence } = buildView({ ...sources, history });
  const given = { ...evidence, outsideAgentHandles: topicList(spec, agents.roster) };
  const links = spec.remote?.links ?? [];
  const vouched = ownFacts(text, { languages, refs: log.ticket.refs, links });
  try {
    await vet(turn, { text, sections: [], given, vouched });
  } catch (error) {
    if (!(error instanceof Slipped)) throw error;
    log.note({ type: "slipped", agent: spec.name, slip: error.slip });
    return `gave a reply that was withheld (${error.slip.kind})`;
  }
  // It is believed on its own terms and prices, so the customer must not take them for the shop's.
  const speaker = say(voice.language, "fromPartner", { name: titleOf(spec.name) });
  const asks = log.ticket.remote?.asked;
  outcomes.add({ kind: "reply", text: `${speaker}\n${text}`, citations: [], asks });
  return undefined;
}

/** `acme_care` gives "Acme Care". */
function titleOf(name: string): string {
  return name.replaceAll("_", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
