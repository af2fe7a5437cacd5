import { useLayoutEffect, useState } from "preact/hooks";
import { useSession } from "./session.ts";

/** Like `useState`, for what the operator types: it is still there after another page or a reload. */
export function useUnsent(key: string): [string | undefined, (value?: string) => void] {
  const { unsent } = useSession();
  const [, redraw] = useState({});
  useLayoutEffect(() => unsent.listen(() => redraw({})), [unsent]);
  return [unsent.get(key), (value) => unsent.set(key, value)];
}
