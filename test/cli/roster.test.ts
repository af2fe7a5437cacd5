import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { explore } from "../../lab/explore/explore.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { runNode } from "../support/process.ts";

const MAIN = packagePath("dist", "cli", "main.js");
const EXAMPLE = packagePath("examples", "fourth-agent", "roster.js");
const POINTS = "How many loyalty points do I have?";
const TICKET = JSON.stringify({
  id: "points",
  customerId: "cus_demo",
  messages: [{ role: "customer", text: POINTS }],
  expect: { route: "loyalty" },
  meta: { mentions: ["1240"] },
});

/** The example's team, from a module that holds a timer and notes each thread that runs its tool. */
const TEAM = `
import { appendFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { roster } from "${pathToFileURL(EXAMPLE)}";
const [tool] = roster.agents.at(-1).tools;
const { run } = tool;
tool.run = (...input) => (appendFileSync("ran", isMainThread ? "main " : "worker "), run(...input));
setInterval(() => {}, 1000);
export default roster;`;

async function withTeam(args, tickets = 1) {
  const cwd = scratchFolder({ "my team#1.mjs": TEAM, "t.jsonl": `${TICKET}\n`.repeat(tickets) });
  const run = runNode([MAIN, ...args, "--json", "--roster", "my team#1.mjs"], { cwd });
  const { code, stdout, stderr } = await run.exited;
  expect(code, stdout + stderr).toBe(0);
  return { json: JSON.parse(stdout), ranOn: () => readFileSync(join(cwd, "ran"), "utf8") };
}

test("replay runs the team on every thread, and ends although the module holds a timer", async () => {
  const args = ["replay", "t.jsonl", "--jobs", "2", "--concurrency", "1"];
  const { ranOn } = await withTeam(args, 4);
  expect(ranOn()).toContain("main");
  expect(ranOn()).toContain("worker");
});

test("compare runs the team on each topology", async () => {
  const { json } = await withTeam(["compare", "t.jsonl", "--rounds", "1"]);
  expect(json.rows.slice(0, 3)).toMatchObject([{ passed: 1 }, { passed: 1 }, { passed: 1 }]);
});

test("a drill file is played on the team, on both sides", async () => {
  const history = [{ actions: [{ do: "say", who: "cus_demo", text: POINTS }] }];
  const folder = scratchFolder({ "points.json": JSON.stringify({ version: 1, history }) });
  const { json } = await withTeam(["drill", join(folder, "points.json")]);
  for (const side of ["guarded", "unguarded"]) {
    expect(JSON.stringify(json.drills[0][side])).toContain("1240");
  }
});

test("the explorer's threads branch at the transfer to the added agent", async () => {
  const args = ["drill", "--explore", "--depth", "1", "--turns", "0", "--jobs", "2"];
  const plain = await explore({ depth: 1, turns: 0 });
  const { json } = await withTeam(args);
  expect(json.exhaustive.paths).toBe(plain.exhaustive.paths + 1);
});

test("a ticket that the team served is exported, and replays exactly with it alone", async () => {
  const cwd = scratchFolder();
  const command = (...args) => runNode([MAIN, ...args], { cwd, env: { PORT: "0" } });
  const server = command("serve", "--roster", EXAMPLE);
  const [, url] = await server.printed("stderr", /is at (\S+)\n/);
  const response = await fetch(`${url}/api/chat`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ message: POINTS }),
  });
  const { reply, ticketId } = await response.json();
  expect(reply).toContain("1240");
  await server.stop("SIGTERM");

  const codeOf = async (...args) => (await command(...args).exited).code;
  expect(await codeOf("export", ticketId, "--out", "out", "--roster", EXAMPLE)).toBe(0);
  expect(await codeOf("replay", "out", "--roster", EXAMPLE)).toBe(0);
  expect((await runCommand(["replay", "out"], { cwd })).code).toBe(1);
});
