import { partsOf } from "../../agents/requests.ts";
import type { Member } from "../../agents/team.ts";
import type { Slip } from "../../domain/escalation.ts";
import { findMentions, mayMentionRecord, referenceTo } from "../../domain/reference.ts";
import { HUMAN } from "../../domain/ticket.ts";
import type { DeferredRequest, TransferPayload } from "../../domain/transfer.ts";
import { buildView, type Consultation } from "../../filters/view.ts";
import { firstAgent } from "../dependencies.ts";
import { HandedOut, Slipped, Stopped } from "../interruptions.ts";
import { serveRemotely } from "../remote/serve.ts";
import { safeText } from "../safe-text.ts";
import type { Turn } from "../turn/turn.ts";
import { OwnerRun, type RunResult } from "./owner-run.ts";
import { runAgent } from "./run-agent.ts";
import { loadSources } from "./sources.ts";
import { checkRefs, payloadFor, transferByDesk } from "./transfer.ts";

const MAX_CORRECTIONS = 2;
const WITHHELD_CHARS = 2_000;

/** Runs the agents until every request in the message has an outcome. */
export async function runTeam(turn: Turn): Promise<void> {
  const { spec } = memberOf(turn, turn.log.ticket.owner);
  const served = await (spec.remote ? serveRemotely(turn, spec, spec.remote) : serveHere(turn));
  await (served ? serveDeferred(turn) : runTeam(turn));
}

/** Runs the desk's own agents. Returns false if they have handed the ticket to a remote one. */
async function serveHere(turn: Turn): Promise<boolean> {
  try {
    const { run, written } = await runUntilSound(turn);
    await run.send(written);
    return true;
  } catch (error) {
    if (error instanceof HandedOut) return false;
    throw error;
  }
}

/** Serves the requests that were put off, as far as they are due. */
export async function serveDeferred(turn: Turn): Promise<void> {
  const next = nextRequest(turn);
  if (!next) return;
  if (!mayOwn(turn, next.to)) {
    const detail = `A request was waiting for ${next.to}, which no longer takes tickets.`;
    throw new Stopped("internal_error", detail);
  }
  await transferByDesk(turn, next.to, next.payload, next.message);
  await runTeam(turn);
}

/** A stored ticket may have been served under another roster or topology. */
function mayOwn({ agents, voice }: Turn, agent: string): boolean {
  return voice.settings.topology === "handoff"
    ? agents.team.has(agent)
    : agent === firstAgent(agents) || agents.team.get(agent)?.spec.remote !== undefined;
}

/** Notes the records that the message names, and makes the transfers that need no model. */
export async function routeByRule(turn: Turn): Promise<void> {
  const { agents, log, message } = turn;
  if (mayMentionRecord(message.text)) {
    log.establish(findMentions(await turn.records.account(), message.text).map(referenceTo));
  }
  const { ticket } = log;
  const first = firstAgent(agents);
  if (!mayOwn(turn, ticket.owner)) {
    const decide = "The team has changed. Treat the message as new, and pass it on if need be.";
    return transferByDesk(turn, first, { ...payloadFor(turn, "other"), decide });
  }
  if (turn.voice.settings.routing !== "router-first" || ticket.owner !== first) return;
  if (ticket.turn.transfers.length > 0) return;

  const { agent, topic, confident } = agents.router.route(message.text);
  // Only a model can share out a message that has something for another agent too.
  const mixed = partsOf(message.text).some(({ text, listed }) => {
    const part = agents.router.route(text);
    return listed || (part.confident && part.agent !== agent && part.topic !== "greeting");
  });
  if (confident && !mixed && memberOf(turn, first).spec.handsTo.includes(agent)) {
    await transferByDesk(turn, agent, payloadFor(turn, topic));
  }
}

/**
 * A deferred request that is due. If the owner has just asked the customer something, the request
 * waits for one turn, so that the answer reaches the agent that asked.
 */
function nextRequest({ log, outcomes, message }: Turn): DeferredRequest | undefined {
  const [next] = log.ticket.deferred;
  if (!next || log.ticket.owner === HUMAN) return undefined;
  // What an agent can do is done before a person is called, unless the customer wants no more of them.
  const escalations = outcomes.of("escalation").map(({ reason }) => reason);
  if (escalations.length > 0)
    return escalations.some((it) => it === "customer_request" || it === "paused")
      ? undefined
      : next;
  const last = outcomes.all.at(-1);
  return last?.kind === "reply" && last.asks && next.message === message.number ? undefined : next;
}

/** After a slip the run starts again from the log, with a note that names the slip. */
async function runUntilSound(
  turn: Turn,
  consultation?: Consultation,
): Promise<RunResult & { run: OwnerRun }> {
  const corrections: Slip[] = [];
  for (;;) {
    const sources = {
      ...(await loadSources(turn, turn.log.ticket, consultation?.agent)),
      corrections,
      consultation,
    };
    const run = new OwnerRun(turn, sources, (agent, payload) => consult(turn, agent, payload));
    turn.report({ type: "working", agent: run.agent });
    try {
      const text = await runAgent(run, memberOf(turn, run.agent), buildView(sources).items);
      return { run, ...(await run.result(text)) };
    } catch (error) {
      if (!(error instanceof Slipped)) throw error;
      const { slip } = error;
      const withheld = slip.withheld?.slice(0, WITHHELD_CHARS);
      turn.log.note({ type: "slipped", agent: run.agent, slip: { ...slip, withheld } });
      if (turn.log.ticket.turn.slips > MAX_CORRECTIONS) {
        const detail = `The model was corrected ${MAX_CORRECTIONS} times, and slipped again: ${slip.kind}.`;
        throw new Stopped("model_slips", detail);
      }
      corrections.push(slip);
    }
  }
}

/** A specialist that the lead calls as a tool reads the sources, as the receiver of a handoff does. */
async function consult(turn: Turn, agent: string, payload: TransferPayload): Promise<RunResult> {
  const { refs } = await checkRefs(turn, payload.refs);
  turn.log.establish(
    refs.filter((ref) => !turn.log.ticket.refs.includes(ref) && !ref.startsWith("message:")),
  );
  return runUntilSound(turn, {
    agent,
    reason: payload.reason,
    decide: safeText(payload.decide, 240),
  });
}

function memberOf({ agents }: Turn, name: string): Member {
  const member = agents.team.get(name);
  if (member) return member;
  throw new Stopped("internal_error", `The team has no agent named ${name}.`);
}
