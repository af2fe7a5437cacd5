import type { ReadContext } from "../../agents/context.ts";
import type { Roster } from "../../agents/roster.ts";
import { type WorkerFile, worker } from "../../agents/supervisor.ts";
import { searchArticles } from "../../agents/tools/look-ups.ts";
import { mcpToolSpec } from "../../agents/tools/mcp.ts";
import type { ToolSpec } from "../../agents/tools/tool.ts";
import { mcpToolsOf } from "../../domain/mcp.ts";
import type { Brief } from "../../domain/research.ts";
import { articleSource } from "../../filters/source.ts";
import { runHelper } from "../runs/helper-run.ts";
import type { Budget } from "../turn/budget.ts";
import type { Turn } from "../turn/turn.ts";
import { type Blackboard, isTranslated } from "./blackboard.ts";

/** The workers' share of a turn's calls, tokens and time. The rest is kept for the answer. */
export const WORKERS_SHARE = 0.7;

/** Whatever the share, one call is left for the writer and one for a request for action. */
const RESERVED_CALLS = 2;

/** Two look-ups and the post, so that one worker cannot starve the others. */
const CALLS_PER_WORKER = 3;
const FIRST_SECTIONS = 3;

/** All that a brief may allow. Nothing here can start a worker, or change anything. */
export function readTools({ agents }: Roster): ToolSpec[] {
  return [...new Set(agents.flatMap(({ tools }) => tools))].filter(
    ({ access }) => access === "read",
  );
}

/** Those, and the MCP tools that can be called for this customer, each with its server's description. */
export function workersTools(turn: Turn): ToolSpec[] {
  const outside = mcpToolsOf(turn.voice.settings.mcpServers).flatMap((it) => {
    const declared = turn.mcp.declaration(it);
    return declared ? { ...mcpToolSpec(it), description: declared.description } : [];
  });
  return [...readTools(turn.agents.roster), ...outside];
}

export function workersBudget({ limits: { budget }, voice }: Turn): Budget {
  const share = Math.floor(voice.settings.limits.modelCallsPerTurn * WORKERS_SHARE);
  return budget.portion({
    calls: Math.min(share, budget.left.calls - RESERVED_CALLS),
    tokens: Math.floor(budget.left.tokens * WORKERS_SHARE),
  });
}

export async function runWorker(
  turn: Turn,
  board: Blackboard,
  brief: Brief,
  pool: Budget,
): Promise<void> {
  const tools = workersTools(turn).filter(({ name }) => brief.tools.includes(name));
  const name = `${worker.name}_${board.briefs.indexOf(brief) + 1}`;
  const file = async (run: ReadContext): Promise<WorkerFile> => ({
    brief,
    language: isTranslated(turn) ? turn.languages[0].code : turn.voice.language.code,
    sources: await firstSources(run, brief),
  });
  const why = await runHelper(turn, {
    spec: { ...worker, name, tools: [...worker.tools, ...tools] },
    file,
    budget: pool.portion({ calls: CALLS_PER_WORKER, tokens: pool.left.tokens }),
    until: WORKERS_SHARE,
    async take(submission) {
      if (submission.kind === "findings") await board.post(brief, submission);
    },
  });
  if (why) turn.log.note({ type: "worker_stopped", briefId: brief.id, why });
}

/** The look-ups that a worker would start with, made for it, which saves it a model call. */
export async function firstSources(
  reader: Pick<ReadContext, "read" | "searchArticles">,
  { covers, objective, tools, refs }: Brief,
): Promise<WorkerFile["sources"]> {
  const queries = tools.includes(searchArticles.name) ? [covers, objective] : [];
  const matches = (await Promise.all(queries.map((query) => reader.searchArticles(query))))
    .flat()
    .sort((a, b) => Number(b.confident) - Number(a.confident))
    .filter((match, index, all) => all.findIndex(({ ref }) => ref === match.ref) === index)
    .slice(0, FIRST_SECTIONS);
  const records = await Promise.all(refs.map((ref) => reader.read(ref)));
  return [
    ...records.filter((source) => source !== undefined),
    ...matches.map((match) => ({ ...articleSource(match), confident: match.confident })),
  ];
}
