import type { McpCalls } from "../../agents/context.ts";
import type { Declaration, Mcp, McpResult, McpTool } from "../../domain/mcp.ts";
import { cleanText, redactStart } from "../../filters/redact.ts";
import type { LookUpSource } from "../../filters/source.ts";
import type { Records } from "./records.ts";
import type { TurnLog } from "./turn-log.ts";

const RESULT_CHARS = 6_000;
/** Redaction reads past the cut, so that half a secret is not left behind. */
const READ_CHARS = 2 * RESULT_CHARS;

const UNAVAILABLE = {
  result: "unavailable",
  next: "Say that this cannot be checked just now, and offer a person.",
} as const;

interface TurnParts {
  log: TurnLog;
  records: Records;
  signal: AbortSignal;
}

/** A turn's calls to MCP servers. Each answer is bounded, redacted, logged, and kept as a source. */
export class McpLookUps implements McpCalls {
  readonly #mcp: Mcp | undefined;
  readonly #turn: TurnParts;
  readonly #sources: LookUpSource[] = [];

  constructor(mcp: Mcp | undefined, turn: TurnParts) {
    this.#mcp = mcp;
    this.#turn = turn;
  }

  /** A guest gets no tool that is bound to the customer. */
  declaration(tool: McpTool): Declaration | undefined {
    const barred = this.#turn.log.ticket.guest && Object.keys(tool.bound).length > 0;
    return barred ? undefined : this.#mcp?.declaration(tool);
  }

  source(ref: string): LookUpSource | undefined {
    return this.#sources.find((it) => it.ref === ref);
  }

  async call(tool: McpTool, given: Record<string, unknown>): Promise<object> {
    const { log, signal } = this.#turn;
    const input = await this.#inputFor(tool, given);
    const answer = bounded(input && (await this.#mcp?.call(tool, input, signal)));
    log.note({ type: "mcp_answered", tool: tool.name, answer });
    if ("unavailable" in answer) return UNAVAILABLE;
    const { text, isError, cut } = answer;
    if (isError) return { result: "error", data: text };
    const ref = `lookup:${this.#sources.length + 1}` as const;
    const source: LookUpSource = { kind: "lookup", ref, data: parsed(text), cut };
    this.#sources.push(source);
    return source;
  }

  /** Only the arguments that the model was shown, and then the customer's own. */
  async #inputFor(
    tool: McpTool,
    given: Record<string, unknown>,
  ): Promise<Record<string, unknown> | undefined> {
    const { log, records } = this.#turn;
    const { properties = {}, required = [] } = this.declaration(tool)?.parameters ?? {};
    const entries = Object.entries(given).filter(
      ([name, value]) =>
        Object.hasOwn(properties, name) && (value !== null || required.includes(name)),
    );
    for (const [name, part] of Object.entries(tool.bound)) {
      const value =
        part === "id" ? log.ticket.customerId : (await records.account()).customer?.email;
      if (!value) return undefined;
      entries.push([name, value]);
    }
    return Object.fromEntries(entries);
  }
}

function bounded(result: McpResult = { unavailable: true }): McpResult {
  // One that is cut already comes from a recording, and a second pass could change its ragged end.
  if ("unavailable" in result || result.cut) return result;
  const text = redactStart(cleanText(result.text), READ_CHARS);
  const cut = text.length > RESULT_CHARS || result.text.length > READ_CHARS;
  return { ...result, text: text.slice(0, RESULT_CHARS).toWellFormed(), ...(cut && { cut }) };
}

/** It stays text if it is not JSON, or if parsing would round a long number, such as a parcel's. */
function parsed(text: string): unknown {
  let isExact = true;
  try {
    const data: unknown = JSON.parse(text, (_, value: unknown) => {
      if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) isExact = false;
      return value;
    });
    return isExact ? data : text;
  } catch {
    return text;
  }
}
