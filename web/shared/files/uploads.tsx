import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Attachment, FILE_BYTES, FILES_A_MESSAGE } from "../../../domain/attachment.ts";
import { fill } from "../../../domain/phrases.ts";
import { type Api, type ApiError, asApiError } from "../api.ts";
import { Icon, IconButton } from "../icons.tsx";
import { shrink } from "./shrink.ts";
import type { FileWords } from "./words.ts";

/** It has no `id` until it is up. */
export type Upload = Attachment | { name: string; id?: undefined };

/** The files that the next message will carry. Each goes up as soon as it is chosen. */
export interface Uploads {
  all: Upload[];
  ready: Attachment[];
  busy: boolean;
  problem?: string;
  add(files: Iterable<File>): void;
  remove(upload: Upload): void;
  /** Puts these in the place of all. */
  reset(attachments?: Attachment[]): void;
}

interface Options {
  api: Api;
  path: string;
  words: FileWords;
  explain(error: ApiError): string;
  /** Told of each change, also of one that comes after the list has left the page. */
  onChange?(all: Upload[]): void;
}

export function useUploads({ api, path, words, explain, onChange }: Options): Uploads {
  const [all, show] = useState<Upload[]>([]);
  const latest = useRef(all);
  function setAll(change: (now: Upload[]) => Upload[]): void {
    latest.current = change(latest.current);
    show(latest.current);
    onChange?.(latest.current);
  }
  const [problem, setProblem] = useState<string>();
  const remove = (upload: Upload): void => setAll((now) => now.filter((it) => it !== upload));

  /** Gives why, if the file is refused. */
  async function send(chosen: File): Promise<Attachment | string> {
    const file = await shrink(chosen);
    if (file.size > FILE_BYTES) return fill(words.fileTooLarge, { megabytes: FILE_BYTES / 1e6 });
    try {
      return await api.post(`${path}?${new URLSearchParams({ name: file.name })}`, file);
    } catch (thrown) {
      const error = asApiError(thrown);
      return error.status === 415 || error.status === 400 ? words.fileType : explain(error);
    }
  }

  async function upload(file: File): Promise<void> {
    const pending = { name: file.name };
    setAll((now) => [...now, pending]);
    const sent = await send(file);
    if (typeof sent !== "string")
      return setAll((now) => now.map((it) => (it === pending ? sent : it)));
    remove(pending);
    setProblem(`${file.name}: ${sent}`);
  }

  return {
    all,
    ready: all.filter((it): it is Attachment => it.id !== undefined),
    busy: all.some(({ id }) => !id),
    problem,
    add(files) {
      const chosen = [...files];
      const room = FILES_A_MESSAGE - all.length;
      setProblem(
        chosen.length > room ? fill(words.tooManyFiles, { count: FILES_A_MESSAGE }) : undefined,
      );
      for (const file of chosen.slice(0, room)) void upload(file);
    },
    remove,
    reset(attachments = []) {
      setAll(() => attachments);
      setProblem(undefined);
    },
  };
}

interface Props {
  uploads: Uploads;
  words: FileWords;
}

export function AttachButton({ uploads, words }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon="clip" label={words.attach} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept="image/*,application/pdf"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          uploads.add(currentTarget.files ?? []);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function UploadList({ uploads, words }: Props): JSX.Element {
  return (
    <>
      {uploads.problem && (
        <p class="upload-problem user-text" role="alert">
          {uploads.problem}
        </p>
      )}
      {uploads.all.length > 0 && (
        <div class="files uploads">
          {uploads.all.map((upload, index) => (
            <span key={index} class="file" title={upload.id ? undefined : words.sending}>
              {upload.id ? <Icon name="clip" /> : <span class="spinner" />}
              <bdi>{upload.name}</bdi>
              <IconButton
                icon="close"
                label={`${words.remove}: ${upload.name}`}
                onClick={() => uploads.remove(upload)}
              />
            </span>
          ))}
        </div>
      )}
    </>
  );
}

/** For the element around a text box, so that a file can be pasted or dropped there. */
export function takesFiles({ add }: Uploads): {
  onPaste(event: ClipboardEvent): void;
  onDrop(event: DragEvent): void;
  onDragOver(event: DragEvent): void;
} {
  function take(event: Event, data: DataTransfer | null): void {
    if (!data?.files.length) return;
    event.preventDefault();
    add(data.files);
  }
  return {
    // Text that is copied from a document comes with a picture of itself.
    onPaste: (event) =>
      void (event.clipboardData?.getData("text") || take(event, event.clipboardData)),
    onDrop: (event) => take(event, event.dataTransfer),
    onDragOver(event) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
  };
}
