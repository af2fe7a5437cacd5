#!/usr/bin/env node
import { runProgram } from "./program.ts";

const EXIT_GRACE_MS = 1_000;

await runProgram();

// A roster's module may hold a timer or a connection, which must not keep the command from ending.
setTimeout(() => process.stdout.write("", () => process.exit()), EXIT_GRACE_MS).unref();
