import { once } from "node:events";
import { AgentCard, Message } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { restHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";
import { onTestFinished } from "vitest";

export const TOPICS = {
  repairs: {
    about: "repairs by the workshop",
    examples: [
      "Can the workshop repair this?",
      "I would like to book a repair",
      "Does your workshop mend headphones?",
      "How is my repair coming along?",
    ],
  },
};

export function task(state, text, more) {
  const message = text && { messageId: "r", role: "ROLE_AGENT", parts: [{ text }] };
  const status = { state: `TASK_STATE_${state}`, message };
  return { id: "their-task", contextId: "their-context", status, ...more };
}

export const says = (...given) => ({ result: { task: task(...given) } });

/**
 * An A2A agent on loopback. Each call takes the next of `answers`: the rest of a JSON-RPC response, or a
 * function that is given Express's.
 */
export async function fakeAgent(...answers) {
  const calls = [];
  const app = express().use(express.json());
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const supportedInterfaces = [
    { url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
  ];
  const agent = { app, url, calls, answers, card: { name: "Workshop", supportedInterfaces } };
  app.get("/card.json", (_request, response) => response.json(agent.card));
  app.post("/rpc", async ({ body, headers }, response) => {
    calls.push({ ...body, headers });
    const next = answers.shift();
    const answer = typeof next === "function" ? await next(response) : next;
    if (answer?.result || answer?.error) response.json({ jsonrpc: "2.0", id: body.id, ...answer });
  });
  return Object.assign(agent, { entry: { card: `${url}/card.json`, topics: TOPICS } });
}

/** The official server, over HTTP+JSON. It answers every message with `text`. */
export async function officialAgent(text) {
  const agent = await fakeAgent();
  Object.assign(agent.card.supportedInterfaces[0], {
    url: `${agent.url}/rest`,
    protocolBinding: "HTTP+JSON",
  });
  async function execute({ contextId }, bus) {
    const reply = { messageId: "r", contextId, role: "ROLE_AGENT", parts: [{ text }] };
    bus.publish(AgentEvent.message(Message.fromJSON(reply)));
    bus.finished();
  }
  const card = AgentCard.fromJSON(agent.card);
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), { execute });
  agent.app.use(
    "/rest",
    restHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }),
  );
  return agent;
}
