import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startThreads } from "../../lab/threads.ts";
import { scratchFile } from "../shop/scratch.ts";

const MULTIPLIER = `export default (job) => {
  if (job === "exit") process.exit(7);
  if (job === "throw") throw new Error("out of order");
  return job * 10;
};`;

function start(source) {
  const file = pathToFileURL(scratchFile("thread.mjs", source));
  const { run, stop } = startThreads(1, { file, data: undefined, youngHeapMb: 8 });
  onTestFinished(stop);
  return run;
}

test("each job gets its own result, even after one that cannot be sent", async () => {
  const run = start(MULTIPLIER);
  const jobs = Array.from({ length: 30 }, (_, index) => index);
  await expect(run(() => 1)).rejects.toThrow("could not be cloned");
  expect(await Promise.all(jobs.map(run))).toEqual(jobs.map((job) => job * 10));
});

test.each([
  ["exit", "exited with code: 7"],
  ["throw", "out of order"],
])("a job that ends by %s fails with the cause, and the next one runs", async (job, cause) => {
  const run = start(MULTIPLIER);
  await expect(run(job)).rejects.toThrow(cause);
  expect(await run(2)).toBe(20);
});

test("a thread that cannot start fails every job, and leaves none waiting", async () => {
  const run = start('throw new Error("no roster here");');
  const jobs = Array.from({ length: 30 }, (_, job) =>
    expect(run(job)).rejects.toThrow("no roster"),
  );
  await Promise.all(jobs);
  await expect(run(1)).rejects.toThrow("no roster");
});
