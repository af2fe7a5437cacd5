import { useLayoutEffect, useRef } from "preact/hooks";

// Each open view has an entry in the browser's history, whose state says how many views are open.

/** The way to close each, innermost last. */
const views: (() => void)[] = [];
let rewinding = false;

function depth(): number {
  return history.state?.handoffDeskViews ?? 0;
}

function matchHistory(): void {
  if (rewinding) return;
  for (let at = depth() + 1; at <= views.length; at += 1) {
    history.pushState({ ...history.state, handoffDeskViews: at }, "");
  }
  rewinding = depth() > views.length;
  if (rewinding) history.go(views.length - depth());
}

function onPopState(): void {
  if (!rewinding) {
    for (const close of views.slice(depth())) close();
    return;
  }
  rewinding = false;
  matchHistory();
}

/** While a view is open, the browser's Back closes it, and does not leave the page. */
export function useBack(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    const view = (): void => latest.current();
    addEventListener("popstate", onPopState);
    views.push(view);
    queueMicrotask(matchHistory);
    return () => {
      views.splice(views.indexOf(view), 1);
      queueMicrotask(matchHistory);
    };
  }, [open]);
}
