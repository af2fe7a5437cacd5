import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../shared/api.ts";
import type { Loaded } from "../shared/use-load.ts";
import { useSession } from "./session.ts";

interface LiveOptions {
  /** Ignores changes to other tickets. */
  ticketId?: string;
  /** The least time between two reads, so that a busy desk is not made busier by its consoles. */
  restMs?: number;
}

/**
 * Reads `path`, and again whenever the desk changes. A failed read keeps the last value beside its
 * error, so that a moment offline takes nothing off the screen.
 */
export function useLive<T>(path: string, { ticketId, restMs = 0 }: LiveOptions = {}): Loaded<T> {
  const { api, changes } = useSession();
  const [result, setResult] = useState<{ path?: string; value?: T; error?: ApiError }>({});
  const reload = useRef<() => void>(() => undefined);

  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    let value: T | undefined;
    let reading = false;
    let stale = false;

    async function read(): Promise<void> {
      stale = true;
      if (reading) return;
      reading = true;
      while (stale && !signal.aborted) {
        stale = false;
        let error: ApiError | undefined;
        try {
          value = await api.get<T>(path, signal);
        } catch (thrown) {
          error = asApiError(thrown);
        }
        if (!signal.aborted) setResult({ path, value, error });
        // After a failure there is no rest, so that trying again is heard at once.
        if (!error) await new Promise((rested) => setTimeout(rested, restMs));
      }
      reading = false;
    }

    reload.current = () => {
      setResult({ path, value });
      void read();
    };
    void read();
    const stop = changes.listen((ids) => {
      if (!ticketId || !ids || ids.includes(ticketId)) void read();
    });
    return () => {
      stop();
      stopper.abort();
    };
  }, [api, path]);

  const { value, error } = result.path === path ? result : ({} as typeof result);
  return { value, error, reload: () => reload.current() };
}
