import { partsOf } from "./requests.ts";

type Reading = (text: string) => { topic: string; confident: boolean };

const PIECE_END = /(?<=[.?!,;]\s|\n)(?=\S)/;
const MOST_PIECES = 3;
const LONGEST_CHARS = 40;

/**
 * A message without the pleasantries at its two ends, which would outweigh a short request:
 * "Hi. I need a refund. Thanks." It stays whole if what is left asks for nothing, as in "Thank
 * you, the parcel came today!"
 */
export function gistOf(text: string, read: Reading): string {
  const pieces = text.split(PIECE_END);
  if (pieces.length === 1) return text;
  const isPleasantry = (piece: string): boolean => {
    if (piece.length > LONGEST_CHARS || /\d/.test(piece)) return false;
    const { topic, confident } = read(piece.trim());
    return confident && topic === "greeting";
  };
  const opening = countWhile(pieces, isPleasantry);
  const closing = countWhile(pieces.slice(opening).reverse(), isPleasantry);
  if (opening + closing === 0) return text;
  const gist = pieces
    .slice(opening, pieces.length - closing)
    .join("")
    .trim();
  // A remark is taken for a request only in the form of a letter: "Hi. My card failed. Thanks."
  if (opening > 0 && closing > 0 && read(gist).confident) return gist;
  return partsOf(gist).some(({ kind }) => kind !== "remark") ? gist : text;
}

function countWhile(pieces: string[], holds: (piece: string) => boolean): number {
  const first = pieces.slice(0, MOST_PIECES);
  const end = first.findIndex((piece) => !holds(piece));
  return end < 0 ? first.length : end;
}
