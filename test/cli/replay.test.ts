import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { DEMO_SHOP, packagePath } from "../../app/paths.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { runCommand } from "../support/command.ts";
import { runNode, spawnCommand } from "../support/process.ts";

const replay = (args, options) => runCommand(["replay", ...args], options);
const spawnReplay = (args, options) => spawnCommand(["replay", ...args], options);

function line(id, texts, expected) {
  const messages = texts.map((text) => ({ role: "customer", text }));
  return `${JSON.stringify({ id, customerId: "cus_demo", messages, expect: expected })}\n`;
}

const REFUND = line("refund", ["I want to return ORD-3300", "yes"], { refunded: 4900 });
const PERSON = line("person", ["I want to talk to a person"], { route: "human" });

/** Stands for every service that the environment can name, and notes who calls it. */
async function listener() {
  const calls = [];
  const server = createServer((_request, response) => response.writeHead(401).end());
  server.on("request", ({ url }) => calls.push(url));
  server.on("clientError", (_error, socket) => calls.push("not HTTP") && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const url = `http://${host}`;
  const env = {
    OPENAI_API_KEY: "key",
    OPENAI_BASE_URL: `${url}/model`,
    OPENAI_MODEL: "paid",
    SHOP_URL: `${url}/shop`,
    SHOP_TOKEN: "token",
    DATABASE_URL: "real.db",
    STRIPE_SECRET_KEY: "sk_test_key",
    STRIPE_API_URL: url,
    DESK_CONFIG: "missing.yaml",
    CHATWOOT_URL: url,
    CHATWOOT_BOT_TOKEN: "token",
    CHATWOOT_WEBHOOK_SECRET: "secret",
    WEBHOOK_URL: `${url}/hook`,
    WEBHOOK_SECRET: "secret",
    SMTP_URL: `smtp://${host}`,
    OTEL_EXPORTER_OTLP_ENDPOINT: url,
    PORT: "not a port",
  };
  return { calls, env };
}

test("with no argument, the demo's tickets pass", async () => {
  const { code, stdout } = await replay(["--json"]);
  const { total, tickets, model } = JSON.parse(stdout);
  expect(tickets.filter(({ ok }) => !ok)).toEqual([]);
  expect([code, model]).toEqual([0, "stub"]);
  expect(total).toBeGreaterThanOrEqual(30);
});

test("a failed expectation exits 1, and is in every report", async () => {
  const cwd = scratchFolder({ "t.jsonl": REFUND + line("wrong", ["Hello"], { route: "refund" }) });
  const args = ["t.jsonl", "--junit", "out/r.xml", "--html", "out/r.html", "--repeat", "2"];
  const { code, stdout } = await replay(args, { cwd });

  expect(code).toBe(1);
  expect(stdout).toContain("FAILED wrong (t.jsonl:2)\n  route: expected refund, got triage");
  expect(stdout).toContain("pass^2 50%");
  for (const name of ["out/r.xml", "out/r.html"]) {
    expect(readFileSync(join(cwd, name), "utf8")).toContain("expected refund, got triage");
  }
});

test("a bad record and a newer recording exit 2, while the rest go on", async () => {
  const newer = JSON.stringify({ format: "handoff-desk-recording", version: 2 });
  const cwd = scratchFolder({ "t.jsonl": `${REFUND}{"id": \n${newer}\n${PERSON}` });
  const { code, stdout, stderr } = await replay(["t.jsonl", "--json"], { cwd });

  expect(code).toBe(2);
  expect(stderr).toMatch(/t\.jsonl:2: .*\nt\.jsonl:3: .*version 2.*Upgrade/);
  expect(JSON.parse(stdout)).toMatchObject({ total: 2, passed: 2, problems: 2 });
});

test.each([
  [["missing\u001b.jsonl"], "missing\\u001b.jsonl"],
  [["t.jsonl", "--repeat", "0"], "whole number"],
  [["t.jsonl", "--live"], "Set OPENAI_API_KEY"],
  [["t.jsonl", "--live", "--jobs", "2"], "cannot be used with"],
  [["t.jsonl", "--html", "t.jsonl"], "another name"],
])("%j exits 2 and says why", async (args, reason) => {
  const { code, stdout, stderr } = await replay(args, {
    cwd: scratchFolder({ "t.jsonl": REFUND }),
  });
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(reason);
});

test("--against lists the tickets that would change, with totals", async () => {
  const cwd = scratchFolder({ "t.jsonl": REFUND + PERSON, "o.yaml": "refunds: { windowDays: 2 }" });
  const { code, stdout } = await replay(["t.jsonl", "--against", "o.yaml"], { cwd });

  expect(code).toBe(0);
  expect(stdout).toContain("CHANGED refund (t.jsonl:1): refunded $49.00 → $44.10\n");
  expect(stdout).toMatch(/1 of 2 tickets would change\.\n.*\n +refunded +\$49\.00 +\$44\.10\n/);
});

test("threads give the same report as one, from the same shop, articles and settings", async () => {
  const shop = readFileSync(DEMO_SHOP, "utf8").replaceAll("ORD-3300", "ORD-7700");
  const refund = line("refund", ["I want to return ORD-7700"], { refunded: 3920 });
  const asks = line("asks", ["Do you offer gift wrapping?"], { status: "resolved" });
  const cwd = scratchFolder({
    "t.jsonl": `${refund}${asks}{"id": \n${PERSON}`.repeat(6),
    "shop.json": shop,
    "help/gifts.md": "# Gifts\n\n## Gift wrapping\n\nWe offer gift wrapping in green paper.\n",
    "now.yaml": "refunds: { windowDays: 2, lateFeePercent: 20 }",
    "other.yaml": "refunds: { windowDays: 2 }",
  });
  const flags = "--shop shop.json --articles help --config now.yaml --against other.yaml";
  const args = ["t.jsonl", ...flags.split(" "), "--accept-offers", "--repeat", "2", "--jobs"];
  const one = await replay([...args, "1"], { cwd });
  const three = await spawnReplay([...args, "3"], { cwd });
  const withoutProgress = (stderr) => stderr.replaceAll(/^\d+%.*\n/gm, "");

  expect(one.stdout).toContain("CHANGED refund (t.jsonl:1): refunded $39.20 → $44.10\n");
  expect(one.stdout).toContain("green paper");
  expect([three.code, three.stdout]).toEqual([one.code, one.stdout]);
  expect(withoutProgress(three.stderr)).toBe(withoutProgress(one.stderr));
});

test.each([
  [999, [], 0],
  [1_000, [], Math.min(availableParallelism(), 2) - 1],
  [20, ["--jobs", "3"], 2],
])("%i tickets with %j start %i more threads", async (count, flags, expected) => {
  const unanswered = JSON.stringify({ id: "t", messages: [{ role: "agent", text: "Hello" }] });
  const cwd = scratchFolder({
    "t.jsonl": `${unanswered}\n`.repeat(count),
    "watch.cjs": 'process.on("worker", () => console.error("a thread began"));',
  });
  const env = { NODE_OPTIONS: "--require ./watch.cjs" };
  const { code, stderr } = await spawnReplay(["t.jsonl", ...flags], { cwd, env });
  expect([code, stderr.split("a thread began").length - 1]).toEqual([0, expected]);
});

test("a table's long ids do not keep its text in memory", async () => {
  const text = "word ".repeat(4_000);
  const rows = Array.from({ length: 1_500 }, (_, n) => `conversation-number-${n},customer,${text}`);
  const cwd = scratchFolder({ "t.csv": `conversation_id,role,text\n${rows.join("\n")}\n` });
  const reader = pathToFileURL(packagePath("dist", "lab", "tickets", "read.js"));
  const script = `import { readTickets } from "${reader}";
    const used = () => (gc(), process.memoryUsage().heapUsed);
    const before = used();
    for await (const _ of readTickets(["t.csv"], {})) {
      console.log((used() - before) / 1e6);
      break;
    }`;
  const args = ["--expose-gc", "--input-type=module", "--eval", script];
  const megabytesHeld = Number.parseFloat((await runNode(args, { cwd }).exited).stdout);
  expect(megabytesHeld).toBeLessThan(10);
});

test("nothing that the environment names is reached, and no file is written", async () => {
  const { calls, env } = await listener();
  const saved = Object.entries(env).map((pair) => pair.join("="));
  const cwd = scratchFolder({ "t.jsonl": REFUND + PERSON, ".env": saved.join("\n") });
  copyFileSync(DEMO_SHOP, join(cwd, "shop.json"));
  const { code } = await spawnReplay(["t.jsonl", "--shop", "shop.json"], { cwd, env });

  expect([code, calls]).toEqual([0, []]);
  expect(readdirSync(cwd).sort()).toEqual([".env", "shop.json", "t.jsonl"]);
  expect(readFileSync(join(cwd, "shop.json"), "utf8")).toBe(readFileSync(DEMO_SHOP, "utf8"));
});

test("--live reaches the model and nothing else, and stops at its cap", async () => {
  const { calls, env } = await listener();
  const cwd = scratchFolder({ "t.jsonl": PERSON + REFUND.repeat(5) });
  const args = ["t.jsonl", "--live", "--max-tokens", "1", "--concurrency", "1", "--json"];
  const { code, stdout } = await replay(args, { cwd, env });

  expect([code, calls]).toEqual([1, ["/model/responses"]]);
  expect(JSON.parse(stdout)).toMatchObject({
    model: "paid",
    total: 2,
    stopped: expect.stringContaining("--max-tokens"),
  });
});

test.each([
  ["a file", 2],
  ["a line", undefined],
])("a changed recording in %s fails until --update accepts it", async (_, indent) => {
  const fixture = packagePath("test", "fixtures", "recordings", "late-return.json");
  const recording = JSON.parse(readFileSync(fixture, "utf8"));
  recording.settings.refunds.lateFeePercent = 20;
  const cwd = scratchFolder();
  const beside = indent ? "" : PERSON;
  writeFileSync(join(cwd, "r.json"), `${beside}${JSON.stringify(recording, null, indent)}\n`);

  const before = await replay(["r.json"], { cwd });
  expect(before.code).toBe(1);
  expect(before.stdout).toMatch(/offer\.terms\.fee\n +recorded: 400\n +now: +800\n/);
  expect((await replay(["r.json", "--update"], { cwd })).stdout).toContain("1 recording updated");
  const after = await replay(["r.json"], { cwd });
  expect(after.code).toBe(0);
  expect(after.stdout).toMatch(/Refunded +\$32\.00/);
  expect(readFileSync(join(cwd, "r.json"), "utf8").startsWith(beside)).toBe(true);
});
