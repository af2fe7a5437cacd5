import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { scratchFolder } from "../shop/scratch.ts";

/** Runs Node in a scratch folder, with only the variables given. It cannot outlive the test. */
export function runNode(args, { env = {}, cwd = scratchFolder(), stdout = "pipe" } = {}) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", stdout, "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop("SIGKILL"));

  /** Waits for the process to print something, and fails if it exits first. */
  const printed = (name, pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output[name]);
        if (!match) return;
        child[name].off("data", look);
        resolve(match);
      };
      child[name].on("data", look);
      look();
      exited.then(() => reject(new Error(`It exited before ${pattern}:\n${output.stderr}`)));
    });
  return { cwd, output, exited, stop, printed, signal: (name) => child.kill(name) };
}

/** Runs the built `handoff-desk` to its end. `runCommand` is far quicker, where it will do. */
export function spawnCommand(args, options) {
  return runNode([packagePath("dist", "cli", "main.js"), ...args], options).exited;
}

/** `handoff-desk serve`, on a free port. */
export function runServe({ env, nodeArgs = [], ...options } = {}) {
  const args = [...nodeArgs, packagePath("dist", "cli", "main.js"), "serve"];
  return runNode(args, { env: { PORT: "0", ...env }, ...options });
}

/** The same, once it is listening. */
export async function startServe(options) {
  const running = runServe(options);
  const [, url] = await running.printed("stderr", /is at (\S+)\n/);
  return { ...running, url };
}
