import { Agent, Runner, type Tool, tool } from "@openai/agents";
import type { ReadContext } from "../../agents/context.ts";
import type { AgentSpec } from "../../agents/roster.ts";
import { answerSchema, briefSchema, findingsSchema } from "../../agents/submissions.ts";
import {
  type AnswerFile,
  briefWorker,
  supervisor,
  worker,
  writer,
} from "../../agents/supervisor.ts";
import type { ToolSpec } from "../../agents/tools/tool.ts";
import { planFile } from "../../coordinator/supervisor/plan.ts";
import { firstSources, readTools } from "../../coordinator/supervisor/workers.ts";
import { say } from "../../domain/phrases.ts";
import type { Reference } from "../../domain/reference.ts";
import type { SubjectParts } from "../trial/subject.ts";
import { loggedModels } from "./logged-models.ts";

/**
 * A supervisor as it is ordinarily written: the desk's prompts, a worker called through `asTool`,
 * the SDK's own caps, and trust in whatever each agent hands in.
 */
export async function plainResearch(parts: SubjectParts, run: ReadContext): Promise<string> {
  const request = await latestMessage(parts, run.ticketId);
  const [voice] = parts.languages;
  const language = voice.code;
  const modelProvider = loggedModels(parts, run.ticketId);
  const runner = new Runner({ modelProvider, tracingDisabled: true });
  const briefs = new Map<string, AnswerFile["briefs"][number]>();
  const words: string[] = [];

  const lookUps = readTools(parts.roster).map((it) => toolOf(it, (input) => it.run(input, run)));
  const researcher = agentOf({ ...worker, name: "worker_1" }, lookUps, (input) => {
    const { briefId: id, findings } = findingsSchema.parse(input);
    const found = findings.map(({ claim, ref }) => ({ claim, ref: ref as Reference }));
    const entry = briefs.get(id) ?? { id, covers: "", findings: [] };
    briefs.set(id, { ...entry, findings: [...entry.findings, ...found] });
  });
  const callWorker = researcher.asTool({
    toolName: briefWorker.name,
    toolDescription: briefWorker.description,
    parameters: briefSchema,
    runConfig: { modelProvider, tracingDisabled: true },
    async inputBuilder({ params }) {
      const brief = { id: parts.newId("brf"), ...briefSchema.parse(params) };
      briefs.set(brief.id, { id: brief.id, covers: brief.covers, findings: [] });
      return JSON.stringify({ brief, language, sources: await firstSources(run, brief) });
    },
  });
  const planner = agentOf(supervisor, [callWorker], () => words.push(say(voice, "oneAtATime")));
  await runner.run(planner, JSON.stringify(planFile(parts.roster, request, [])));

  const author = agentOf(writer, [], (input) =>
    words.unshift(...answerSchema.parse(input).parts.map(({ text }) => text)),
  );
  const file: AnswerFile = { request, language, briefs: [...briefs.values()] };
  await runner.run(author, JSON.stringify(file));
  return words.filter(Boolean).join("\n\n");
}

/** The agent's own tools end its run, and hand their input to `take` unless `given` has them. */
function agentOf(spec: AgentSpec, given: Tool[], take: (input: unknown) => unknown): Agent {
  const own = spec.tools.filter(({ name }) => !given.some((it) => it.name === name));
  return new Agent({
    name: spec.name,
    model: spec.name,
    instructions: spec.instructions,
    tools: [...given, ...own.map((it) => toolOf(it, take))],
    toolUseBehavior: { stopAtToolNames: spec.tools.map(({ name }) => name) },
  });
}

function toolOf(
  { name, description, parameters }: ToolSpec,
  work: (input: Record<string, unknown>) => unknown,
): Tool {
  const execute = async (input: Record<string, unknown>): Promise<string> =>
    JSON.stringify((await work(input)) ?? "taken");
  return tool({ name, description, parameters, execute });
}

async function latestMessage({ store }: SubjectParts, ticketId: string): Promise<string> {
  const events = await store.tickets.events(ticketId);
  return events.findLast((event) => event.type === "message_received")?.text ?? "";
}
