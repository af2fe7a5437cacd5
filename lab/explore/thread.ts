// One of the explorer's threads, with a desk of its own on the default roster.

import { workerData } from "node:worker_threads";
import { tuneRuntime } from "../../app/runtime.ts";
import { answerJobs } from "../threads.ts";
import { createFixture } from "../trial/fixture.ts";
import { localRunner } from "./run-history.ts";

tuneRuntime();
await answerJobs(localRunner(createFixture({ settings: workerData })));
