import type { InputHTMLAttributes, JSX } from "preact";
import { useId } from "preact/hooks";

interface FieldProps
  extends Pick<InputHTMLAttributes, "autocomplete" | "minLength" | "maxLength" | "defaultValue"> {
  label: string;
  name: string;
  type?: "text" | "email" | "password";
  hint?: string;
}

/** A field that must be filled in, with its label. */
export function Field({ label, hint, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const attributes = { ...input, id, "aria-describedby": hint && `${id}-hint` };
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <input class="field" required {...(attributes as InputHTMLAttributes)} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** A form's `onSubmit`, which gives `handle` the fields by name. A box that is not ticked is absent. */
export function submitting(
  handle: (fields: Record<string, string | undefined>, form: HTMLFormElement) => void,
): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    handle(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}
