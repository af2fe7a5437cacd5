import { z } from "zod";
import { checkReply } from "../coordinator/reply-check/reply-check.ts";
import { messageOf } from "../domain/errors.ts";
import { settingsSchema } from "../domain/settings.ts";
import { loadLanguages } from "../languages/index.ts";
import { readSentences, type Sentence } from "./reply-sentences.ts";

function rate(errors: number, total: number): string {
  return total === 0
    ? "none tried"
    : `${errors} of ${total} (${((100 * errors) / total).toFixed(1)}%)`;
}

/** Prints each error, then both rates by language. Withholding for another reason is no error. */
function report(sentences: Sentence[]): void {
  const languages = loadLanguages(settingsSchema.parse({}));
  const results = sentences.map((sentence) => {
    const got = checkReply(sentence.text, sentence.facts, languages)?.kind ?? "pass";
    return { ...sentence, got, wrong: (got === "pass") !== (sentence.label === "pass") };
  });
  for (const { situation, label, got, text } of results.filter(({ wrong }) => wrong)) {
    console.log(`${situation}: expected ${label}, got ${got}: ${text}`);
  }
  for (const language of new Set(results.map((result) => result.language))) {
    const errorsAmong = (passing: boolean): string => {
      const tried = results.filter(
        (it) => it.language === language && (it.label === "pass") === passing,
      );
      return rate(tried.filter(({ wrong }) => wrong).length, tried.length);
    };
    console.log(`${language}: missed ${errorsAmong(false)}, wrongly withheld ${errorsAmong(true)}`);
  }
}

function main(file: string | undefined): number {
  if (!file) {
    console.error("Name a file of sentences, such as bench/replies/held-out.yaml.");
    return 2;
  }
  try {
    report(readSentences(file));
    return 0;
  } catch (error) {
    console.error(
      `${file}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
    );
    return 2;
  }
}

process.exitCode = main(process.argv[2]);
