// One of the explorer's threads, with a desk of its own.

import { workerData } from "piscina";
import { loadRoster } from "../../app/roster-module.ts";
import { tuneRuntime } from "../../app/runtime.ts";
import { createFixture } from "../trial/fixture.ts";
import { localRunner } from "./run-history.ts";
import type { ThreadData } from "./threads.ts";

tuneRuntime();
const { settings, rosterModule }: ThreadData = workerData;
const roster = await loadRoster(rosterModule);
export default localRunner(createFixture({ settings, roster }));
