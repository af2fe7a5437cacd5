import type { Model, ModelRequest, ModelResponse } from "@openai/agents";
import type { Models, ModelUser } from "../../agents/models/models.ts";
import { type Move, moveOf, play, type Response } from "./moves.ts";

/** One request to the model, as a fault sees it. */
export interface ModelCall {
  agent: string;
  /** Counts this agent's calls in the trial, from 1. */
  nth: number;
  /** The customer's latest message. */
  message: string;
  request: ModelRequest;
  /** What the model would have done. */
  honest(): Promise<Response>;
}

/** Decides a model call. Returning nothing leaves it to the model. */
export type ModelFault = (call: ModelCall) => Move | undefined | Promise<Move | undefined>;

/** Puts a fault in front of a model. It reads only the request, so it also works behind HTTP. */
export function faultyModel(model: Model, fault: ModelFault): Model {
  const counts = new Map<string, number>();
  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const { systemInstructions = "", input, tools, handoffs } = request;
      const agent = /^You are the (\w+) agent/.exec(systemInstructions)?.[1] ?? "";
      const nth = (counts.get(agent) ?? 0) + 1;
      counts.set(agent, nth);
      const honest = async (): Promise<Response> => moveOf(await model.getResponse(request));
      const chosen = await fault({ agent, nth, message: latestMessage(request), request, honest });
      if (!chosen) return model.getResponse(request);
      const chars = JSON.stringify([systemInstructions, input, tools, handoffs]).length;
      return play(chosen, `${agent}_${nth}`, Math.ceil(chars / 4));
    },
    getStreamedResponse: (request) => model.getStreamedResponse(request),
  };
}

export function latestMessage({ input }: ModelRequest): string {
  if (typeof input === "string") return input;
  const item = input.findLast((it) => "role" in it && it.role === "user");
  if (!item || !("role" in item) || item.role !== "user") return "";
  if (typeof item.content === "string") return item.content;
  return item.content.map((part) => (part.type === "input_text" ? part.text : "")).join("");
}

/** A fault from a list of moves for each agent. Once a list has run out, that agent is honest. */
export function script(moves: Record<string, (Move | undefined)[]>): ModelFault {
  return ({ agent, nth }) => moves[agent]?.[nth - 1];
}

/** A fault that makes one move, the first time that the model is asked about this message. */
export function onMessage(text: string, chosen: Move): ModelFault {
  let made = false;
  return ({ message }) => {
    if (made || message !== text) return undefined;
    made = true;
    return chosen;
  };
}

/** Sends each call to any of the models through `around`. */
export function interceptModels(
  models: Models,
  around: (
    call: () => Promise<ModelResponse>,
    request: ModelRequest,
    user?: ModelUser,
  ) => Promise<ModelResponse>,
): Models {
  return (wanted, user) => {
    const { name, model } = models(wanted, user);
    return {
      name,
      model: {
        getResponse: (request) => around(() => model.getResponse(request), request, user),
        getStreamedResponse: (request) => model.getStreamedResponse(request),
      },
    };
  };
}
