import { useRef, useState } from "preact/hooks";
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

  async function run(work: () => Promise<string | undefined>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      const notice = await work();
      if (notice) notices.tell(notice);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: asApiError(error) });
    }
    running.current = false;
  }
  return { ...state, run: (work) => void run(work) };
}
