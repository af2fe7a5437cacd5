import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "./page.tsx";
import { useAction } from "./use-action.ts";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser holds the focus in it, and gives it back after. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  verb: string;
  /** What it returns is announced. If it throws, the dialog stays open to try again. */
  onConfirm(): Promise<string>;
}

/** The focus starts on Cancel, so that a repeated Enter confirms nothing. */
export function Confirm({ verb, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  const { run, busy, error } = useAction();
  const confirm = async (): Promise<string> => {
    const notice = await onConfirm();
    dialog.onClose();
    return notice;
  };
  return (
    <Dialog {...dialog}>
      {children}
      <Problem error={error} />
      <div class="actions">
        <button type="button" class="button" onClick={dialog.onClose}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={busy}
          onClick={() => run(confirm)}
        >
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
