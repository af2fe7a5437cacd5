import { basename } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import type { ChatWords } from "../domain/chat-words.ts";
import { messageOf, SetupError } from "../domain/errors.ts";
import type { Language } from "../domain/language.ts";
import { createLexicon, LISTS, type List, THINGS } from "../domain/lexicon.ts";
import { type Phrases, PLACEHOLDERS } from "../domain/phrases.ts";
import { describeProblems } from "../domain/problems.ts";
import { MEGABYTE, readTextFile } from "../files/text-file.ts";
import { expand } from "./notation.ts";

const text = z.string().trim().min(1);

const texts = z.record(z.string(), text);

const list = z.string().transform((given, context) => {
  try {
    return expand(given);
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
});

function isLocale(locale: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

const fileSchema = z.strictObject({
  name: text,
  locale: text.refine(isLocale, "must be a locale such as de-DE"),
  spaces: z.boolean().default(true),
  phrases: z
    .record(z.string(), text)
    .superRefine((phrases, context) => {
      for (const [name, phrase] of Object.entries(phrases)) {
        const message = problemWithPhrase(name, phrase);
        if (message) context.addIssue({ code: "custom", path: [name], message });
      }
    })
    .default({}),
  chat: z
    .record(z.string(), z.union([text, z.array(text), texts, z.record(z.string(), texts)]))
    .default({}),
  customer: z
    .strictObject({
      ...Object.fromEntries(LISTS.map((name) => [name, list.optional()])),
      things: z.partialRecord(z.enum(THINGS), list).optional(),
    })
    .default({}),
});

/** Reads a file such as `de.yaml`. What it leaves unsaid is said in the `fallback`. */
export function readLanguageFile(path: string, fallback?: Language): Language {
  const { data, error } = fileSchema.safeParse(parseYaml(path));
  if (error) throw new SetupError(`${path} is not a valid language:\n${describeProblems(error)}`);
  const { things, ...lists } = data.customer;
  return {
    code: basename(path, ".yaml"),
    name: data.name,
    locale: data.locale,
    space: data.spaces ? " " : "",
    phrases: { ...fallback?.phrases, ...data.phrases } as Phrases,
    chat: (fallback ? overlay(fallback.chat, data.chat, `${path}: chat`) : data.chat) as ChatWords,
    customer: createLexicon(Object.entries({ ...lists, ...things }) as [List, string[]][]),
  };
}

export function problemWithPhrase(name: string, phrase: string): string | undefined {
  if (!Object.hasOwn(PLACEHOLDERS, name)) {
    return `there is no such phrase. Use one of: ${Object.keys(PLACEHOLDERS).join(", ")}.`;
  }
  const allowed = PLACEHOLDERS[name as keyof Phrases].map((placeholder) => `{${placeholder}}`);
  const unknown = phrase.match(/\{[^{}]*\}/g)?.find((used) => !allowed.includes(used));
  if (!unknown) return undefined;
  const fix = allowed.length > 0 ? `Use only ${allowed.join(", ")}.` : "Remove it: it takes none.";
  return `this phrase has no placeholder ${unknown}. ${fix}`;
}

function parseYaml(path: string): unknown {
  const source = readTextFile(path, MEGABYTE).replaceAll("\u00a0", " ");
  try {
    return parse(source, { logLevel: "error" });
  } catch (cause) {
    throw new SetupError(`${path} is not valid YAML: ${messageOf(cause)}`, { cause });
  }
}

/** The fallback's words, with those given in their place. Each must have the shape of the one it replaces. */
function overlay(fallback: object, given: object, field: string): object {
  const shapeOf = (value: unknown): string =>
    typeof value === "string" ? "text" : Array.isArray(value) ? "a list" : "a section";
  const words: Record<string, unknown> = { ...fallback };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(words, name))
      throw new SetupError(`${field}.${name}: en.yaml has no such word.`);
    const shape = shapeOf(words[name]);
    if (shapeOf(value) !== shape) throw new SetupError(`${field}.${name}: must be ${shape}.`);
    words[name] =
      shape === "a section" ? overlay(words[name] as object, value, `${field}.${name}`) : value;
  }
  return words;
}
