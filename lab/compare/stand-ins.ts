import { type Model, type ModelRequest, type ModelResponse, Usage } from "@openai/agents";
import { decide } from "../../agents/models/stub/decide.ts";
import { idOf, idsIn } from "../../agents/models/stub/ids.ts";
import { outputOf } from "../../agents/models/stub/index.ts";
import { goodsWords } from "../../agents/models/stub/mentions.ts";
import { type Call, type Move, nextMove } from "../../agents/models/stub/move.ts";
import { type ParsedPrompt, parsePrompt } from "../../agents/models/stub/parsed-prompt.ts";
import { passOn, relay } from "../../agents/models/stub/pass-on.ts";
import { partsOf, subjectsOf } from "../../agents/requests.ts";
import type { Roster } from "../../agents/roster.ts";
import { createRouter } from "../../agents/router.ts";
import { AGREED, critic, type Review } from "./debate.ts";
import { type Floor, moderator } from "./group-chat.ts";
import { textOf } from "./item-text.ts";
import { SUMMARY_WORDS, summariser } from "./summaries.ts";
import { ASK_MANAGER, manager } from "./tree.ts";

const READERS = new Map<
  string,
  (prompt: ParsedPrompt, request: ModelRequest, roster: Roster) => string
>([
  [summariser.instructions, summarise],
  [critic.instructions, criticise],
  [moderator.instructions, moderate],
]);

/** The stub, able to play the parts that exist only here too. Each reads nothing but its request. */
export function withStandIns(stub: Model, roster: Roster): Model {
  const answer = (move: Move): ModelResponse => ({ output: outputOf(move), usage: new Usage() });
  return {
    async getResponse(request: ModelRequest): Promise<ModelResponse> {
      const { systemInstructions = "", tools } = request;
      const read = READERS.get(systemInstructions);
      if (read) return answer({ kind: "reply", text: read(parsePrompt(request), request, roster) });
      if (systemInstructions === manager.instructions) return answer(manage(request, roster));
      if (tools.some(({ name }) => name === ASK_MANAGER)) return answer(lead(request, roster));
      return stub.getResponse(request);
    },
    getStreamedResponse: (request) => stub.getStreamedResponse(request),
  };
}

/** It follows a transfer, and otherwise gives a message with one request to whom the router would. */
function moderate({ handed }: ParsedPrompt, { input }: ModelRequest, roster: Roster): string {
  const [text = "", floor = ""] = typeof input === "string" ? [] : input.slice(-2).map(textOf);
  const { next }: Floor = JSON.parse(floor);
  const { agent, confident } = createRouter(roster).route(text);
  return !handed && confident && partsOf(text).length === 1 ? agent : next;
}

/** It does what the stub would as the specialists' own lead, and puts each call to them to the manager. */
function lead(request: ModelRequest, roster: Roster): Move {
  const prompt = parsePrompt(request);
  const heard = prompt.results.filter(({ name }) => name === ASK_MANAGER).map((it) => it.output);
  if (heard.length > 0) return nextMove(prompt, relay(prompt, heard));

  const asks = roster.agents.slice(1).map(({ name }) => `ask_${name}`);
  const direct = { ...prompt, callable: new Set([...prompt.callable, ...asks]) };
  const move = nextMove(direct, decide(direct, roster));
  const upward = <T extends Call>(it: T): T =>
    asks.includes(it.name) ? { ...it, name: ASK_MANAGER } : it;
  return move.kind === "reply" ? move : { ...upward(move), beside: move.beside?.map(upward) };
}

/** It asks a specialist who has a topic with the lead's reason. Among several, the router chooses. */
function manage(request: ModelRequest, roster: Roster): Move {
  const prompt = parsePrompt(request);
  const { reason = "other", decide: task = "" } = prompt.handed ?? {};
  const routed = createRouter(roster).route(prompt.conversation.at(-1)?.text ?? "").agent;
  const fitting = roster.agents
    .slice(1)
    .filter(({ owns }) => owns.some((it) => (roster.topics[it]?.reason ?? "other") === reason));
  const to = (fitting.find(({ name }) => name === routed) ?? fitting[0])?.name ?? routed;
  return nextMove(prompt, passOn(prompt, { to, reason, decide: task, refs: idsIn(task) }));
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
