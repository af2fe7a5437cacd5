import { type Model, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import type { Models } from "../../../agents/models/models.ts";
import { ModelDown } from "../../../coordinator/interruptions.ts";
import type { ModelCalled, OutputPart } from "../../../domain/events.ts";
import { ofType } from "../../checker/log.ts";
import { move, play, type Response } from "../../trial/moves.ts";
import type { Gate } from "./gate.ts";
import type { Script } from "./script.ts";

const NOT_RECORDED = "not in the recording";

/** Models that give each agent its own recorded answers, when the gate lets them through. */
export function recordedModels(script: Script, gate: Gate): Models {
  return (_wanted, user) => {
    const agent = user?.agent ?? "";
    const next = ofType(script.cues, "model_called").find((call) => call.agent === agent);
    const model: Model = {
      async getResponse({ signal }: ModelRequest): Promise<ModelResponse> {
        const abandoned = next?.error === "abandoned";
        if (abandoned) script.use(next);
        const want = abandoned ? { kind: "abandoned" as const } : { kind: "model" as const, agent };
        const cue = await gate.wait(want, signal);
        if (cue?.type !== "model_called") throw new ModelDown(NOT_RECORDED);
        if (cue.error !== undefined) throw errorOf(cue.error, cue.retryAfterMs);
        return responseOf(cue);
      },
      getStreamedResponse(): never {
        throw new Error("A recording holds no stream.");
      },
    };
    return { name: next?.model ?? NOT_RECORDED, model };
  };
}

async function responseOf(call: ModelCalled): Promise<ModelResponse> {
  const { inputTokens, outputTokens } = call;
  const { output } = await play(move.all(...call.output.flatMap(movesOf)), "recorded", 0);
  const cutOff = call.output.some(({ type }) => type === "cut_off");
  return {
    output,
    usage: new Usage({ inputTokens, outputTokens }),
    providerData: cutOff ? { choices: [{ finish_reason: "length" }] } : undefined,
  };
}

function movesOf(part: OutputPart): Response[] {
  if (part.type === "text") return [move.say(part.text)];
  if (part.type === "call") return [move.call(part.name, part.arguments)];
  return { reasoning: [move.think("")], refusal: [move.refuse()], cut_off: [] }[part.type];
}

/** An error that the desk logs in these words. A timeout comes at once, as the error that it ends in. */
function errorOf(error: string, retryAfterMs: number | undefined): Error {
  const [, status, code] = /^HTTP (\d+) ?(.*)$/.exec(error) ?? [];
  if (retryAfterMs === undefined) return new ModelDown(error);
  if (status === undefined) return new Error(error);
  const headers = new Headers({ "retry-after": String(retryAfterMs / 1000) });
  return Object.assign(new Error(error), { status: Number(status), code, headers });
}
