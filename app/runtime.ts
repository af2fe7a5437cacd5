import { setFlagsFromString } from "node:v8";
import { NoopTrace, setTracingContextStorage } from "@openai/agents";

/**
 * Settings for the whole process. Only the desk's own commands make them: an application that embeds
 * the desk has its own memory to mind, and may trace agents of its own.
 */
export function tuneRuntime(): void {
  // Left to itself, V8 lets the garbage of a long run grow to several times the live heap.
  setFlagsFromString("--heap-growing-percent=60");

  // Even with tracing off, the SDK keeps a trace in an AsyncLocalStorage, which slows every promise.
  const trace = new NoopTrace();
  setTracingContextStorage({
    run: (_store, work) => work(),
    getStore: () => ({ trace, active: true }),
    enterWith: () => {},
  });
}
