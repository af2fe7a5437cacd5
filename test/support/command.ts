import { Console } from "node:console";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import * as runtime from "../../app/runtime.ts";
import { runProgram } from "../../cli/program.ts";
import { scratchFolder } from "../shop/scratch.ts";

let running = false;

/**
 * Runs `handoff-desk` inside the test's process, with only the variables given, which saves the
 * seconds that a new process takes to load the desk. It borrows the process's folder and streams, so
 * one runs at a time. Signals, threads, file locks and roster modules need `spawnCommand`.
 */
export async function runCommand(args, { env = {}, cwd = scratchFolder() } = {}) {
  if (running) throw new Error("Another command is running in this process.");
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const giveBack = borrowProcess({ args, env, cwd, stdout, stderr });
  // For a command that outlasts its test.
  onTestFinished(giveBack);
  try {
    await runProgram();
    const code = process.exitCode ?? 0;
    stdout.end();
    stderr.end();
    const [out, err] = await printed;
    return { code, stdout: out, stderr: err, cwd };
  } finally {
    giveBack();
  }
}

function borrowProcess({ args, env, cwd, stdout, stderr }) {
  const own = { argv: process.argv, env: process.env, exitCode: process.exitCode };
  const [ownFolder, ownConsole] = [process.cwd(), console];
  process.chdir(cwd);
  const argv = [process.execPath, "handoff-desk", ...args];
  Object.assign(process, { argv, env: { ...env }, exitCode: undefined });
  globalThis.console = new Console(stdout, stderr);
  const spies = [
    vi.spyOn(process, "stdout", "get").mockReturnValue(stdout),
    vi.spyOn(process, "stderr", "get").mockReturnValue(stderr),
    // Its settings cannot be undone, and would reach the tests that follow.
    vi.spyOn(runtime, "tuneRuntime").mockReturnValue(),
  ];
  running = true;

  return () => {
    if (spies.length === 0) return;
    for (const spy of spies.splice(0)) spy.mockRestore();
    globalThis.console = ownConsole;
    Object.assign(process, own);
    process.chdir(ownFolder);
    running = false;
  };
}
