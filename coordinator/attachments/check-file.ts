import {
  type AttachedFile,
  FILE_BYTES,
  FILE_TYPES,
  type FileType,
  type IncomingFile,
  type RefusedFile,
} from "../../domain/attachment.ts";
import { safeText } from "../safe-text.ts";

const NAME_CHARS = 80;

/** Enough to tell any type that is taken, and too little for an archive to be unpacked. */
const HEAD_BYTES = 4_100;

export type CheckedFile = Omit<AttachedFile, "id"> | RefusedFile;

/** Goes by the content alone: a file's name and its declared type are the sender's to choose. */
export async function checkFile(file: IncomingFile): Promise<CheckedFile> {
  const name = cleanName(file.name ?? "");
  if ("cause" in file) return { name, cause: file.cause };
  const { content } = file;
  const bytes = content.length;
  if (bytes === 0) return { name, cause: "empty" };
  if (bytes > FILE_BYTES) return { name, cause: "too_large" };
  const type = await typeOf(content.subarray(0, HEAD_BYTES));
  if (!type) return { name, cause: "unsupported_type" };
  return { name: withExtension(name, type), type, bytes, content };
}

async function typeOf(head: Uint8Array): Promise<FileType | undefined> {
  const { fileTypeFromBuffer } = await import("file-type");
  // It throws on some files that end where it expects more.
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const type = found?.mime === "image/apng" ? "image/png" : found?.mime;
  return type && type in FILE_TYPES ? (type as FileType) : undefined;
}

/** One line, with no folder, no secret, and no mark that would turn its ending round. */
function cleanName(given: string): string {
  const base = given.slice(-1_000).split(/[/\\]/).at(-1) ?? "";
  const line = base.replace(/\p{Cf}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  return safeText(line, NAME_CHARS).trim() || "file";
}

/** A picture that is saved as `.html` would open as a page. */
function withExtension(name: string, type: FileType): string {
  const extensions = FILE_TYPES[type];
  const fits = extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
  return fits ? name : `${name}.${extensions[0]}`;
}
