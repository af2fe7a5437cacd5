// The pages import this, so its schemas are in wire.ts.

export const FILE_BYTES = 10_000_000;
export const FILES_A_MESSAGE = 5;
export const FILES_A_TICKET = 50;

/** What an agent reads in place of the text of a message that has only files. */
export const FILES_MARK = "[files only]";

/** The types that are taken, each with its extensions, the usual one first. None can run as a page. */
export const FILE_TYPES = {
  "image/jpeg": ["jpg", "jpeg"],
  "image/png": ["png"],
  "image/gif": ["gif"],
  "image/webp": ["webp"],
  "image/heic": ["heic"],
  "image/heif": ["heif", "heic"],
  "application/pdf": ["pdf"],
} as const;

export type FileType = keyof typeof FILE_TYPES;

/** Why a file was not kept, in words for staff and for the API's errors. */
export const REFUSALS = {
  empty: "it is empty",
  too_large: `it is larger than ${FILE_BYTES / 1_000_000} MB`,
  unsupported_type: "it is not a JPEG, PNG, GIF, WebP or HEIC picture, or a PDF",
  too_many: `the limit is ${FILES_A_MESSAGE} files in a message, and ${FILES_A_TICKET} in a ticket`,
  unavailable: "it could not be fetched",
};

export type RefusalCause = keyof typeof REFUSALS;

/** What a message says of a file. The content is stored beside the log. */
export interface Attachment {
  id: string;
  name: string;
  type: FileType;
  bytes: number;
}

export interface RefusedFile {
  name: string;
  cause: RefusalCause;
}

export interface AttachedFile extends Attachment {
  content: Uint8Array;
}

/** A file as a channel got it, or as the channel had to refuse it, say before fetching it. */
export type IncomingFile = { name?: string } & ({ content: Uint8Array } | { cause: RefusalCause });

export interface WithFiles {
  attachments?: Attachment[];
  /** The files that came with it and were not kept. */
  refusedFiles?: RefusedFile[];
}

export function isPhoto({ type }: Attachment): boolean {
  return type.startsWith("image/");
}
