import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Attachment, REFUSALS, type WithFiles } from "../../domain/attachment.ts";
import { MessageFiles } from "../shared/files/message-files.tsx";
import { type Upload, type Uploads, useUploads } from "../shared/files/uploads.tsx";
import type { FileWords } from "../shared/files/words.ts";
import { useSession } from "./session.ts";
import { useLive } from "./use-live.ts";

export const FILE_WORDS: FileWords = {
  attach: "Attach a photo or PDF",
  remove: "Remove",
  sending: "Uploading…",
  failed: "That did not load",
  fileTooLarge: "The limit is {megabytes} MB.",
  fileType: "Only pictures and PDFs can be sent.",
  tooManyFiles: "The limit is {count} files in a message.",
  notKept: "Not kept",
  refusals: REFUSALS,
};

export function Files({
  ticketId,
  message,
}: {
  ticketId: string;
  message: WithFiles;
}): JSX.Element {
  const { api } = useSession();
  return <MessageFiles {...{ api, message }} path={`tickets/${ticketId}`} words={FILE_WORDS} />;
}

/** All that the customer has sent in a ticket. A failure is said, or it would read as no photo. */
export function CustomerFiles({ ticketId }: { ticketId: string }): JSX.Element {
  const path = `tickets/${ticketId}/attachments`;
  const { value, error } = useLive<{ attachments: Attachment[] }>(path, {
    ticketId,
    restMs: 2_000,
  });
  if (error && !value) return <p class="upload-problem">The customer's files did not load.</p>;
  return <Files ticketId={ticketId} message={value ?? {}} />;
}

/** Like the reply's text, its files are kept under `key` through other pages and a reload. */
export function useReplyFiles(ticketId: string, key: string): Uploads {
  const { api, unsent, notices } = useSession();
  const uploads = useUploads({
    api,
    path: `tickets/${ticketId}/attachments`,
    words: FILE_WORDS,
    explain: ({ message }) => message,
    onChange: (all) => unsent.set(key, all.length > 0 ? JSON.stringify(all) : undefined),
  });
  useLayoutEffect(() => {
    const kept: Upload[] = JSON.parse(unsent.get(key) ?? "[]");
    if (kept.length === 0) return;
    uploads.reset(kept.filter((it) => it.id !== undefined));
    const cutOff = kept.filter(({ id }) => !id).map(({ name }) => name);
    if (cutOff.length > 0) notices.tell(`Attach again what had not uploaded: ${cutOff.join(", ")}`);
  }, [key]);
  return uploads;
}
