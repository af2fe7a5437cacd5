import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";

const doctor = (args, env) => runCommand(["doctor", ...args], { env });

test("the demo passes with a warning, and no database is made", async () => {
  const { code, stdout, cwd } = await doctor([]);
  expect([code, readdirSync(cwd)]).toEqual([0, []]);
  expect(stdout).toMatch(/^warning +model +The offline stub answers/m);
});

test("a failure exits with 1, and --json prints one value that gives the fix", async () => {
  const { code, stdout } = await doctor(["--json"], { SHOP_TOKEN: "hunter2" });
  const message = expect.stringContaining("SHOP_URL: is needed beside SHOP_TOKEN");
  const checks = [{ name: "configuration", status: "failed", message }];
  expect([code, JSON.parse(stdout)]).toEqual([1, { ok: false, checks }]);
});
