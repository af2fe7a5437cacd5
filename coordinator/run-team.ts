import { ModelBehaviorError, Runner, ToolCallError } from "@openai/agents";
import type { Member } from "../agents/team.ts";
import type { Slip } from "../domain/escalation.ts";
import { findMentions, mayMentionRecord, referenceTo } from "../domain/reference.ts";
import type { DeferredRequest } from "../domain/transfer.ts";
import { buildView } from "../filters/view.ts";
import { guardModel } from "./guarded-model.ts";
import { Slipped, Stopped } from "./interruptions.ts";
import { checkReply, takeCitations } from "./reply-check.ts";
import { Run } from "./run.ts";
import { loadSources } from "./sources.ts";
import { transfer } from "./transfer.ts";
import type { Turn } from "./turn.ts";

const MAX_CORRECTIONS = 2;
const WITHHELD_CHARS = 2_000;

/** Runs the agents until every request in the message has an outcome. */
export async function runTeam(turn: Turn): Promise<void> {
  const { text } = turn.message;
  if (mayMentionRecord(text)) {
    turn.establish(findMentions(await turn.account(), text).map(referenceTo));
  }
  await runUntilSound(turn);
  for (let next = nextRequest(turn); next; next = nextRequest(turn)) {
    const { owner, turn: used } = turn.ticket;
    await transfer(turn, { ...next, from: owner, hop: used.transfers.length });
    await runUntilSound(turn);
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
  const asked = last?.kind === "reply" && last.text.includes("?");
  return asked && next.message === message.number ? undefined : next;
}

/** After a slip the run starts again from the log, with a note that names the slip. */
async function runUntilSound(turn: Turn): Promise<void> {
  const corrections: string[] = [];
  for (let slip = await runOnce(turn, corrections); slip; slip = await runOnce(turn, corrections)) {
    const withheld = slip.withheld?.slice(0, WITHHELD_CHARS);
    turn.note({ type: "slipped", agent: turn.ticket.owner, slip: { ...slip, withheld } });
    if (turn.ticket.turn.slips > MAX_CORRECTIONS) {
      const detail = `The model was corrected ${MAX_CORRECTIONS} times, and slipped again: ${slip.kind}.`;
      throw new Stopped("model_slips", detail);
    }
    corrections.push(slip.note);
  }
}

async function runOnce(turn: Turn, corrections: string[]): Promise<Slip | undefined> {
  turn.report({ type: "working", agent: turn.ticket.owner });
  const run = new Run(turn, await loadSources(turn, turn.ticket, corrections));
  const runner = new Runner({
    modelProvider: { getModel: (agent = "") => guardModel(run, memberOf(turn, agent).spec) },
    toolExecution: { maxFunctionToolConcurrency: 1 },
    // The SDK would send its traces, with their content, to OpenAI.
    tracingDisabled: true,
  });
  try {
    const { agent } = memberOf(turn, turn.ticket.owner);
    const { items } = buildView(run.sources);
    // No cap here: the guarded model counts calls across all the runs of a turn.
    const result = await runner.run(agent, items, { context: run, maxTurns: null });
    return run.concluded ? undefined : await acceptReply(run, result.finalOutput ?? "");
  } catch (thrown) {
    const error = thrown instanceof ToolCallError ? thrown.error : thrown;
    if (error instanceof Slipped) return error.slip;
    if (!(error instanceof ModelBehaviorError)) throw error;
    return { kind: "bad_payload", note: "Your last call was not valid. Follow the tool's schema." };
  }
}

/** The only way by which a model's own words reach the customer. */
async function acceptReply(run: Run, text: string): Promise<Slip | undefined> {
  const { turn, sections } = run;
  const { ticket, parts } = turn;
  const account = await turn.accountIfRead();
  const facts = {
    ticket,
    account,
    sections,
    offers: await run.offers(),
    agents: [...parts.team.keys()],
  };
  const slip = checkReply(text, facts, parts.languages);
  if (slip) return slip;

  // A reply about one record settles what the ticket is about. A list of choices does not.
  const mentions = findMentions(account, text);
  if (mentions.length === 1) turn.establish(mentions.map(referenceTo));
  turn.decide({ kind: "reply", ...takeCitations(text, sections) });
  return undefined;
}

function memberOf({ parts }: Turn, name: string): Member {
  const member = parts.team.get(name);
  if (member) return member;
  throw new Stopped("internal_error", `The ticket's owner, ${name}, is no longer in the roster.`);
}
