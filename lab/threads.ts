import { on } from "node:events";
import { parentPort, Worker } from "node:worker_threads";

/** Jobs sent ahead to a thread, so that it never waits for its next. */
const IN_HAND = 8;

export type Work<Job, Result> = (job: Job) => Promise<Result>;

export interface Threads<Job, Result> {
  /** Each takes one job at a time. A thread has several, and all of them reject once it has died. */
  hands: Work<Job, Result>[];
  stop(): Promise<unknown>;
}

export interface ThreadOptions {
  /** A module that calls `answerJobs`. */
  file: URL;
  /** It finds a copy of this in `workerData`. */
  data: unknown;
  /** More room for new objects is fewer collections. */
  youngHeapMb: number;
}

/** A thread starts with its first job. */
export function startThreads<Job, Result>(
  count: number,
  options: ThreadOptions,
): Threads<Job, Result> {
  const threads = Array.from({ length: count }, () => new Thread<Job, Result>(options));
  const round = threads.map((thread) => (job: Job) => thread.run(job));
  return {
    hands: Array.from({ length: IN_HAND }, () => round).flat(),
    stop: () => Promise.all(threads.map((thread) => thread.stop())),
  };
}

/** The thread's own side. It answers each job with its result, in order. */
export async function answerJobs<Job, Result>(work: Work<Job, Result>): Promise<void> {
  if (!parentPort) throw new Error("This file runs only as a worker thread.");
  for await (const [job] of on(parentPort, "message")) parentPort.postMessage(await work(job));
}

/** Gives each job to the first of the hands that is free. The others wait their turn. */
export function shareAmong<Job, Result>(hands: Work<Job, Result>[]): Work<Job, Result> {
  const free = [...hands];
  const waiting: ((hand: Work<Job, Result>) => void)[] = [];
  return async (job) => {
    const hand = free.shift() ?? (await new Promise<Work<Job, Result>>((got) => waiting.push(got)));
    try {
      return await hand(job);
    } finally {
      const next = waiting.shift();
      if (next) next(hand);
      else free.push(hand);
    }
  };
}

class Thread<Job, Result> {
  readonly #options: ThreadOptions;
  readonly #sent: { resolve(result: Result): void; reject(error: Error): void }[] = [];
  #worker: Worker | undefined;
  #death: Error | undefined;

  constructor(options: ThreadOptions) {
    this.#options = options;
  }

  run(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#death) throw this.#death;
      this.#worker ??= this.#start();
      // First, since a job that cannot be copied throws here, and will get no answer.
      this.#worker.postMessage(job);
      this.#sent.push({ resolve, reject });
    });
  }

  async stop(): Promise<void> {
    this.#die(new Error("The thread was stopped."));
    await this.#worker?.terminate();
  }

  #start(): Worker {
    const { file, data, youngHeapMb } = this.#options;
    const resourceLimits = { maxYoungGenerationSizeMb: youngHeapMb };
    return new Worker(file, { workerData: data, resourceLimits })
      .on("message", (result: Result) => this.#sent.shift()?.resolve(result))
      .on("messageerror", (error) => this.#die(error))
      .on("error", (error) => this.#die(error))
      .on("exit", (code) => this.#die(new Error(`The thread exited with code ${code}.`)));
  }

  #die(cause: Error): void {
    this.#death ??= cause;
    for (const { reject } of this.#sent.splice(0)) reject(this.#death);
  }
}
