import { partsOf } from "../../agents/requests.ts";
import type { Member } from "../../agents/team.ts";
import { findMentions, mayMentionRecord, referenceTo } from "../../domain/reference.ts";
import type { DeferredRequest, TransferPayload } from "../../domain/transfer.ts";
import { buildView, type Consultation } from "../../filters/view.ts";
import { Slipped, Stopped } from "../interruptions.ts";
import { firstAgent } from "../parts.ts";
import { safeText } from "../safe-text.ts";
import type { Turn } from "../turn/turn.ts";
import { type Ending, OwnerRun } from "./owner-run.ts";
import { runAgent } from "./run-agent.ts";
import { loadSources } from "./sources.ts";
import { checkRefs, payloadFor, transferByDesk } from "./transfer.ts";

const MAX_CORRECTIONS = 2;
const WITHHELD_CHARS = 2_000;

/** Runs the agents until every request in the message has an outcome. */
export async function runTeam(turn: Turn): Promise<void> {
  const { text } = turn.message;
  if (mayMentionRecord(text)) {
    turn.establish(findMentions(await turn.account(), text).map(referenceTo));
  }
  await route(turn);
  for (;;) {
    const { written } = await runUntilSound(turn);
    if (written) turn.reply(written);
    const next = nextRequest(turn);
    if (!next) return;
    if (!mayOwn(turn, next.to)) {
      const detail = `A request was waiting for ${next.to}, which no longer takes tickets.`;
      throw new Stopped("internal_error", detail);
    }
    await transferByDesk(turn, next.to, next.payload, next.message);
  }
}

/** A stored ticket may have been served under another roster or topology. */
function mayOwn({ parts }: Turn, agent: string): boolean {
  return parts.settings.topology === "handoff"
    ? parts.team.has(agent)
    : agent === firstAgent(parts);
}

/** The transfers that need no model. */
async function route(turn: Turn): Promise<void> {
  const { parts, ticket, message } = turn;
  const first = firstAgent(parts);
  if (!mayOwn(turn, ticket.owner)) {
    const decide = "The team has changed. Treat the message as new, and pass it on if need be.";
    return transferByDesk(turn, first, { ...payloadFor(turn, "other"), decide });
  }
  if (parts.settings.routing !== "router-first" || ticket.owner !== first) return;
  if (ticket.turn.transfers.length > 0) return;

  const { agent, topic, confident } = parts.router.route(message.text);
  // Only a model can share out a message that has something for another agent too.
  const mixed = partsOf(message.text).some(({ text, listed }) => {
    const part = parts.router.route(text);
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
function nextRequest({ ticket, outcomes, message }: Turn): DeferredRequest | undefined {
  const [next] = ticket.deferred;
  if (!next || outcomes.some(({ kind }) => kind === "escalation")) return undefined;
  const last = outcomes.at(-1);
  return last?.kind === "reply" && last.asks && next.message === message.number ? undefined : next;
}

/** After a slip the run starts again from the log, with a note that names the slip. */
async function runUntilSound(turn: Turn, consultation?: Consultation): Promise<Ending> {
  const corrections: string[] = [];
  for (;;) {
    const sources = { ...(await loadSources(turn, turn.ticket)), corrections, consultation };
    const run = new OwnerRun(turn, sources, (agent, payload) => consult(turn, agent, payload));
    turn.report({ type: "working", agent: run.agent });
    try {
      const text = await runAgent(run, memberOf(turn, run.agent), buildView(sources).items);
      return await run.ending(text);
    } catch (error) {
      if (!(error instanceof Slipped)) throw error;
      const { slip } = error;
      const withheld = slip.withheld?.slice(0, WITHHELD_CHARS);
      turn.note({ type: "slipped", agent: run.agent, slip: { ...slip, withheld } });
      if (turn.ticket.turn.slips > MAX_CORRECTIONS) {
        const detail = `The model was corrected ${MAX_CORRECTIONS} times, and slipped again: ${slip.kind}.`;
        throw new Stopped("model_slips", detail);
      }
      corrections.push(slip.note);
    }
  }
}

/** A specialist that the lead calls as a tool reads the sources, as the receiver of a handoff does. */
async function consult(turn: Turn, agent: string, payload: TransferPayload): Promise<Ending> {
  const { refs } = await checkRefs(turn, payload.refs);
  turn.establish(
    refs.filter((ref) => !turn.ticket.refs.includes(ref) && !ref.startsWith("message:")),
  );
  return runUntilSound(turn, {
    agent,
    reason: payload.reason,
    decide: safeText(payload.decide, 240),
  });
}

function memberOf({ parts }: Turn, name: string): Member {
  const member = parts.team.get(name);
  if (member) return member;
  throw new Stopped("internal_error", `The team has no agent named ${name}.`);
}
