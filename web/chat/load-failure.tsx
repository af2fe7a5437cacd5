import type { JSX } from "preact";
import type { ChatWords } from "../../domain/chat-words.ts";
import type { ApiError } from "../shared/api.ts";
import { Failure } from "../shared/states.tsx";
import { explain } from "./wording.ts";

interface Props {
  words: ChatWords;
  error: ApiError;
  onRetry(): void;
}

/** What a view of the chat shows in place of what it could not load. */
export function LoadFailure({ words, error, onRetry }: Props): JSX.Element {
  return (
    <Failure
      title={words.failed}
      message={explain(words, error)}
      retryLabel={words.retry}
      onRetry={onRetry}
    />
  );
}
