import { FILES_A_MESSAGE } from "../../domain/attachment.ts";
import type { ChatConfig } from "../../domain/chat-page.ts";
import type { ChatWords } from "../../domain/chat-words.ts";
import { fill } from "../../domain/phrases.ts";
import { type ApiError, createApi } from "../shared/api.ts";

export type { Wording } from "../../domain/chat-words.ts";

const CONFIG_TIMEOUT_MS = 20_000;

/** The desk's settings, with its words in the first of the `wanted` languages that it has. */
export function loadConfig(base: string, wanted: readonly string[]): Promise<ChatConfig> {
  const query = new URLSearchParams({ languages: wanted.join() });
  return createApi({ base }).get<ChatConfig>(
    `api/chat/config?${query}`,
    AbortSignal.timeout(CONFIG_TIMEOUT_MS),
  );
}

export function titleOf(words: ChatWords, shop?: string): string {
  return shop ? fill(words.shopTitle, { shop }) : words.title;
}

/** An agent that a shop has added goes by its own name. */
export function agentName(words: ChatWords, agent: string): string {
  return words.agents[agent] ?? agent.charAt(0).toUpperCase() + agent.slice(1).replaceAll("_", " ");
}

/** The API's own messages are for developers. */
export function explain(words: ChatWords, { code, status }: ApiError): string {
  if (code === "network" || status === 503 || status === 408) return words.offline;
  if (code === "too_many_files") return fill(words.tooManyFiles, { count: FILES_A_MESSAGE });
  const { signedOut, gone, tooLong, tooFast } = words;
  return (
    { 401: signedOut, 404: gone, 409: gone, 413: tooLong, 429: tooFast }[status] ?? words.broken
  );
}
