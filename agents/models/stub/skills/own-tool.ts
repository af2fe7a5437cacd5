import { isActionTool } from "../../../tools/define-action.ts";
import * as lookUps from "../../../tools/look-ups.ts";
import type { ToolSpec } from "../../../tools/tool.ts";
import { FILLER, plain } from "../../../words.ts";
import { idsIn } from "../ids.ts";
import { call, type Skill } from "../move.ts";
import { isObject, type ParsedPrompt } from "../parsed-prompt.ts";
import type { Request } from "../reading.ts";
import { quoteArticle } from "./help.ts";
import { offer } from "./offer.ts";

const DESK_TOOLS: ReadonlySet<unknown> = new Set(Object.values(lookUps));
const MOST_FACTS = 12;

/** Serves a topic of the user's own, with the look-up or action that they gave its agent. */
export function* useOwnTool(
  prompt: ParsedPrompt,
  { text }: Request,
  tools: readonly ToolSpec[],
): Skill {
  const { say } = prompt;
  const own = tools
    .filter((tool) => isActionTool(tool) || (tool.access === "read" && !DESK_TOOLS.has(tool)))
    .map((tool) => {
      const { name, description } = isActionTool(tool) ? tool.action : tool;
      return { tool: tool.name, about: `${name} ${description}`, acts: isActionTool(tool) };
    });
  // An MCP server's tools are in no roster, and are the only ones with a loose schema.
  const outside = prompt.tools.flatMap((it) =>
    it.type === "function" && it.strict === false
      ? { tool: it.name, about: `${it.name} ${it.description}`, acts: false }
      : [],
  );
  const [best] = [...own, ...outside]
    .flatMap((it) => {
      const input = inputFor(prompt, it.tool, text);
      return input ? [{ ...it, input, fit: sharedWords(it.about, text) }] : [];
    })
    .sort((a, b) => b.fit - a.fit);
  if (best?.acts) return yield* offer(prompt, best.tool, best.input);
  const result = best && (yield* call(best.tool, best.input));
  const isOutside = outside.some(({ tool }) => tool === best?.tool);
  const { kind, data } = Object(result);
  const facts = factsIn((isOutside ? kind && data : result) ?? null);
  if (facts.length > 0) return say.found(facts.slice(0, MOST_FACTS).join("; "));
  return (yield* quoteArticle(prompt, text)) ?? `${say.cannotHelp} ${say.wantPerson}`;
}

/** Undefined unless the tool is on offer, and takes nothing or one string. */
function inputFor({ tools }: ParsedPrompt, name: string, text: string): object | undefined {
  const tool = tools.find((offered) => offered.name === name);
  if (tool?.type !== "function") return undefined;
  const [only, ...others] = Object.entries<unknown>(tool.parameters.properties ?? {});
  if (!only) return {};
  const [field, schema] = only;
  const shape = JSON.stringify(schema);
  if (others.length > 0 || !shape.includes('"string"') || /"(?:enum|items)"/.test(shape)) {
    return undefined;
  }
  const code = idsIn(text)[0] ?? text.split(/[^\w-]+/).find((word) => /\d/.test(word));
  return { [field]: /query|question|text|search/i.test(field) ? text : (code ?? text) };
}

function sharedWords(a: string, b: string): number {
  const stemsOf = (text: string): string[] =>
    (plain(text).match(/\p{L}+/gu) ?? [])
      .filter((word) => !FILLER.has(word))
      .map((word) => word.slice(0, 4));
  const stems = new Set(stemsOf(b));
  return new Set(stemsOf(a).filter((stem) => stems.has(stem))).size;
}

/** `{ pointsLeft: 3 }` gives "points left: 3". */
function factsIn(value: unknown, label = ""): string[] {
  if (value === null || value === "") return [];
  if (Array.isArray(value)) return value.flatMap((entry) => factsIn(entry, label));
  if (!isObject(value)) return [label ? `${label}: ${value}` : String(value)];
  return Object.entries(value).flatMap(([key, entry]) =>
    factsIn(entry, key.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()),
  );
}
