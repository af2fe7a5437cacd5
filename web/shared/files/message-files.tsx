import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Attachment, isPhoto, type WithFiles } from "../../../domain/attachment.ts";
import type { Api } from "../api.ts";
import { Icon } from "../icons.tsx";
import { paint } from "./shrink.ts";
import type { FileWords } from "./words.ts";

const PAINTED_SIDE = 1_200;
const SAVING_MS = 60_000;

interface Props {
  api: Api;
  /** The ticket's, under which its `attachments` are. */
  path: string;
  words: FileWords;
}

export function MessageFiles({
  message,
  ...props
}: Props & { message: WithFiles }): JSX.Element | null {
  const { attachments = [], refusedFiles = [] } = message;
  if (attachments.length + refusedFiles.length === 0) return null;
  return (
    <div class="files">
      {attachments.map((file) => (
        <FileView key={file.id} file={file} {...props} />
      ))}
      {refusedFiles.map(({ name, cause }, index) => (
        <span key={index} class="file refused">
          <bdi>{name}</bdi>
          <small>
            {[props.words.notKept, props.words.refusals?.[cause]].filter(Boolean).join(": ")}
          </small>
        </span>
      ))}
    </div>
  );
}

/** A photo is drawn once it comes into sight, and grows when pressed. The name saves the file. */
function FileView({ file, api, path, words }: Props & { file: Attachment }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drawable, setDrawable] = useState(isPhoto(file));
  const [large, setLarge] = useState(false);
  const [failed, setFailed] = useState(false);
  const fetchFile = async (): Promise<Blob> =>
    (await api.open(`${path}/attachments/${file.id}`)).blob();

  useEffect(() => {
    const target = canvas.current;
    if (!target) return;
    const watcher = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      fetchFile()
        .then((picture) => paint(target, picture, PAINTED_SIDE))
        .catch(() => setDrawable(false));
    });
    watcher.observe(target);
    return () => watcher.disconnect();
  }, []);

  async function save(): Promise<void> {
    const href = URL.createObjectURL(await fetchFile());
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }

  return (
    <div class={drawable ? "photo" : undefined}>
      {drawable && (
        <button type="button" aria-expanded={large} onClick={() => setLarge(!large)}>
          <canvas ref={canvas} role="img" aria-label={file.name} />
        </button>
      )}
      <button
        type="button"
        class="file"
        onClick={() =>
          save().then(
            () => setFailed(false),
            () => setFailed(true),
          )
        }
      >
        <Icon name="download" />
        <bdi>{file.name}</bdi>
        <small>{failed ? words.failed : sizeOf(file, words.locale)}</small>
      </button>
    </div>
  );
}

function sizeOf({ bytes }: Attachment, locale?: string): string {
  const [size, unit] =
    bytes < 1e6 ? [Math.ceil(bytes / 1e3), "kilobyte"] : [bytes / 1e6, "megabyte"];
  return size.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: 1 });
}
