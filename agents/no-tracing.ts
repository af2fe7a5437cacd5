import { NoopTrace, setTracingContextStorage } from "@openai/agents";

/**
 * Takes the SDK's trace context out of the whole process. Even with tracing off it keeps one in an
 * AsyncLocalStorage, which on Node 20 and 22 slows every promise. Only the desk's own commands call
 * this: an application that embeds the desk may trace agents of its own.
 */
export function dropSdkTracing(): void {
  const trace = new NoopTrace();
  setTracingContextStorage({
    run: (_store, work) => work(),
    getStore: () => ({ trace, active: true }),
    enterWith: () => {},
  });
}
