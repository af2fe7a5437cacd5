/** A value that outlives a reload, where the browser allows. Where it does not, the page still works. */
export interface Memory<T> {
  read(): T | undefined;
  write(value: T | undefined): void;
}

export function memory<T>(area: "localStorage" | "sessionStorage", name: string): Memory<T> {
  const key = `handoff-desk ${name}`;
  return {
    read() {
      try {
        return JSON.parse(window[area].getItem(key) ?? "");
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // Storage is blocked or full.
      }
    },
  };
}
