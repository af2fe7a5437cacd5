import { type Citation, citationOf, type Section } from "../../domain/articles.ts";

/** `[article:refunds#window]`, also with several in one bracket, or written as a Markdown link. */
const MARKER = / ?(\()?\[ ?(article ?:[^[\]\n]{0,400})\](?:\([^()\s]{0,400}\))?(\))?/gi;

/** Takes the markers out of a reply, and returns the sections that they name, each once. */
export function takeCitations(
  text: string,
  sections: Section[],
): { text: string; citations: Citation[] } {
  const cited = new Set(citedRefs(text).flatMap((ref) => findSection(ref, sections) ?? []));
  return {
    text: withoutMarkers(text),
    citations: [...cited].map(citationOf),
  };
}

export function citesUnread(text: string, sections: Section[]): boolean {
  return citedRefs(text).some((ref) => !findSection(ref, sections));
}

export function withoutMarkers(text: string): string {
  return text
    .replace(/\],? ?(?=\[article:)/gi, "]")
    .replace(MARKER, (_, open = "", _refs, close = "") => (open ? (close ? "" : " (") : close))
    .replace(/ \(\)/g, "")
    .trim();
}

function citedRefs(text: string): string[] {
  return [...text.matchAll(MARKER)]
    .flatMap(([, , refs = ""]) => refs.split(/[,;]/))
    .map((ref) => ref.replace(/\s/g, "").toLowerCase());
}

/** An article that was read whole covers its headings, and a heading that was read its article. */
function findSection(cited: string, sections: Section[]): Section | undefined {
  const read = (matches: (ref: string) => boolean): Section | undefined =>
    sections.find(({ ref }) => matches(ref.replace(/\s/g, "").toLowerCase()));
  return (
    read((ref) => ref === cited) ??
    read((ref) => cited.startsWith(`${ref}#`) || ref.startsWith(`${cited}#`))
  );
}
