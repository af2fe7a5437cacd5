import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "./page.tsx";
import { type Action, useAction } from "./use-action.ts";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

type Opener = (close: () => void) => JSX.Element;

let show: (opener: Opener) => void = () => undefined;

/**
 * Opens a dialog that belongs to the page, and not to the button that asked for it. A colleague's
 * action may take that button away, and the operator must still be told what became of their own.
 */
export function openDialog(opener: Opener): void {
  show(opener);
}

export function Dialogs(): JSX.Element | null {
  const [open, setOpen] = useState<{ opener: Opener }>();
  useLayoutEffect(() => {
    show = (opener) => setOpen({ opener });
  }, []);
  // A request that ends after its dialog was closed must not close the next one.
  return open ? open.opener(() => setOpen((now) => (now === open ? undefined : now))) : null;
}

/** Open for as long as it is rendered. The browser holds the focus in it, and gives it back after. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      // The button that opened it may be gone.
      const isLost =
        element?.contains(document.activeElement) || document.activeElement === document.body;
      if (isLost) document.querySelector("main")?.focus({ preventScroll: true });
    };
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
  /** In place of "Cancel", where that could be taken for part of the action. */
  dismiss?: string;
  /** What it returns is announced. If it throws or returns nothing, the dialog stays open. */
  onConfirm(): Promise<string | undefined>;
}

/** The focus starts on Cancel, so that a repeated Enter confirms nothing. */
export function Confirm({
  verb,
  dismiss = "Cancel",
  onConfirm,
  children,
  ...dialog
}: ConfirmProps): JSX.Element {
  const { confirm, busy, error } = useConfirm(onConfirm, dialog.onClose);
  return (
    <Dialog {...dialog}>
      {children}
      <Problem error={error} />
      <div class="actions">
        <button type="button" class="button" autofocus onClick={dialog.onClose}>
          {busy || error ? "Close" : dismiss}
        </button>
        <button type="button" class="button primary" aria-disabled={busy} onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}

/** The same around fields. The focus starts on the first of them, and Enter confirms. */
export function FormDialog({ verb, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  const { confirm, busy, error } = useConfirm(onConfirm, dialog.onClose);
  return (
    <Dialog {...dialog}>
      <form class="stack" onSubmit={confirm}>
        {children}
        <Problem error={error} />
        <div class="actions">
          <button type="button" class="button" onClick={dialog.onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" aria-disabled={busy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function useConfirm(
  onConfirm: ConfirmProps["onConfirm"],
  onClose: () => void,
): Omit<Action, "run"> & { confirm(event: Event): void } {
  const { run, ...state } = useAction();
  const confirm = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      const notice = await onConfirm();
      if (notice !== undefined) onClose();
      return notice;
    });
  };
  return { ...state, confirm };
}
