import { build } from "../scripts/build.mjs";

/** Builds before any worker starts, so that no test runs a stale or half-written `dist/`. */
export async function setup(project) {
  await buildOrWarn();
  project.onTestsRerun(buildOrWarn);
}

async function buildOrWarn() {
  // tsc writes its output in spite of type errors, and judging those is the type check's job.
  if (!(await build())) console.warn("The build has the errors above.");
}
