import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../shared/icons.tsx";
import type { Wording } from "./wording.ts";

interface Props {
  label: string;
  heading: string;
  words: Wording;
  onClose(): void;
  children: ComponentChildren;
}

/** A view that covers the conversation. */
export function Overlay({ label, heading, words, onClose, children }: Props): JSX.Element {
  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    onClose();
  }

  return (
    <div class="overlay" role="dialog" aria-label={label} onKeyDown={closeOnEscape}>
      <div class="chat-head">
        <IconButton icon="back" label={words.back} onClick={onClose} />
        <span class="muted">{heading}</span>
      </div>
      {children}
    </div>
  );
}
