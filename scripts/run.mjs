// Builds, then becomes the CLI: one process, so a signal sent to it reaches the server.
//
// npm signals only the shell that it starts, and Debian's `sh` passes nothing on, hence `exec` in
// the start script. Windows has no `exec`, and runs the command after the `||` instead.
import { existsSync } from "node:fs";
import { build, canBuild } from "./build.mjs";

const main = new URL("../dist/cli/main.js", import.meta.url);
// A deployment may build, and then remove the development tools.
const deployed = !canBuild && existsSync(main);
if (deployed || (await build(process.argv[2] === "serve" ? "build:all" : "build:server"))) {
  await import(main);
} else process.exitCode = 1;
