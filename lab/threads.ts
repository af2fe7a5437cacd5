import { Piscina } from "piscina";

/** Jobs sent ahead to a thread, so that it never waits for its next. */
export const JOBS_PER_THREAD = 8;

export interface Threads<Job, Result> {
  run(job: Job): Promise<Result>;
  stop(): Promise<void>;
}

export interface ThreadOptions {
  /** A module whose default export does one job. */
  file: URL;
  /** It finds a copy of this in Piscina's `workerData`. */
  data: unknown;
  /** More room for new objects is fewer collections. */
  youngHeapMb: number;
}

export function startThreads<Job, Result>(
  count: number,
  { file, data, youngHeapMb }: ThreadOptions,
): Threads<Job, Result> {
  const pool = new Piscina<Job, Result>({
    filename: file.href,
    workerData: data,
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: JOBS_PER_THREAD,
    resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb },
    // The default blocks an idle thread, and with it the timers of a user's roster.
    atomics: "disabled",
  });
  // Piscina leaves its jobs waiting for ever if the threads cannot start.
  let failure: unknown;
  pool.on("error", (error) => {
    failure ??= error;
    void pool.destroy();
  });
  const fail = (error?: unknown): Promise<never> => Promise.reject(failure ?? error);
  return {
    run: (job) => (failure ? fail() : pool.run(job).catch(fail)),
    stop: () => pool.destroy(),
  };
}
