import { Agent, setGlobalDispatcher } from "undici";
import { z } from "zod";
import { type OpenAIOptions, openAIModels } from "../agents/models/openai.ts";
import { SetupError } from "../domain/errors.ts";
import { describeProblems } from "../domain/problems.ts";
import { baseUrl, bearer, text } from "../domain/variables.ts";
import type { Cast } from "../lab/simulate/play.ts";
import { configuredModel, NO_LIVE_MODEL, variablesLike } from "./live-models.ts";

/** Node's `fetch` gives up on an answer after this long, whatever its caller would wait. */
const FETCH_SECONDS = 300;

const customerSchema = z.object({
  CUSTOMER_MODEL: text,
  CUSTOMER_BASE_URL: baseUrl("http://127.0.0.1:11434/v1"),
  CUSTOMER_API_KEY: bearer,
  CUSTOMER_API: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["responses", "chat"]))
    .optional(),
});

export interface CastFlags {
  /** Refuses to run the desk on the stub. */
  live?: boolean;
  customerModel?: string;
  customerBaseUrl?: string;
  timeout?: number;
}

/** The models that the flags and the environment name. */
export async function castOf(flags: CastFlags): Promise<Cast> {
  const desk = await configuredModel();
  if (flags.live && !desk) throw new SetupError(NO_LIVE_MODEL);
  const customer = customerOptions(desk, {
    ...(await variablesLike(/^CUSTOMER_(MODEL|BASE_URL|API)/)),
    ...(flags.customerModel && { CUSTOMER_MODEL: flags.customerModel }),
    ...(flags.customerBaseUrl && { CUSTOMER_BASE_URL: flags.customerBaseUrl }),
  });
  if ((flags.timeout ?? 0) > FETCH_SECONDS) {
    setGlobalDispatcher(new Agent({ headersTimeout: 0, bodyTimeout: 0 }));
  }
  return { desk: desk && openAIModels(desk), customer: customer && openAIModels(customer) };
}

/** What is not set is as the desk has it, but the desk's key goes to no other server. */
export function customerOptions(
  desk: OpenAIOptions | undefined,
  variables: Record<string, string>,
): OpenAIOptions | undefined {
  const { data: set, error } = customerSchema.safeParse(variables);
  if (!set) throw new SetupError(`The customer's model is not valid:\n${describeProblems(error)}`);
  const { CUSTOMER_MODEL: model = desk?.model, CUSTOMER_BASE_URL: url = desk?.baseUrl } = set;
  const server = url === desk?.baseUrl ? desk : ({ apiKey: "none", api: "chat" } as const);
  const { CUSTOMER_API_KEY: apiKey = server?.apiKey, CUSTOMER_API: api = server?.api } = set;
  if (apiKey) return { apiKey, api, model, baseUrl: url };
  if (!model) return undefined;
  throw new SetupError(
    `Nothing says where to reach ${model}. Set OPENAI_API_KEY, CUSTOMER_API_KEY or CUSTOMER_BASE_URL.`,
  );
}
