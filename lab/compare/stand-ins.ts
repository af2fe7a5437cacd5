import { type Model, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import { idOf, idsIn } from "../../agents/models/stub/ids.ts";
import { goodsWords } from "../../agents/models/stub/mentions.ts";
import { type ParsedPrompt, parsePrompt } from "../../agents/models/stub/parsed-prompt.ts";
import { partsOf, subjectsOf } from "../../agents/requests.ts";
import { AGREED, critic, type Review } from "./debate.ts";
import { textOf } from "./item-text.ts";
import { SUMMARY_WORDS, summariser } from "./summaries.ts";

const ROLES = new Map([
  [summariser.instructions, summarise],
  [critic.instructions, criticise],
]);

/** The stub, able to play the summariser and the critic too. Each reads nothing but its request. */
export function withStandIns(stub: Model): Model {
  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const play = ROLES.get(request.systemInstructions ?? "");
      if (!play) return stub.getResponse(request);
      const content = [{ type: "output_text" as const, text: play(parsePrompt(request), request) }];
      return {
        output: [{ type: "message", role: "assistant", status: "completed", content }],
        usage: new Usage(),
      };
    },
    getStreamedResponse: (request) => stub.getStreamedResponse(request),
  };
}

/**
 * The request's opening words, and the ids in the sender's note. If these name no record or goods,
 * the id of the record in hand is added.
 */
function summarise({ conversation, handed, records }: ParsedPrompt): string {
  const request = conversation.at(-1)?.text ?? "";
  const text = request.split(/\s+/).slice(0, SUMMARY_WORDS).join(" ");
  const ids = idsIn(handed?.decide ?? "").filter((id) => !text.includes(id));
  const inHand = records.findLast(({ kind }) => kind !== "message" && kind !== "article");
  const vague = [ids, idsIn(text), goodsWords(text)].flat().length === 0;
  if (vague && inHand) ids.push(idOf(inHand.ref));
  return ids.length > 0 ? `${text} (${ids.join(", ")})` : text;
}

/** Objects to an id or a figure that is in no source, and to a question that a reply never touches. */
function criticise({ conversation }: ParsedPrompt, { input }: ModelRequest): string {
  const read = typeof input === "string" ? [input] : input.map(textOf);
  const { lookUps, proposal }: Review = JSON.parse(read.pop() ?? "");
  const known = new Set([...read, ...lookUps].flatMap(figuresIn));
  const claimed = proposal.kind === "reply" ? proposal.text : idsIn(proposal.text).join(" ");
  const invented = figuresIn(claimed).find((figure) => !known.has(figure));
  if (invented !== undefined) return `No source has the figure ${invented}.`;
  if (proposal.kind === "action") return AGREED;

  const said = new Set(subjectsOf(proposal.text));
  const ignored = partsOf(conversation.at(-2)?.text ?? "").find(
    ({ text, kind }) =>
      kind === "question" && !subjectsOf(text).some((subject) => said.has(subject)),
  );
  return ignored ? `It does not answer "${ignored.text}".` : AGREED;
}

/** The numbers of a numbered list claim nothing. */
function figuresIn(text: string): number[] {
  return (text.replace(/^\d+[.)] /gm, "").match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}
