import type { Languages } from "../language.ts";
import { wordsOf } from "../lexicon.ts";
import { isPlain, lexiconsOf } from "./reading.ts";

/** Whether the whole message closes the conversation. Thanks alone do not. */
export function saysGoodbye(text: string, languages: Languages): boolean {
  return isPlain(
    wordsOf(text),
    lexiconsOf(languages),
    ["goodbye"],
    ["no", "besideNo", "acknowledgement"],
  );
}
