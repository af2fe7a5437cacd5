import { useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "./api.ts";

export interface Loaded<T> {
  /** With neither `value` nor `error`, it is loading. */
  value?: T;
  error?: ApiError;
  /** Loads again, and keeps showing the old value meanwhile. */
  reload(): void;
}

/** Loads whenever `key` changes. What was loaded for one key is never shown for another. */
export function useLoad<T>(key: string, load: (signal: AbortSignal) => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<{ key: string; value?: T; error?: ApiError }>({ key });
  const [round, setRound] = useState(0);
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    load(signal).then(
      (value) => signal.aborted || setResult({ key, value }),
      (error) => signal.aborted || setResult({ key, error: asApiError(error) }),
    );
    return () => stopper.abort();
  }, [key, round]);
  const { value, error } = result.key === key ? result : ({} as typeof result);
  const reload = (): void => {
    setResult((last) => ({ ...last, error: undefined }));
    setRound((last) => last + 1);
  };
  return { value, error, reload };
}
