import type { ComponentChildren, JSX, RefObject } from "preact";
import { fill } from "../../domain/phrases.ts";
import { AttachButton, takesFiles, UploadList, type Uploads } from "../shared/files/uploads.tsx";
import { Icon } from "../shared/icons.tsx";
import type { Wording } from "./wording.ts";

interface Props {
  draft: string;
  uploads: Uploads;
  input: RefObject<HTMLTextAreaElement | null>;
  /** Whether the conversation can take a message. */
  ready: boolean;
  maxChars: number;
  words: Wording;
  onDraft(text: string): void;
  onSend(): void;
  children: ComponentChildren;
}

export function Composer(props: Props): JSX.Element {
  const { draft, uploads, input, ready, maxChars, words } = props;
  // With `maxLength`, a long paste would lose its end and nobody would be told.
  const tooLong = [...draft.trim()].length > maxChars;
  const filled = draft.trim() !== "" || uploads.ready.length > 0;
  const sendable = ready && filled && !tooLong && !uploads.busy;

  function submit(event: Event): void {
    event.preventDefault();
    if (sendable) props.onSend();
  }

  return (
    <form class="composer" onSubmit={submit} {...takesFiles(uploads)}>
      {tooLong && (
        <p class="problem" role="alert">
          {words.tooLong} {fill(words.limit, { chars: maxChars.toLocaleString(words.locale) })}
        </p>
      )}
      <UploadList {...{ uploads, words }} />
      <div class="composer-box">
        <AttachButton {...{ uploads, words }} />
        <textarea
          ref={input}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={words.message}
          placeholder={words.placeholder}
          aria-invalid={tooLong}
          value={draft}
          onInput={({ currentTarget }) => props.onDraft(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
          }}
        />
        <button
          type="submit"
          class="button primary square"
          aria-label={words.send}
          aria-disabled={!sendable}
        >
          <Icon name="send" />
        </button>
      </div>
      {props.children}
    </form>
  );
}
