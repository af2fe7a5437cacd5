import { spawnSync } from "node:child_process";
import { packagePath } from "../app/paths.ts";

/** Builds before any worker starts, so that no test runs a stale or half-written `dist/`. */
export function setup(project) {
  build();
  project.onTestsRerun(build);
}

function build() {
  const tsc = packagePath("node_modules", "typescript", "bin", "tsc");
  const options = { cwd: packagePath(), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--build"], options);
  // tsc writes its output in spite of type errors, and judging those is the type check's job.
  if (status !== 0) console.warn(`The build has errors:\n${stdout}${stderr}`);
}
