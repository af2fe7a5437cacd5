// Builds, then becomes the CLI: one process, so a signal sent to it reaches the server.
//
// npm signals only the shell that it starts, and Debian's `sh` passes nothing on, hence `exec` in
// the start script. Windows has no `exec`, and runs the command after the `||` instead.
import { build } from "./build.mjs";

const targets = process.argv[2] === "serve" ? ["server", "pages"] : ["server"];
if (await build(targets)) await import("../dist/cli/main.js");
else process.exitCode = 1;
