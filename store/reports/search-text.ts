import { unicodeForm } from "../../domain/unicode.ts";

/**
 * The runs of letters and of digits, in lower case and without accents, so that `ORD-3300` finds
 * `#ord3300`, and `devolucion` finds `Devolución`. It never holds a wildcard.
 */
export function searchText(text: string): string {
  const plain = unicodeForm(text, "NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/\p{L}+|\p{N}+/gu) ?? []).join(" ");
}
