import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../shared/api.ts";
import { useSession } from "./session.ts";

export interface Action {
  busy: boolean;
  error?: ApiError;
  /** Does nothing while the last call is still running. What `work` returns is announced. */
  run(work: () => Promise<string | undefined>): void;
}

export function useAction(): Action {
  const { notices } = useSession();
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  // State changes only at the next render, and a double click comes sooner than that.
  const running = useRef(false);
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );

  async function run(work: () => Promise<string | undefined>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    // The last action's "Reply sent." must not stand beside this one's refusal.
    notices.tell("");
    try {
      const notice = await work();
      if (notice) notices.tell(notice);
      setState({ busy: false });
    } catch (error) {
      // What would have shown the error may have left the page meanwhile.
      if (!shown.current) notices.tell(asApiError(error).message);
      setState({ busy: false, error: asApiError(error) });
    }
    running.current = false;
  }
  return { ...state, run: (work) => void run(work) };
}
