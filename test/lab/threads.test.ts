import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { shareAmong, startThreads } from "../../lab/threads.ts";
import { scratchFile } from "../shop/scratch.ts";

describe("shared jobs", () => {
  test("go to a free hand, in their order, and a failure frees its hand", async () => {
    const begun = [];
    const hand = (name) => (job) =>
      new Promise((resolve, reject) => begun.push({ name, job, resolve, reject }));
    const share = shareAmong([hand("a"), hand("b")]);
    const [first, second, third] = [share(1), share(2), share(3), share(4)];
    expect(begun.map(({ job }) => job)).toEqual([1, 2]);

    begun[1].reject(new Error("broken"));
    await expect(second).rejects.toThrow("broken");
    begun[2].resolve("three");
    expect(await third).toBe("three");
    begun[0].resolve("one");
    expect(await first).toBe("one");
    expect(begun.map(({ name, job }) => name + job)).toEqual(["a1", "b2", "b3", "b4"]);
  });
});

describe("a thread", () => {
  const MULTIPLIER = `import { parentPort, workerData } from "node:worker_threads";
    parentPort.on("message", (job) => {
      if (job === "exit") process.exit(7);
      if (job === "throw") throw new Error("out of order");
      parentPort.postMessage(job * workerData);
    });`;

  function start() {
    const file = pathToFileURL(scratchFile("thread.mjs", MULTIPLIER));
    const { hands, stop } = startThreads(1, { file, data: 10, youngHeapMb: 8 });
    onTestFinished(stop);
    return { run: shareAmong(hands), stop };
  }

  test("gives each job its own result, even after one that cannot be sent", async () => {
    const { run } = start();
    const jobs = Array.from({ length: 30 }, (_, index) => index);
    await expect(run(() => 1)).rejects.toThrow("could not be cloned");
    expect(await Promise.all(jobs.map(run))).toEqual(jobs.map((job) => job * 10));
  });

  test.each([
    ["exit", "exited with code 7"],
    ["throw", "out of order"],
  ])("that dies by %s fails its jobs, and every later one, with the cause", async (job, cause) => {
    const { run } = start();
    await Promise.all([job, 1].map((it) => expect(run(it)).rejects.toThrow(cause)));
    await expect(run(2)).rejects.toThrow(cause);
  });

  test("is not started after it was stopped", async () => {
    const { run, stop } = start();
    await stop();
    await expect(run(1)).rejects.toThrow("was stopped");
  });
});
