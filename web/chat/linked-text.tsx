import type { JSX } from "preact";
import { splitAtLinks } from "../../domain/links.ts";

/** Plain text, in which only the addresses in `links` can be clicked. Each shows where it leads. */
export function LinkedText({ text, links }: { text: string; links: string[] }): JSX.Element {
  if (links.length === 0) return <>{text}</>;
  return (
    <>
      {splitAtLinks(text).map((piece, index) =>
        links.includes(piece) ? (
          <a key={index} href={piece} target="_blank" rel="noreferrer">
            {piece}
          </a>
        ) : (
          piece
        ),
      )}
    </>
  );
}
