// A thread that replays tickets on the stub, beside the main one.

import { workerData } from "node:worker_threads";
import { tuneRuntime } from "../../app/runtime.ts";
import { answerJobs } from "../threads.ts";
import { type Job, replayEntry } from "./entry.ts";
import { planOf } from "./plan.ts";

tuneRuntime("tight");
const plan = await planOf(workerData);
await answerJobs((job: Job) => replayEntry(job, plan));
