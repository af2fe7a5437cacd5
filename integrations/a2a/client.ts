import { setTimeout as sleep } from "node:timers/promises";
import { type Message, type Part, SendMessageRequest, type Task, TaskState } from "@a2a-js/sdk";
import type { Client } from "@a2a-js/sdk/client";
import { TaskNotFoundError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { idSchema } from "../../domain/ids.ts";
import type { AskRemote, RemoteAnswer, RemoteRequest } from "../../domain/remote.ts";
import { connectTo, faultOf } from "./connection.ts";

const POLL_MS = 250;
const LONGEST_POLL_MS = 2_000;

const UNFINISHED = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];

/** An agent's card is read on first use, and again after a failure. */
export function createAsker(): AskRemote {
  const clients = new Map<string, Client>();
  return async (agent, request, signal) => {
    try {
      const client = clients.get(agent.name) ?? (await connectTo(agent, signal)).client;
      clients.set(agent.name, client);
      let result = await send(client, request, signal);
      for (let ms = POLL_MS; isAtWork(result); ms = Math.min(2 * ms, LONGEST_POLL_MS)) {
        await sleep(ms, undefined, { signal });
        result = await client.getTask({ id: result.id, tenant: "", historyLength: 0 }, { signal });
      }
      return answerOf(result);
    } catch (error) {
      clients.delete(agent.name);
      signal.throwIfAborted();
      return { failure: faultOf(error) };
    }
  };
}

async function send(
  client: Client,
  request: RemoteRequest,
  signal: AbortSignal,
): Promise<Message | Task> {
  const { contextId, taskId, ...afresh } = request;
  const { messageId, words, records, relay } = afresh;
  const parts = [
    ...words.map((text) => ({ text })),
    ...(records.length > 0 ? [{ data: { records }, mediaType: "application/json" }] : []),
  ];
  const metadata = { handoffDesk: relay };
  const params = SendMessageRequest.fromJSON({
    message: { messageId, contextId, taskId, role: "ROLE_USER", parts, metadata },
    configuration: { acceptedOutputModes: ["text/plain"] },
  });
  try {
    return await client.sendMessage(params, { signal });
  } catch (error) {
    // An agent that has restarted, or has closed the task, no longer knows the conversation.
    const isGone = error instanceof TaskNotFoundError || error instanceof UnsupportedOperationError;
    if (isGone && (contextId || taskId)) return send(client, afresh, signal);
    throw error;
  }
}

function isAtWork(result: Message | Task): result is Task {
  if ("messageId" in result || waitsForStaff(result)) return false;
  return UNFINISHED.some((state) => state === result.status?.state);
}

/** Another Handoff Desk says so. Its staff take hours, and the customer is waiting here. */
function waitsForStaff({ metadata }: Task): boolean {
  return ["with_human", "awaiting_approval"].includes(metadata?.ticketStatus);
}

function answerOf(result: Message | Task): RemoteAnswer {
  const contextId = idSchema.safeParse(result.contextId).data;
  if ("messageId" in result) return { text: textOf(result.parts), contextId };
  const { state = TaskState.TASK_STATE_UNSPECIFIED, message } = result.status ?? {};
  const said = textOf(message?.parts ?? []);
  const made = textOf(result.artifacts.flatMap(({ parts }) => parts));
  if (waitsForStaff(result)) return { failure: "has left the request to its own staff" };
  switch (state) {
    case TaskState.TASK_STATE_COMPLETED:
      return { text: made || said, contextId };
    case TaskState.TASK_STATE_INPUT_REQUIRED:
      return { text: said || made, contextId, taskId: idSchema.safeParse(result.id).data };
    case TaskState.TASK_STATE_REJECTED:
      return { rejected: true };
    default:
      return { failure: `ended its task as ${TaskState[state]}` };
  }
}

/** Its data and files are left out: nothing here would act on them. */
function textOf(parts: Part[]): string {
  return parts
    .flatMap(({ content }) => (content?.$case === "text" ? content.value : []))
    .join("\n");
}
