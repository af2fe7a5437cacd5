import type { Reference } from "./reference.ts";

/** The text under one heading of a help article: the unit that is searched and cited. */
export interface Section {
  /** Such as `article:refunds#window`. */
  ref: Reference;
  /** The article's title. */
  title: string;
  heading: string;
  text: string;
  /** The page on the shop's site that the article was taken from. */
  url?: string;
}

export interface SectionMatch extends Section {
  /** Whether it matches well enough to be quoted as the answer with no model to judge it. */
  confident: boolean;
}

export interface Articles {
  /** At most three sections, best first. `language` is the code of the customer's language. */
  search(query: string, language: string): SectionMatch[];
  /** The same, by meaning too, if an embedding model is configured. It never fails. */
  searchByMeaning?(query: string, language: string): Promise<SectionMatch[]>;
  /** A reference without a `#heading` gives the whole article as one section. */
  read(ref: Reference): Section | undefined;
}

export type Citation = Omit<Section, "text">;

export function citationOf({ ref, title, heading, url }: Citation): Citation {
  return { ref, title, heading, ...(url && { url }) };
}
