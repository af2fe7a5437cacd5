import iconv from "iconv-lite";
import { decode, encodingOf } from "../../files/text-file.ts";

const HEAD_BYTES = 4096;

/** An editor leaves a tag that says UTF-8 in place when it saves the page as something else. */
const META_CHARSET = /<meta[^<>]*charset=["']?(?!utf)([\w-]+)/i;

/** Browsers read these as Windows-1252, so such pages have its quotes and its euro sign. */
const LATIN = /^(?:iso[-_]?8859[-_]?1|latin-?1|(?:us-)?ascii)$/i;

/** A page that is not plainly Unicode is in the encoding that its server names, or that it does. */
export function decodeHtml(bytes: Buffer, served?: string): string {
  const named = served ?? META_CHARSET.exec(bytes.toString("latin1", 0, HEAD_BYTES))?.[1] ?? "";
  const found = encodingOf(bytes);
  const follows = found === "windows-1252" && !LATIN.test(named) && iconv.encodingExists(named);
  return decode(bytes, follows ? named : found);
}
