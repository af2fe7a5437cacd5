import type { ApiError } from "../../shared/api.ts";
import { en, type Words } from "./en.ts";
import { es } from "./es.ts";

const WORDS = new Map(Object.entries({ en, es }));

export type Wording = Words & { locale: string };

/** The first of the visitor's languages that the desk answers in, or else the desk's own. */
export function wordingFor(wanted: readonly string[], offered: readonly string[]): Wording {
  for (const locale of [...wanted, ...offered]) {
    // A page's `lang` may be anything, such as `es_MX`, and Intl throws on that.
    const [tag, code = ""] = /^([a-z]{2})(?:-[a-z]{2})?\b/i.exec(locale.replace("_", "-")) ?? [];
    const words = WORDS.get(code.toLowerCase());
    if (tag && words && offered.includes(code.toLowerCase())) return { ...words, locale: tag };
  }
  return { ...en, locale: "en" };
}

/** An agent that a shop has added goes by its own name. */
export function agentName(words: Words, agent: string): string {
  return words.agents[agent] ?? agent.charAt(0).toUpperCase() + agent.slice(1).replaceAll("_", " ");
}

/** The API's own messages are for developers. */
export function explain(words: Words, { code, status }: ApiError): string {
  if (code === "network" || status === 503) return words.offline;
  const { signedOut, gone, tooLong, tooFast } = words;
  return (
    { 401: signedOut, 404: gone, 409: gone, 413: tooLong, 429: tooFast }[status] ?? words.broken
  );
}
