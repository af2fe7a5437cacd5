import type { Phrases } from "./phrases.ts";

/** All that the desk knows of one language. */
export interface Language {
  /** As in the `languages` setting, such as `en`. */
  code: string;
  /** In English, for the agents' prompts. */
  name: string;
  /** For amounts and dates. */
  locale: string;
  phrases: Phrases;
}
