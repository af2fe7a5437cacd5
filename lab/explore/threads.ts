import { Worker } from "node:worker_threads";
import type { SettingsInput } from "../../domain/settings.ts";
import type { Job, Run, Runner } from "./run-history.ts";

/** Jobs sent ahead to each thread, so that it never waits for its next. */
const IN_HAND = 4;

interface Waiting {
  job: Job;
  resolve(run: Run): void;
  reject(error: unknown): void;
}

/** Runs histories on `count` threads, each with a desk of its own on the default roster. */
export function startThreads(
  count: number,
  settings: SettingsInput,
): { run: Runner; stop(): Promise<unknown> } {
  const queue: Waiting[] = [];
  const threads = Array.from({ length: count }, () => {
    const worker = new Worker(new URL("./thread.js", import.meta.url), {
      workerData: settings,
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
    const sent: Waiting[] = [];
    worker.on("message", (run: Run) => {
      sent.shift()?.resolve(run);
      deal();
    });
    worker.on("error", (error) => {
      for (const { reject } of [...sent, ...queue.splice(0)]) reject(error);
    });
    return { worker, sent };
  });

  function deal(): void {
    for (const { worker, sent } of threads) {
      for (const waiting of queue.splice(0, IN_HAND - sent.length)) {
        sent.push(waiting);
        worker.postMessage(waiting.job);
      }
    }
  }

  return {
    run: (job) =>
      new Promise((resolve, reject) => {
        queue.push({ job, resolve, reject });
        deal();
      }),
    stop: () => Promise.all(threads.map(({ worker }) => worker.terminate())),
  };
}
