import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { scratchFolder } from "../shop/scratch.ts";

/** Runs npm in a checkout that has no node_modules. */
function npm(command, files) {
  const cwd = scratchFolder(files);
  for (const name of ["package.json", "scripts"]) {
    cpSync(packagePath(name), join(cwd, name), { recursive: true });
  }
  const flags = "--offline --ignore-scripts=false --no-update-notifier";
  return { cwd, ...spawnSync(`npm ${command} ${flags}`, { cwd, shell: true, encoding: "utf8" }) };
}

test("npm pack with nothing to build with says so, and packs nothing", () => {
  const { status, stdout, stderr, cwd } = npm("pack");
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain("Run `npm ci` first");
  expect(readdirSync(cwd).filter((name) => name.endsWith(".tgz"))).toEqual([]);
});

test("a deployment without the development tools installs, and starts what was built", () => {
  expect(npm("run prepare").status).toBe(0);
  expect(npm("start", { "dist/cli/main.js": 'console.log("serving")' }).stdout).toContain(
    "serving",
  );
});
