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

/** A model that turns texts into vectors, which lie near each other if the texts mean the same. */
export interface Embedder {
  name: string;
  embed(texts: string[], limits: { timeoutMs: number; signal?: AbortSignal }): Promise<number[][]>;
}

export interface VectorCache {
  /** Those of them that it has. */
  read(keys: string[]): Promise<Map<string, Int8Array>>;
  write(vectors: Map<string, Int8Array>): Promise<void>;
  /** Drops old vectors that are not among these. */
  keepOnly(keys: Set<string>): Promise<void>;
}

/** A page of the shop's site or help centre, on its way to being an article. */
export interface WebPage {
  /** Its file's name: the same at every import. */
  name: string;
  url: string;
  /** A whole page, or only its body if `title` is given. */
  html: string;
  title?: string;
  language?: string;
  keywords?: string;
}

/** What an import could not bring in. If it `failed`, the page may well still exist. */
export interface MissedPage {
  url: string;
  why: string;
  failed: boolean;
}

/** An article that was written in the console, and is kept in the store. */
export interface WrittenArticle {
  /** It is cited as `article:desk/ID`. */
  id: string;
  title: string;
  /** Markdown. */
  body: string;
  keywords: string;
  published: boolean;
  /** Counts its changes, so that one operator cannot overwrite another's unseen. */
  version: number;
  updatedBy: string;
  updatedAt: string;
}
