import { type Api, type ApiError, asApiError, unreachable } from "./api.ts";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
/** The server writes at least every 25 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 70_000;

export interface ServerEvent {
  id?: string;
  data: string;
}

/** The server-sent events of one response. EventSource cannot send a token, or POST. */
export async function* readEvents(response: Response): AsyncGenerator<ServerEvent> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader() ?? unreachable();
  const hangUp = (): void => void reader.cancel().catch(() => undefined);
  let rest = "";
  try {
    for (;;) {
      const silence = setTimeout(hangUp, SILENCE_MS);
      const { done, value } = await reader
        .read()
        .catch(unreachable)
        .finally(() => clearTimeout(silence));
      if (done) return;
      const blocks = (rest + value).split("\n\n");
      rest = blocks.pop() ?? "";
      for (const lines of blocks.map((block) => block.split("\n"))) {
        const data = field(lines, "data");
        if (data.length > 0) yield { id: field(lines, "id")[0], data: data.join("\n") };
      }
    }
  } finally {
    hangUp();
  }
}

function field(lines: string[], name: string): string[] {
  const start = `${name}: `;
  return lines.filter((line) => line.startsWith(start)).map((line) => line.slice(start.length));
}

export interface FeedOptions<T> {
  /** The id of the last event that the caller already has. */
  after?: number | string;
  onEvent(event: T): void;
  /** True each time the feed opens, and false while it waits to try again. */
  onConnection?(live: boolean): void;
  /** The server refused in a way that trying again cannot mend, and the feed has stopped. */
  onRefused?(error: ApiError): void;
}

/** Follows a feed of JSON events, and resumes it after a break. Returns the way to stop. */
export function followFeed<T>(api: Api, path: string, options: FeedOptions<T>): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  let last = options.after?.toString();
  let delay = FIRST_RETRY_MS;

  async function listen(): Promise<void> {
    const response = await api.open(path, {
      signal,
      headers: last ? { "Last-Event-ID": last } : {},
    });
    delay = FIRST_RETRY_MS;
    options.onConnection?.(true);
    for await (const { id, data } of readEvents(response)) {
      if (signal.aborted) return;
      last = id ?? last;
      options.onEvent(JSON.parse(data));
    }
  }

  async function keepListening(): Promise<void> {
    while (!signal.aborted) {
      const error = await listen().then(() => undefined, asApiError);
      if (signal.aborted) return;
      if (error && !error.transient) return options.onRefused?.(error);
      options.onConnection?.(false);
      await backOff(delay);
      delay = Math.min(delay * 2, LAST_RETRY_MS);
    }
  }

  void keepListening();
  return () => stopper.abort();
}

/** Waits about this long, so that clients do not all return at once, or until the network is back. */
export function backOff(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      removeEventListener("online", done);
      resolve();
    };
    const timer = setTimeout(done, ms * (0.75 + Math.random() / 2));
    addEventListener("online", done);
  });
}
