import type { ComponentChildren, JSX } from "preact";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export function Badge(props: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <span class="badge" data-tone={props.tone}>
      {props.children}
    </span>
  );
}

export function Loading({ label = "Loading…" }: { label?: string }): JSX.Element {
  return (
    <div class="state" role="status">
      <span class="spinner" />
      {label}
    </div>
  );
}

export function Empty(props: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="state">
      <strong>{props.title}</strong>
      {props.children && <p>{props.children}</p>}
    </div>
  );
}

interface FailureProps {
  title?: string;
  message: string;
  retryLabel?: string;
  onRetry?: () => void;
}

export function Failure(props: FailureProps): JSX.Element {
  const { title = "That did not load", message, retryLabel = "Try again", onRetry } = props;
  return (
    <div class="state" role="alert">
      <strong>{title}</strong>
      <p>{message}</p>
      {onRetry && (
        <button type="button" class="button" onClick={onRetry}>
          {retryLabel}
        </button>
      )}
    </div>
  );
}
