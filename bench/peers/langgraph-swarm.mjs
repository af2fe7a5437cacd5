import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createHandoffTool, createSwarm } from "@langchain/langgraph-swarm";
import { z } from "zod";

/** The same two agents and the same script, with the SQLite checkpointer as it comes. */
export function langgraphSwarm(file, { nextStep, offerFor, seen }) {
  class Scripted extends BaseChatModel {
    constructor(agent) {
      super({});
      this.agent = agent;
    }
    _llmType() {
      return "scripted";
    }
    bindTools() {
      return this;
    }
    async _generate(messages) {
      seen.modelCalls += 1;
      const step = nextStep(this.agent, messages.findLast((it) => it.type === "human").content);
      const calls = step.tool
        ? [{ id: `call_${seen.modelCalls}`, name: step.tool, args: step.input }]
        : [];
      const text = step.text ?? "";
      return {
        generations: [{ text, message: new AIMessage({ content: text, tool_calls: calls }) }],
      };
    }
  }

  const offerRefund = tool((_input, config) => offerFor(config.configurable.customerId), {
    name: "offer_refund",
    description: "Offers a refund.",
    schema: z.object({ ref: z.string(), reason: z.string() }),
    returnDirect: true,
  });
  const agent = (name, tools) =>
    createReactAgent({
      name,
      tools,
      llm: new Scripted(name),
      prompt: `You are the ${name} agent.`,
    });
  const swarm = createSwarm({
    agents: [
      agent("triage", [createHandoffTool({ agentName: "refund" })]),
      agent("refund", [offerRefund]),
    ],
    defaultActiveAgent: "triage",
  }).compile({ checkpointer: SqliteSaver.fromConnString(file) });

  return async (customerId, ticketId, content) => {
    const configurable = { thread_id: ticketId, customerId };
    const { messages } = await swarm.invoke(
      { messages: [{ role: "user", content }] },
      { configurable },
    );
    return messages.at(-1).content;
  };
}
