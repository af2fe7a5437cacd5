import type { ArticleSource } from "../../../../filters/source.ts";
import { CUES } from "../cues.ts";
import { withoutIds } from "../ids.ts";
import { call, lookUp, type Skill } from "../move.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";

interface Found {
  sections: (ArticleSource & { confident: boolean })[];
}

const QUERY_CHARS = 400;

/** The best section in its own words, with its citation, if one surely answers the query. */
export function* quoteArticle(prompt: ParsedPrompt, text: string): Skill<string | undefined> {
  if (!prompt.callable.has("search_articles")) return undefined;
  const query = withoutIds(text).slice(0, QUERY_CHARS).toWellFormed();
  const { sections } = yield* lookUp<Found>(prompt, "search_articles", { query }, "sections");
  const best = sections.find(({ confident }) => confident);
  return best && `${best.text} [${best.ref}]`;
}

export function* help(prompt: ParsedPrompt, { text }: Request): Skill {
  return (yield* quoteArticle(prompt, text)) ?? `${prompt.say.dontKnow} ${prompt.say.wantPerson}`;
}

/** A shop's articles may well cover what the router has never heard of. */
export function* offTopic(prompt: ParsedPrompt, request: Request): Skill {
  const followsUp = prompt.conversation.length > 1 && CUES.it(request.text);
  if (request.basis !== "sure" || followsUp) return yield* help(prompt, request);
  return (yield* quoteArticle(prompt, request.text)) ?? prompt.say.offTopic;
}

export function greet({ say, conversation }: ParsedPrompt, text: string): string {
  if (CUES.thanks(text)) return say.welcome;
  if (CUES.aboutMe(text)) return `${say.aboutMe} ${say.tellMore}`;
  // The router's guess at small talk is wide, and "Hello!" in mid-conversation reads as a restart.
  const opens = conversation.length === 1 || CUES.hello(text);
  return `${opens ? say.hello : say.notUnderstood} ${say.tellMore}`;
}

export function* escalate({ say }: ParsedPrompt): Skill {
  const note = "The customer asked for a person. Their messages say what they need.";
  yield* call("escalate_to_human", { reason: "customer_request", note, theirWords: null });
  return say.noted;
}
