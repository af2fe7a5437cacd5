import OpenAI from "openai";
import { z } from "zod";
import type { Embedder } from "../../domain/articles.ts";
import { messageOf } from "../../domain/errors.ts";

export interface EmbeddingOptions {
  /** Such as `text-embedding-3-small`. */
  model: string;
  /** A server that checks none needs none. */
  apiKey?: string;
  /** A server that is compatible with OpenAI's. */
  baseUrl?: string;
}

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()).min(1) })),
});

export function openAIEmbedder(options: EmbeddingOptions): Embedder {
  const { model, apiKey, baseUrl = "https://api.openai.com/v1" } = options;
  const client = new OpenAI({ apiKey: apiKey ?? "none", baseURL: baseUrl, maxRetries: 0 });
  return {
    name: model,
    async embed(input, { timeoutMs, signal }) {
      // The client's own timeout ends with the headers, and would miss a body that stalls.
      const limits = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]);
      const answer = await client.embeddings
        // The client would ask for base64, which some compatible servers ignore.
        .create({ model, input, encoding_format: "float" }, { signal: limits })
        .catch((error: unknown) => {
          if (limits.aborted) throw new Error(`${model} gave no answer in ${timeoutMs} ms.`);
          throw new Error(apiKey ? messageOf(error).replaceAll(apiKey, "…") : messageOf(error));
        });
      const { data = [] } = answerSchema.safeParse(answer).data ?? {};
      if (data.length !== input.length) throw new Error(`${model} gave no vector for some text.`);
      return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    },
  };
}
