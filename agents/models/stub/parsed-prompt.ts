import type { AgentInputItem, ModelRequest } from "@openai/agents";
import { FILES_MARK } from "../../../domain/attachment.ts";
import { jsonOrText } from "../../../domain/json.ts";
import type { Reference } from "../../../domain/reference.ts";
import { transferPayloadSchema } from "../../../domain/transfer.ts";
import type { OfferSource, Source } from "../../../filters/source.ts";
import type { CaseFile } from "../../../filters/view.ts";
import { CUES } from "./cues.ts";
import { type Sentences, sentencesFor } from "./sentences.ts";

export const TRANSFER_PREFIX = "transfer_to_";

/** A customer's message, and what the desk had said since their previous one. */
export interface Said {
  text: string;
  after: string;
  ref?: Reference;
  hasFiles?: boolean;
}

export interface ToolResult {
  name: string;
  /** The arguments, as JSON text. */
  input: string;
  output: unknown;
}

/** All that the stub knows: one model request, sorted out. */
export interface ParsedPrompt {
  agent: string;
  say: Sentences;
  tools: ModelRequest["tools"];
  /** The names of the tools and handoffs that may be called. */
  callable: ReadonlySet<string>;
  /** Oldest first, up to the message to answer. */
  conversation: Said[];
  /** Undefined on a plain transcript. */
  caseFile?: CaseFile;
  /** Set if the ticket was handed to this agent in this turn. */
  handed?: Pick<NonNullable<CaseFile["transfer"]>, "reason" | "decide"> & { from?: string };
  /** What the ticket is about, latest last. */
  records: Source[];
  offers: OfferSource[];
  /** The calls made since the customer's latest message. */
  results: ToolResult[];
}

export function parsePrompt(request: ModelRequest): ParsedPrompt {
  const { input, tools, handoffs, systemInstructions = "" } = request;
  const items: AgentInputItem[] =
    typeof input === "string" ? [{ role: "user", content: input }] : input;
  const { caseFile, rest } = takeCaseFile(items);
  const conversation = conversationOf(rest, caseFile);
  const results = resultsOf(rest.slice(rest.findLastIndex((item) => roleOf(item) === "user") + 1));
  const spanish = !caseFile && conversation.some(({ text }) => CUES.spanish(text));
  return {
    agent: /^\s*You are the (\w+) agent/.exec(systemInstructions)?.[1] ?? "",
    say: sentencesFor(caseFile?.language ?? (spanish ? "es" : "en")),
    tools,
    callable: new Set([...tools.map(({ name }) => name), ...handoffs.map((it) => it.toolName)]),
    conversation,
    caseFile,
    handed: caseFile?.transfer?.fresh ? caseFile.transfer : transferIn(results),
    records: caseFile?.records ?? resultsOf(rest).flatMap(({ output }) => recordIn(output)),
    offers: caseFile?.offers ?? [],
    results,
  };
}

/** Only the item before the last message counts, so a customer cannot type a case file of their own. */
function takeCaseFile(items: AgentInputItem[]): { caseFile?: CaseFile; rest: AgentInputItem[] } {
  const at = items.findLastIndex(
    (item, index) => roleOf(items[index + 1]) === "user" && textOf(item).startsWith('{"caseFile":'),
  );
  const parsed = jsonOrText(textOf(items[at]));
  if (!isObject(parsed)) return { rest: items };
  return { caseFile: parsed.caseFile as CaseFile, rest: items.toSpliced(at, 1) };
}

function conversationOf(items: AgentInputItem[], caseFile?: CaseFile): Said[] {
  const conversation: Said[] = [];
  let after = "";
  for (const item of items) {
    if (roleOf(item) === "assistant") after += `${textOf(item)}\n`;
    if (roleOf(item) !== "user") continue;
    const ref = caseFile?.customerMessages[conversation.length];
    const hasFiles = caseFile?.files?.some(({ message }) => message === ref);
    conversation.push({ text: textOf(item).replace(FILES_MARK, ""), after, ref, hasFiles });
    after = "";
  }
  if (!caseFile?.transfer?.fresh) return conversation;

  // A request that had to wait is handed over in a later turn than the one that brought it.
  const handed = caseFile.transfer.message;
  const at = conversation.findIndex(({ ref }) => ref === handed);
  if (at >= 0) return conversation.slice(0, at + 1);
  const source = caseFile.records.find(({ ref }) => ref === handed);
  return source?.kind === "message"
    ? [{ text: source.text, after: "", ref: handed }]
    : conversation;
}

function resultsOf(items: AgentInputItem[]): ToolResult[] {
  const calls = new Map<string, { name: string; input: string }>();
  return items.flatMap((item) => {
    if (item.type === "function_call") {
      calls.set(item.callId, { name: item.name, input: item.arguments });
    }
    if (item.type !== "function_call_result") return [];
    const call = calls.get(item.callId);
    return call ? [{ ...call, output: jsonOrText(flatten(item.output)) }] : [];
  });
}

function transferIn(results: ToolResult[]): ParsedPrompt["handed"] {
  const transfer = results.findLast(({ name }) => name.startsWith(TRANSFER_PREFIX));
  if (!transfer) return undefined;
  const payload = transferPayloadSchema.safeParse(jsonOrText(transfer.input));
  return payload.data ?? { reason: "other", decide: "" };
}

/** A look-up that came down to one record found what the ticket is about. A longer list did not. */
function recordIn(output: unknown): Source[] {
  if (!isObject(output)) return [];
  if ("kind" in output && "ref" in output) return [output as unknown as Source];
  return Array.isArray(output.records) && output.records.length === 1 ? output.records : [];
}

function roleOf(item: AgentInputItem | undefined): string | undefined {
  return item && "role" in item ? item.role : undefined;
}

function textOf(item: AgentInputItem | undefined): string {
  return item && "role" in item ? flatten(item.content) : "";
}

function flatten(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(flatten).join("");
  return isObject(content) ? flatten(content.text) : "";
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
