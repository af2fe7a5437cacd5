// A thread that replays tickets on the stub, beside the main one.

import { workerData } from "piscina";
import { tuneRuntime } from "../../app/runtime.ts";
import { type Job, replayEntry } from "./entry.ts";
import { planOf } from "./plan.ts";
import type { Replayed } from "./result.ts";

tuneRuntime("tight");
const plan = await planOf(workerData);
export default (job: Job): Promise<Replayed[]> => replayEntry(job, plan);
