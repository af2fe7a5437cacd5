import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "libsql";
import { expect, test } from "vitest";
import { scratchFolder } from "../shop/scratch.ts";
import { fakeSmtp } from "../support/fake-smtp.ts";
import { listen } from "../support/fake-stripe.ts";
import { client, tokenFor } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";
import { runNode } from "../support/process.ts";
import { pinned } from "./pinned.ts";
import { fixture, KEYS } from "./program.ts";

const ROOT = join(import.meta.dirname, "..", "..");
const read = (...path) => readFileSync(join(...path), "utf8");
const BIN = join(ROOT, JSON.parse(read(ROOT, "package.json")).bin["handoff-desk"]);
const { tickets } = JSON.parse(read(fixture("database.json")));
const SHOP = ["--shop", fixture("shop.json"), "--articles", fixture("articles")];

/** A word of `line` is an argument, and so is each of `more`. */
function run(line, more = [], options = {}) {
  return runNode([BIN, ...line.split(" "), ...more], options);
}

/** Runs a command with `--json`, and holds its exit code and output against those of 0.1.0. */
async function pinnedRun(line, more = [], options = {}) {
  const { code, stdout, stderr } = await run(line, [...more, "--json"], options).exited;
  expect(stdout, stderr).not.toBe("");
  const output = JSON.parse(stdout);
  pinned(`command ${line}`, { code, output });
  return output;
}

