// One of the explorer's threads. It answers each job with its run, in order.

import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { tuneRuntime } from "../../app/runtime.ts";
import { setStage } from "../trial/stage.ts";
import { localRunner } from "./run-history.ts";

tuneRuntime();

if (!parentPort) throw new Error("This file runs only as a worker thread.");
const run = localRunner(setStage({ settings: workerData }));
for await (const [job] of on(parentPort, "message")) parentPort.postMessage(await run(job));
