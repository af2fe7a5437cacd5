import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withStandIns } from "../../lab/compare/stand-ins.ts";
import { createFixture } from "../../lab/trial/fixture.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { loopbackOpenAI } from "../support/fake-openai.ts";
import { spawnCommand } from "../support/process.ts";

const TICKETS = [
  ["refund", "Please refund ORD-3300.", "$49.00"],
  ["two-questions", "How long is the earbuds warranty? Do you accept PayPal?", "2-year"],
].map(([id, text, mentions]) =>
  JSON.stringify({
    id,
    customerId: "cus_demo",
    messages: [{ role: "customer", text }],
    meta: { mentions },
  }),
);

function compare(args, { lines = TICKETS, env, run = runCommand } = {}) {
  const cwd = scratchFolder({ "tickets.jsonl": lines.join("\n") });
  return run(["compare", "tickets.jsonl", ...args], { cwd, env });
}

test("--json has a row a topology, split by breadth, and is the same on each run", async () => {
  const { code, stdout } = await compare(["--json"]);
  const again = await compare(["--json"], { run: spawnCommand });
  expect(code).toBe(0);
  expect(again.stdout).toBe(stdout);
  const { rows } = JSON.parse(stdout);
  expect(rows.map(({ topology }) => topology)).toEqual([
    "handoff",
    "single",
    "supervisor",
    "debate",
    "handoff-transcript",
    "handoff-summary",
    "tree",
    "group-chat",
  ]);
  for (const { narrow, broad, ...row } of rows) {
    expect(row).toMatchObject({
      passed: 2,
      total: 2,
      costPerSuccess: null,
      modelCalls: narrow.modelCalls + broad.modelCalls,
      tokens: narrow.tokens + broad.tokens,
    });
    expect([narrow.total, broad.total]).toEqual([1, 1]);
    expect(narrow.tokens).toBeGreaterThan(1_000);
  }
});

test("the table and the page show a cost, each round, and what the stub is worth", async () => {
  const { code, stdout, cwd } = await compare([
    "--price",
    "0.40,1.60",
    "--rounds",
    "3",
    "--html",
    "out/page.html",
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^single +1 of 1 .* \$0\.00\d+$/m);
  expect(stdout).toMatch(/^3 +2 of 2 /m);
  const page = readFileSync(join(cwd, "out", "page.html"), "utf8");
  expect(page).toContain("3 rounds");
  expect(page).not.toMatch(/<script|<link|src=|url\(/);
  for (const report of [stdout, page]) expect(report).toContain("says nothing of a real model");
});

test("only --live calls the configured model, and its cap ends the run", async () => {
  const { setup } = createFixture();
  const { env, requests } = await loopbackOpenAI({
    model: withStandIns(setup.models().model, setup.roster),
  });
  await compare([], { env });
  expect(requests).toEqual([]);

  const live = await compare(["--live", "--json", "--price", "1,2"], {
    env: { ...env, OPENAI_MODEL: "mine" },
  });
  const { model, rows } = JSON.parse(live.stdout);
  expect([live.code, model, requests[0].model]).toEqual([0, "mine", "mine"]);
  expect(rows.every(({ passed, cost }) => passed === 2 && cost > 0)).toBe(true);

  const capped = await compare(["--live", "--max-tokens", "1"], { env });
  expect(capped.code).toBe(1);
  expect(capped.stdout).toContain("The run stopped early");
});

test("a bad record is named and exits 2, and the other tickets are still compared", async () => {
  const { code, stdout, stderr } = await compare(["--json"], { lines: [TICKETS[0], "{oops"] });
  expect(code).toBe(2);
  expect(stderr).toContain("tickets.jsonl:2");
  expect(JSON.parse(stdout).rows[0].total).toBe(1);
});

test.each([
  [["missing.jsonl"], "missing.jsonl"],
  [["--rounds", "0"], "whole number from 1 to 5"],
  [["--price", "cheap"], "two amounts"],
  [["--live"], "--live needs a model"],
  [["--html", "tickets.jsonl"], "already in use"],
])("%j exits 2 with its cause", async (args, cause) => {
  const { code, stdout, stderr } = await compare(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(cause);
});
