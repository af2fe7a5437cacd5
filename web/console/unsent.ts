import { asApiError } from "../shared/api.ts";
import { memory } from "../shared/memory.ts";

/** What an operator has typed and not sent. It outlives a reload, and goes with the tab. */
export interface Unsent {
  get(key: string): string | undefined;
  /** Nothing, or an empty text, deletes it. */
  set(key: string, value?: string): void;
  clear(): void;
  /** Returns the way to stop. */
  listen(listener: () => void): () => void;
}

export function unsentOf(operator: string): Unsent {
  const name = `${new URL(".", location.href)} unsent ${operator}`;
  const stored = memory<[string, string][]>("sessionStorage", name);
  const values = new Map(stored.read());
  const listeners = new Set<() => void>();
  const changed = (): void => {
    stored.write(values.size > 0 ? [...values] : undefined);
    for (const listener of listeners) listener();
  };
  return {
    get: (key) => values.get(key),
    set(key, value) {
      if (value) values.set(key, value);
      else values.delete(key);
      changed();
    },
    clear() {
      values.clear();
      changed();
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/**
 * Sends `request` under an id that is kept until the desk has answered. Sending the same again after
 * a lost answer then finds the first, and cannot do it twice.
 */
export async function sendOnce<T>(
  unsent: Unsent,
  request: unknown[],
  send: (requestId: string) => Promise<T>,
): Promise<T> {
  const key = JSON.stringify(request);
  const earlier = unsent.get(key);
  const requestId = earlier ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unsent.set(key, requestId);
  try {
    const answer = await send(requestId);
    unsent.set(key);
    return answer;
  } catch (error) {
    // A refusal of this try does not say that an earlier one, whose answer was lost, was refused.
    if (!earlier && !asApiError(error).transient) unsent.set(key);
    throw error;
  }
}
