import type { Client, Transport } from "@modelcontextprotocol/client";
import { z } from "zod";
import { messageOf } from "../../domain/errors.ts";
import type { McpAddress } from "../../domain/mcp.ts";

const MESSAGE_BYTES = 4_000_000;
const MOST_PAGES = 50;
/** A command such as `npx` may have to fetch its program first. */
const START_MS = 30_000;
const LAST_WORDS_CHARS = 300;
/** JSON-RPC's error code. */
const INVALID_PARAMS = -32602;

/** Each tool is checked apart, since the client's own `listTools` fails all of them for one. */
const pageSchema = z.looseObject({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

const resultSchema = z.looseObject({
  content: z.array(z.looseObject({ type: z.string() })).default([]),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().nullish(),
});

export interface ToolAnswer {
  /** Its structured content as JSON, or else its text. */
  text: string;
  /** The server says that the tool failed, or that its arguments are wrong. */
  isError: boolean;
}

/** One server. It connects on first use, and again on the next use after it has lost the server. */
export class McpConnection {
  /** Called when the server's tools may have changed. */
  onChange: () => void = () => {};
  readonly #address: McpAddress;
  #open: { client: Promise<Client>; stop: AbortController } | undefined;

  constructor(address: McpAddress) {
    this.#address = address;
  }

  /** As the server lists them, unchecked. */
  listTools(): Promise<unknown[]> {
    return this.#use(async (client) => {
      const tools: unknown[] = [];
      let cursor: string | undefined;
      for (let pages = 0; pages < MOST_PAGES; pages += 1) {
        const request = { method: "tools/list", params: { cursor } };
        const page = await client.request(request, pageSchema, {
          timeout: this.#address.timeoutMs,
        });
        tools.push(...page.tools);
        cursor = page.nextCursor ?? undefined;
        if (!cursor) break;
      }
      return tools;
    });
  }

  /** Sends the call once. If it throws, the tool may still have run. */
  call(name: string, input: Record<string, unknown>, signal?: AbortSignal): Promise<ToolAnswer> {
    return this.#use(async (client) => {
      const request = { method: "tools/call", params: { name, arguments: input } };
      const options = { timeout: this.#address.timeoutMs, signal };
      try {
        const result = await client.request(request, resultSchema, options);
        return { text: textOf(result), isError: result.isError === true };
      } catch (error) {
        // Many servers refuse an argument this way. It is no outage, and the caller can correct it.
        if (Object(error).code !== INVALID_PARAMS) throw error;
        return { text: messageOf(error), isError: true };
      }
    });
  }

  async close(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    open?.stop.abort();
    await open?.client.then((client) => client.close()).catch(() => {});
  }

  async #use<T>(work: (client: Client) => Promise<T>): Promise<T> {
    const stop = new AbortController();
    this.#open ??= { client: this.#connect(stop.signal), stop };
    const open = this.#open;
    try {
      return await work(await open.client);
    } catch (error) {
      const { ProtocolError, SdkErrorCode } = await import("@modelcontextprotocol/client");
      const connected = await open.client.then(
        () => true,
        () => false,
      );
      // One call that is slow or refused must not cut off the others.
      const isSound =
        error instanceof ProtocolError || Object(error).code === SdkErrorCode.RequestTimeout;
      if (this.#open === open && !(connected && isSound)) await this.close();
      throw error;
    }
  }

  async #connect(signal: AbortSignal): Promise<Client> {
    const { Client } = await import("@modelcontextprotocol/client");
    const { url, timeoutMs } = this.#address;
    let lastWords = "";
    const transport = url
      ? await overHttp(url, this.#address)
      : await overStdio(this.#address, (text) => {
          lastWords = (lastWords + text).slice(-LAST_WORDS_CHARS);
        });
    const client = new Client({ name: "handoff-desk", version: "1" });
    client.setNotificationHandler("notifications/tools/list_changed", () => this.onChange());
    try {
      const timeout = url ? timeoutMs : Math.max(timeoutMs, START_MS);
      await client.connect(transport, { timeout, signal });
    } catch (error) {
      await transport.close();
      const { cause } = Object(error);
      const why = [messageOf(error), cause && messageOf(cause), lastWords.trim()];
      throw new Error([...new Set(why.filter(Boolean))].join(": "), { cause: error });
    }
    client.onclose = (): void => {
      if (this.#open?.stop.signal !== signal) return;
      this.#open = undefined;
      this.onChange();
    };
    return client;
  }
}

async function overHttp(url: string, { headers }: McpAddress): Promise<Transport> {
  const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const { Agent, fetch } = await import("undici");
  const dispatcher = new Agent({ maxResponseSize: MESSAGE_BYTES });
  return new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    fetch: (to, init) => fetch(to, { ...Object(init), dispatcher }) as Promise<Response>,
  });
}

/** The child gets `env`, and of the desk's own variables only the likes of `PATH` and `HOME`. */
async function overStdio(
  { command = "", args, env }: McpAddress,
  onStderr: (text: string) => void,
): Promise<Transport> {
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const words = typeof command === "string" && !args ? command.split(/\s+/) : [command].flat();
  const [program = "", ...rest] = [...words, ...(args ?? [])];
  const transport = new StdioClientTransport({
    command: program,
    args: rest,
    env,
    stderr: "pipe",
    maxBufferSize: MESSAGE_BYTES,
  });
  transport.stderr?.on("data", (chunk) => onStderr(String(chunk)));
  return transport;
}

function textOf({ content, structuredContent }: z.infer<typeof resultSchema>): string {
  if (structuredContent) return JSON.stringify(structuredContent);
  const texts = content.map(
    ({ type, text, resource, uri }) => text ?? Object(resource).text ?? uri ?? `[${type} left out]`,
  );
  // A list often comes as one block for each record.
  const isList = texts.length > 1 && texts.every((it) => /^\{.*\}\s*$/s.test(it));
  return isList ? `[${texts.join(",")}]` : texts.join("\n");
}
