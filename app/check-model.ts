import OpenAI, { APIConnectionError, APIError } from "openai";
import type { OpenAIOptions } from "../agents/models/openai.ts";
import { SetupError } from "../domain/errors.ts";

const OPENAI = "https://api.openai.com/v1";
const LOOK = "Check OPENAI_BASE_URL, which usually ends in /v1, and the network.";

/**
 * Reads the server's list of models, which spends no tokens. Resolves with those of `names` that it
 * lacks, or with nothing if the key may not read it. Its `SetupError` gives the fix, and none of the
 * server's words, which can quote the key.
 */
export async function unlistedModels(
  { apiKey, baseUrl = OPENAI }: OpenAIOptions,
  names: string[],
  timeoutMs: number,
): Promise<string[] | undefined> {
  const client = new OpenAI({ apiKey, baseURL: baseUrl, maxRetries: 0, logLevel: "off" });
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const { data } = await client.get<{ data: { id: string }[] }>("/models", { signal });
    const listed = data.map(({ id }) => id);
    return names.filter((name) => !listed.includes(name));
  } catch (error) {
    if (error instanceof APIError && error.status === 403) return undefined;
    throw new SetupError(explain(error, signal.aborted));
  }
}

function explain(error: unknown, late: boolean): string {
  if (late || error instanceof APIConnectionError)
    return `The model's server gave no answer. ${LOOK}`;
  if (!(error instanceof APIError)) return `The answer is not a list of models. ${LOOK}`;
  if (error.status === 401) return "The server does not accept OPENAI_API_KEY. Copy a current key.";
  return `The model's server answered ${error.status}. ${LOOK}`;
}
