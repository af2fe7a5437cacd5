import type { JSX } from "preact";
import type { ApiError } from "../../shared/api.ts";
import { Problem } from "../page.tsx";

/** Why a text did not go. If it is only that it holds a card number, the operator may insist. */
export function NotSent({ error, onInsist }: { error?: ApiError; onInsist(): void }): JSX.Element {
  if (error?.code !== "card_number") return <Problem error={error} />;
  return (
    <div class="callout spread wrap" data-tone="warn" role="alert">
      <span>{error.message}</span>
      <button type="button" class="button small" onClick={onInsist}>
        Send it as typed
      </button>
    </div>
  );
}
