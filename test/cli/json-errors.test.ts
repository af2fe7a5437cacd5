import { expect, test } from "vitest";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";

test.each([
  [["replay", "broken.json"], "invalid_setup", "broken.json, line 1"],
  [["compare", "missing.csv"], "invalid_setup", "missing.csv does not exist"],
  [["drill", "broken.json"], "invalid_setup", "broken.json is not valid JSON"],
  [["store", "compact"], "invalid_setup", "broken.json"],
  [["doctor", "--colour"], "invalid_request", "unknown option '--colour'"],
])("%j with --json prints one error", async (args, code, message) => {
  const cwd = scratchFolder({ "broken.json": '[{"messages": ]' });
  const { stdout, stderr, ...ended } = await runCommand([...args, "--json"], {
    cwd,
    env: { DATABASE_URL: "broken.json" },
  });
  expect(JSON.parse(stdout)).toEqual({
    error: { code, message: expect.stringContaining(message) },
  });
  expect(stderr).toContain(message);
  expect(ended.code).toBe(2);
});
