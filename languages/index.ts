import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../domain/errors.ts";
import type { Language, Languages, ReplyPatterns } from "../domain/language.ts";
import { memoize } from "../domain/memoize.ts";
import type { Settings } from "../domain/settings.ts";
import { packagePath } from "../files/package-path.ts";
import { englishReplies } from "./claims/en.ts";
import { spanishReplies } from "./claims/es.ts";
import { problemWithPhrase, readLanguageFile } from "./language-file.ts";

const CLAIM_PATTERNS: Record<string, ReplyPatterns> = { en: englishReplies, es: spanishReplies };

const readLanguage = memoize((folder: string, code: string): Language => {
  const fallback = code === "en" ? undefined : readLanguage(folder, "en");
  return {
    ...readLanguageFile(join(folder, `${code}.yaml`), fallback),
    reply: CLAIM_PATTERNS[code],
  };
});

/** English first. */
const codesIn = memoize((folder: string): string[] => {
  const codes = readdirSync(folder).flatMap((name) => /^([a-z]{2,3})\.yaml$/.exec(name)?.[1] ?? []);
  return [...new Set(["en", ...codes.sort()])];
});

/** The configured languages, in order, with the shop's rewording applied. */
export function loadLanguages(
  settings: Partial<Pick<Settings, "languages" | "firstLanguage" | "phrases">> = {},
  folder = packagePath("languages"),
): Languages {
  const shipped = codesIn(folder);
  const { languages = [], firstLanguage = languages[0] ?? "en", phrases = {} } = settings;
  const requireShipped = (code: string, field: string): void => {
    if (shipped.includes(code)) return;
    throw new SetupError(
      `${field}: there is no language "${code}". Use one of: ${shipped.join(", ")}.`,
    );
  };
  for (const [code, reworded] of Object.entries(phrases)) {
    requireShipped(code, `phrases.${code}`);
    for (const [name, text] of Object.entries(reworded)) {
      const problem = problemWithPhrase(name, text);
      if (problem) throw new SetupError(`phrases.${code}.${name}: ${problem}`);
    }
  }
  for (const code of languages) requireShipped(code, "languages");
  requireShipped(firstLanguage, "firstLanguage");
  const load = (code: string): Language => {
    const language = readLanguage(folder, code);
    return { ...language, phrases: { ...language.phrases, ...phrases[code] } };
  };
  const others = new Set(languages.length > 0 ? languages : shipped);
  others.delete(firstLanguage);
  return [load(firstLanguage), ...[...others].map(load)];
}
