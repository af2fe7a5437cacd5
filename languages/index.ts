import { SetupError } from "../domain/errors.ts";
import type { Language, Languages } from "../domain/language.ts";
import { type PhraseName, PLACEHOLDERS } from "../domain/phrases.ts";
import type { Settings } from "../domain/settings.ts";
import { english } from "./en.ts";
import { spanish } from "./es.ts";

const SHIPPED: Languages = [english, spanish];

/** The configured languages, in order, with the shop's rewording applied. */
export function loadLanguages(settings: Pick<Settings, "languages" | "phrases">): Languages {
  for (const [code, phrases] of Object.entries(settings.phrases)) {
    shipped(code, `phrases.${code}`);
    for (const [name, text] of Object.entries(phrases)) checkPhrase(code, name, text);
  }
  const [first, ...rest] = [...new Set(settings.languages)].map((code) => {
    const language = shipped(code, "languages");
    return { ...language, phrases: { ...language.phrases, ...settings.phrases[code] } };
  });
  if (!first) throw new SetupError("languages: the list is empty. Name at least one, such as en.");
  return [first, ...rest];
}

function shipped(code: string, field: string): Language {
  const language = SHIPPED.find((known) => known.code === code);
  if (language) return language;
  const codes = SHIPPED.map((known) => known.code).join(", ");
  throw new SetupError(`${field}: there is no language "${code}". Use one of: ${codes}.`);
}

function isPhraseName(name: string): name is PhraseName {
  return Object.hasOwn(PLACEHOLDERS, name);
}

function checkPhrase(code: string, name: string, text: string): void {
  const field = `phrases.${code}.${name}`;
  if (!isPhraseName(name)) {
    const names = Object.keys(PLACEHOLDERS).join(", ");
    throw new SetupError(`${field}: there is no such phrase. Use one of: ${names}.`);
  }
  const allowed = PLACEHOLDERS[name].map((placeholder) => `{${placeholder}}`);
  const unknown = text.match(/\{[^{}]*\}/g)?.find((used) => !allowed.includes(used));
  if (!unknown) return;
  const fix = allowed.length > 0 ? `Use only ${allowed.join(", ")}.` : "Remove it: it takes none.";
  throw new SetupError(`${field}: this phrase has no placeholder ${unknown}. ${fix}`);
}
