import { type Message, Task } from "@a2a-js/sdk";
import {
  A2AError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  TaskNotFoundError,
  toJsonRpcError,
  UnsupportedOperationError,
  VersionNotSupportedError,
} from "@a2a-js/sdk/errors";
import {
  type A2ARequestHandler,
  JsonRpcTransportHandler,
  ServerCallContext,
} from "@a2a-js/sdk/server";
import type { Logger } from "pino";
import { DeskError } from "../../domain/errors.ts";
import { PROTOCOL_VERSION } from "./card.ts";
import { type Access, readTask, takeMessage } from "./conversation.ts";

const OUR_FAULTS = /^(overloaded|shutting_down|internal_error|\w+_unavailable)$/;

/** Answers one JSON-RPC request. `version` is its `A2A-Version` header. */
export async function answerRpc(
  access: Access,
  { body, version }: { body: Record<string, unknown>; version?: string },
  logger: Logger,
): Promise<object> {
  if (version && version !== PROTOCOL_VERSION) {
    const error = new VersionNotSupportedError(`This agent speaks A2A ${PROTOCOL_VERSION}.`);
    return { jsonrpc: "2.0", id: body.id ?? null, error: toJsonRpcError(error) };
  }
  const transport = new JsonRpcTransportHandler(handlerOf(access, logger));
  return transport.handle(body, new ServerCallContext({ requestedVersion: version }));
}

function handlerOf(access: Access, logger: Logger): A2ARequestHandler {
  const refuse = (error: unknown): never => {
    throw protocolError(error, logger);
  };
  const unsupported = (): never => {
    throw new UnsupportedOperationError("This agent takes SendMessage and GetTask.");
  };
  const noPush = (): never => {
    throw new PushNotificationNotSupportedError("Ask with GetTask.");
  };
  return {
    async sendMessage({ message, configuration = {} }): Promise<Task> {
      if (!message) throw new RequestMalformedError("The request has no message.");
      return takeMessage(access, message, configuration).catch((error: unknown) =>
        error instanceof DeskError && error.code === "too_many_hops"
          ? rejection(message, error.message)
          : refuse(error),
      );
    },
    getTask: ({ id, historyLength }) => readTask(access, id, { historyLength }).catch(refuse),
    async cancelTask({ id }): Promise<never> {
      await readTask({ ...access, shown: () => {} }, id, {}).catch(refuse);
      throw new TaskNotCancelableError("Every message gets its answer. An offer can be declined.");
    },
    getAgentCard: unsupported,
    getAuthenticatedExtendedAgentCard: unsupported,
    sendMessageStream: unsupported,
    resubscribe: unsupported,
    listTasks: unsupported,
    createTaskPushNotificationConfig: noPush,
    getTaskPushNotificationConfig: noPush,
    listTaskPushNotificationConfigs: noPush,
    deleteTaskPushNotificationConfig: noPush,
  };
}

/** It has no ticket, so it cannot be read again. */
function rejection({ messageId: id }: Message, text: string): Task {
  const message = { messageId: `${id}-rejected`, role: "ROLE_AGENT", parts: [{ text }] };
  return Task.fromJSON({ id, contextId: id, status: { state: "TASK_STATE_REJECTED", message } });
}

/** The SDK would send any error's message, and an unexpected one must say nothing of itself. */
function protocolError(error: unknown, logger: Logger): A2AError {
  if (error instanceof A2AError) return error;
  if (!(error instanceof DeskError)) {
    logger.error({ err: error }, "an A2A request failed");
    return new A2AError("Something went wrong on our side. It is safe to try again.");
  }
  const { code, message } = error;
  if (code === "ticket_not_found")
    return new TaskNotFoundError("There is no such task or context.");
  const options = { message, metadata: { code } };
  return OUR_FAULTS.test(code) ? new A2AError(options) : new RequestMalformedError(options);
}
