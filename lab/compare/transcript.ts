import type { AgentInputItem, ModelResponse } from "@openai/agents";
import type { HandoffContext } from "../../agents/context.ts";
import type { Team } from "../../agents/team.ts";
import type { DeskSetup } from "../../app/setup.ts";
import { passReferences } from "../../filters/handoff-filter.ts";
import { buildView, type Sources } from "../../filters/view.ts";
import { rewire, type Step, VIEW_TAIL } from "./rewire.ts";

/** Every agent's calls and their results, by the number of the message that they answered. */
type Traffic = Map<number, AgentInputItem[]>;

/**
 * Handoffs as the SDK makes them with no filter, in a session that keeps everything: each agent reads
 * every reply, tool call and result of the ticket so far, whoever made it.
 */
export function transcriptTeam(
  setup: DeskSetup,
  speak = (step: Step, thread: AgentInputItem[]): Promise<ModelResponse> => step.ask(thread),
): Team {
  const traffic: Traffic = new Map();
  const keep = ({ sources: { message } }: HandoffContext, items: AgentInputItem[]): void => {
    traffic.set(message.number, [...(traffic.get(message.number) ?? []), ...items]);
  };

  const team = rewire(setup, (step) => speak(step, transcriptOf(step.run.sources, traffic)));
  for (const { agent } of team.values()) {
    agent.on("agent_tool_end", ({ context }, _tool, text, { toolCall: call }) => {
      if (call.type !== "function_call") return;
      const { name, callId } = call;
      const output = { type: "text" as const, text };
      keep(context as HandoffContext, [
        call,
        { type: "function_call_result", name, callId, status: "completed", output },
      ]);
    });
    for (const handoff of agent.handoffs) {
      if (!("onInvokeHandoff" in handoff)) continue;
      handoff.inputFilter = (data) => {
        const transfer = data.newItems.flatMap((item) =>
          item.type === "handoff_call_item" || item.type === "handoff_output_item"
            ? item.rawItem
            : [],
        );
        keep(data.runContext?.context, transfer);
        return passReferences(data);
      };
    }
  }
  return team;
}

function transcriptOf(sources: Sources, traffic: Traffic): AgentInputItem[] {
  const { history } = sources;
  const { items } = buildView(sources);
  const earlier = items.slice(0, -VIEW_TAIL);
  const shown = history.slice(history.length - earlier.length);
  return [
    ...earlier.flatMap((item, index) => [item, ...(traffic.get(shown[index]?.number ?? 0) ?? [])]),
    ...items.slice(-VIEW_TAIL),
    ...(traffic.get(sources.message.number) ?? []),
  ];
}
