import { setFlagsFromString } from "node:v8";
import { NoopTrace, setTracingContextStorage } from "@openai/agents";

/**
 * How far the heap may outgrow its live objects, in percent. Left to itself, V8 lets the garbage of a
 * long run reach several times their size. Less room means more pauses, which only a chat would feel.
 */
const HEAP_GROWTH = { roomy: 60, tight: 35 };

/**
 * Settings for the whole process. Only the desk's own commands make them: an application that embeds
 * the desk has its own memory to mind, and may trace agents of its own.
 */
export function tuneRuntime(heap: keyof typeof HEAP_GROWTH = "roomy"): void {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH[heap]}`);

  // Even with tracing off, the SDK keeps a trace in an AsyncLocalStorage, which slows every promise.
  const trace = new NoopTrace();
  setTracingContextStorage({
    run: (_store, work) => work(),
    getStore: () => ({ trace, active: true }),
    enterWith: () => {},
  });
}