/** Stands for every service that a variable can name. It refuses each call but a model's. */
async function fakeServices() {
  const calls = [];
  const url = await listen(async (request, response) => {
    const { authorization, api_access_token: bot } = request.headers;
    const path = request.url.split("?")[0];
    const body = await text(request);
    calls.push({ path, key: authorization ?? bot, body });
    const lookUp = {
      id: "1",
      type: "function",
      function: { name: "look_up_code", arguments: "{}" },
    };
    const message =
      body.includes("look_up_code") && !body.includes('"role":"tool"')
        ? { role: "assistant", content: null, tool_calls: [lookUp] }
        : { role: "assistant", content: "Which order do you mean?" };
    const answer = {
      data: [{ id: "acme-model" }],
      choices: [{ index: 0, finish_reason: "stop", message }],
      usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 },
    };
    const status = /^\/(model|hook|traces)/.test(path) ? 200 : 401;
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  const smtp = await fakeSmtp();
  const values = { services: url, smtp: smtp.options.smtpUrl, fixtures: fixture("") };
  const env = read(fixture("every.env")).replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const sentTo = (start) => calls.filter(({ path }) => path.startsWith(start));
  return { url, sentTo, mails: smtp.mails, cwd: scratchFolder({ ".env": env }) };
}

function withDatabase() {
  const cwd = scratchFolder();
  const database = new Database(join(cwd, "desk.db"));
  database.exec(`begin; ${read(fixture("sqlite.sql"))} commit`);
  database.close();
  return { cwd, env: { DATABASE_URL: "desk.db", SHOP_FILE: fixture("shop.json") } };
}

test("the program type-checks against the package's declarations", async () => {
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node";
  const program = join(import.meta.dirname, "program.ts");
  const { code, stdout } = await runNode([tsc, ...flags.split(" "), program], { cwd: ROOT }).exited;
  expect([code, stdout]).toEqual([0, ""]);
});

test("serve takes every variable and setting", async () => {
  const { cwd, sentTo, mails } = await fakeServices();
  const serving = run("serve", [], { cwd });
  const [, url] = await serving.printed("stdout", /"url":"(.*?)"/);
  const customer = client(url, await tokenFor("cus_ana", { secret: KEYS.customerTokenSecret }));
  const operator = client(url, KEYS.operatorToken);
  const { body: config } = await customer.get("/api/chat/config");
  expect(config).toMatchObject({ shopName: "Acme", color: "#0f766e", messageChars: 4000 });
  expect((await customer.get("/api/desk")).body.model).toBe("acme-model");
  const { headers } = await customer.get("/api/tickets/none", {
    headers: { origin: "https://shop.example" },
  });
  expect(headers.get("access-control-allow-origin")).toBe("https://shop.example");

  await client(url).chat("I have a question about something that I bought");
  expect(sentTo("/model/chat/completions")[0]).toMatchObject({ key: "Bearer model-key" });
  const { body } = await customer.chat("I want to talk to a person");
  expect(body.reply).toContain("[escalated]");
  await expect.poll(() => mails.flatMap(({ to }) => to)).toContain("two@shop.example");
  await expect
    .poll(() =>
      sentTo("/hook")
        .map((call) => call.body)
        .join(),
    )
    .toMatch(new RegExp(`https://help.shop.example/console[^"]*${body.ticketId}`));

  const started = await operator.post("/api/operator/drills/run", { names: ["ping-pong"] });
  expect([started.status, started.body.pending]).toEqual([202, ["ping-pong"]]);
  const board = async () => (await operator.get("/api/operator/drills")).body;
  await expect.poll(board).toMatchObject({ pending: [] });
  pinned("command drills over HTTP", await board());

  expect((await serving.stop("SIGTERM")).code).toBe(0);
  expect(sentTo("/traces/v1/traces")).not.toEqual([]);
  expect(existsSync(join(cwd, "state", "acme.db"))).toBe(true);
});

test("doctor reaches each service with its key", async () => {
  const { url, cwd, sentTo } = await fakeServices();
  const env = { SHOP_FILE: "", SHOP_URL: `${url}/shop`, SHOP_TOKEN: "shop-token" };
  const { checks } = await pinnedRun("doctor --customer cus_ana", [], { cwd, env });
  expect(Object.fromEntries(checks.map(({ name, status }) => [name, status]))).toMatchObject({
    store: "ok",
    model: "ok",
    articles: "ok",
    smtp: "ok",
    shop: "failed",
    stripe: "failed",
    chatwoot: "failed",
  });
  expect(sentTo("/shop").map(({ key }) => key)).toContain("Bearer shop-token");
  expect(sentTo("/v1").map(({ key }) => key)).toContain("Bearer sk_test_key");
  expect(sentTo("/chatwoot")).not.toEqual([]);
});

test("init, --version and --help", async () => {
  const cwd = scratchFolder();
  expect((await run("init shop", [], { cwd }).exited).code).toBe(0);
  expect(readdirSync(join(cwd, "shop"))).toEqual(
    expect.arrayContaining([".env", "articles", "desk.yaml"]),
  );
  expect((await run("--version").exited).stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect((await run("--help").exited).code).toBe(0);
});

test("replay, with its reports and a second policy", async () => {
  const cwd = scratchFolder({ "a.yaml": "shopName: Acme", "b.yaml": "refunds: { windowDays: 2 }" });
  const flags =
    "--config a.yaml --against b.yaml --accept-offers --repeat 2 --concurrency 2 --jobs 1";
  const line = `replay ${flags} --update --junit out.xml --html out.html`;
  await pinnedRun(line, [fixture("tickets.jsonl"), ...SHOP], { cwd });
  expect(read(cwd, "out.xml")).toContain("<testcase");
  expect(read(cwd, "out.html")).toContain("ORD-1001");
});

const TABLE = `--format csv --encoding utf-8 --delimiter ; --row message --text-column Texto
  --id-column Caso --role-column Quien --date-column Cuando --customer-column Cliente
  --customer-role Comprador --agent-role Tienda --date-order dmy --time-zone Europe/Madrid`.split(
  /\s+/,
);

test("replay, with every flag that settles a table", async () => {
  const output = await pinnedRun("replay", [fixture("tickets.csv"), ...SHOP, ...TABLE]);
  expect(output.tickets).toMatchObject([{ id: "A1", ok: true, refunded: 1100 }]);
});

test("replay, on a live model", async () => {
  const { cwd, sentTo } = await fakeServices();
  const line = "replay --live --max-cost 1.50 --max-tokens 100000";
  await pinnedRun(line, [fixture("tickets.csv"), ...SHOP, ...TABLE], { cwd });
  expect(JSON.parse(sentTo("/model/chat/completions")[0].body).model).toBe("acme-model");
});

test("compare", async () => {
  const { cwd } = await fakeServices();
  const live = "--live --max-cost 1.50 --max-tokens 100000 --price 0.40,1.60";
  const more = [fixture("tickets.csv"), ...SHOP, ...TABLE, "--config", fixture("desk.yaml")];
  await pinnedRun(`compare --rounds 1 --accept-offers --html out.html ${live}`, more, { cwd });
  expect(existsSync(join(cwd, "out.html"))).toBe(true);
});

test("drill, by name, from a file, and exploring", async () => {
  const { drills } = await pinnedRun("drill ping-pong", [fixture("drill.json")]);
  expect(drills.map(({ guarded }) => guarded.ok)).toEqual([true, true]);
  const cwd = scratchFolder({ "a.yaml": "shopName: Acme" });
  const flags =
    "--depth 0 --turns 10 --seed 7 --jobs 1 --every-path --topology single --config a.yaml";
  await pinnedRun(`drill --explore ${flags}`, [], { cwd });
});

test("export writes a ticket that 0.1.0 stored", async () => {
  const options = withDatabase();
  const { code, stderr } = await run("export --out kept", [tickets.declined], options).exited;
  // 1 says that the desk has changed since the ticket, and the file is still written.
  expect([0, 1], stderr).toContain(code);
  const recording = JSON.parse(read(options.cwd, "kept", `${tickets.declined}.json`));
  expect(recording.format).toBe("handoff-desk-recording");
  expect(recording.events.map(({ type }) => type)).toContain("offer_made");
});

test("store backs up, erases, prunes and compacts", async () => {
  const options = withDatabase();
  await pinnedRun("store backup copy.db", [], options);
  expect(await pinnedRun("store erase cus_ben --yes --no-compact", [], options)).toMatchObject({
    tickets: 3,
    moneyRecords: 2,
  });
  const { tickets: pruned } = await pinnedRun("store prune --days 1 --idle --yes", [], options);
  expect(pruned).toBeGreaterThan(0);
  await pinnedRun("store compact", [], options);
});

describePostgres("store copy", (postgres) => {
  test("moves a file of 0.1.0 to PostgreSQL", async () => {
    const { cwd } = withDatabase();
    const url = await postgres.newDatabase();
    const { tables } = await pinnedRun("store copy --from desk.db", [url], { cwd });
    expect(tables.tickets).toBe(Object.keys(tickets).length);
  });
});
