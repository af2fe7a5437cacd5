import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import iconv from "iconv-lite";
import { messageOf, SetupError } from "../domain/errors.ts";

export const MEGABYTE = 1024 * 1024;

const MAX_FILE_BYTES = 64 * MEGABYTE;

const BYTE_ORDER_MARKS = [
  { mark: "fffe0000", encoding: "utf-32le" },
  { mark: "0000feff", encoding: "utf-32be" },
  { mark: "efbbbf", encoding: "utf-8" },
  { mark: "fffe", encoding: "utf-16le" },
  { mark: "feff", encoding: "utf-16be" },
];

/** Any control character but those that editors write: tabs, line ends, page breaks and Ctrl-Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary from text
export const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

/**
 * Reads a user's file however it was saved: UTF-8 or UTF-16, with or without a byte order mark, or
 * Windows-1252. Every line ends in `\n`.
 */
export function readTextFile(
  path: string,
  maxBytes = MAX_FILE_BYTES,
  toText: (bytes: Buffer) => string = decode,
): string {
  const text = toText(readBytes(path, maxBytes));
  if (BINARY.test(text)) {
    throw new SetupError(`${path} is a binary file, not text. Save it as plain text in UTF-8.`);
  }
  return text.replace(/\r\r?\n|\r/g, "\n");
}

/** The one JSON value in a user's file. */
export function readJsonFile(path: string, maxBytes?: number): unknown {
  const text = readTextFile(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SetupError(`${path} is not valid JSON: ${messageOf(cause)}.`, { cause });
  }
}

/** Says why the file system refused a path. */
export function unreadable(path: string, cause: unknown): SetupError {
  const { code } = cause as NodeJS.ErrnoException;
  const reason =
    code === "ENOENT" || code === "ENOTDIR"
      ? `does not exist. Check the path: it was read as ${resolve(path)}`
      : `cannot be read: ${messageOf(cause)}`;
  return new SetupError(`${path} ${reason}`, { cause });
}

function readBytes(path: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new SetupError(`${path} is a folder. Name a file in it.`);
    // A device or a pipe may never end.
    if (!stats.isFile()) throw new SetupError(`${path} is not a regular file.`);
    if (stats.size > maxBytes) {
      throw new SetupError(`${path} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
    }
    return readFileSync(path);
  } catch (error) {
    throw error instanceof SetupError ? error : unreadable(path, error);
  }
}

/** Bytes as text, without a byte order mark. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding).replace(/^\uFEFF+/, "");
}

/**
 * The encoding of a file that holds, or starts with, these bytes. Statistical detectors are no use
 * here: they take a short Windows-1252 text for another code page, and garble it silently.
 */
export function encodingOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 4).toString("hex");
  const marked = BYTE_ORDER_MARKS.find(({ mark }) => start.startsWith(mark));
  return marked?.encoding ?? unmarkedUtf16(bytes) ?? narrowEncodingOf(bytes);
}

/** The encoding of text that is known not to be UTF-16 or UTF-32. */
export function narrowEncodingOf(bytes: Buffer): string {
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** In UTF-16, spaces, digits and Latin letters each have a zero byte, always on the same side. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, 4096);
  const zerosAt = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (bytes.length % 2 === 1 || Math.abs(even - odd) <= sample.length / 16) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}
