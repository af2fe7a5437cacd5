import type { Clock } from "../../domain/clock.ts";

export interface Kept<T> {
  /** Callers that come together share one load. A load that fails is not kept. */
  get(): Promise<T>;
  /** Drops this value, unless another has already taken its place. */
  forget(value: T): void;
}

/** A value that is loaded when it is first needed, and again once it is too old. */
export function keep<T>(clock: Clock, load: () => Promise<{ value: T; forMs: number }>): Kept<T> {
  let held: { value: T; until: number } | undefined;
  let loading: Promise<T> | undefined;

  async function reload(): Promise<T> {
    const { value, forMs } = await load();
    held = { value, until: clock.now().getTime() + forMs };
    return value;
  }

  return {
    async get() {
      if (held && clock.now().getTime() < held.until) return held.value;
      loading ??= reload().finally(() => {
        loading = undefined;
      });
      return loading;
    },
    forget(value) {
      if (held?.value === value) held = undefined;
    },
  };
}
