import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examine } from "../../app/doctor.ts";
import { parseEnvironment } from "../../app/environment.ts";
import { DEMO_ARTICLES, DEMO_SHOP } from "../../app/paths.ts";
import { readShopFile } from "../../integrations/shop-file/shop-file.ts";
import { move, play } from "../../lab/trial/moves.ts";
import { openDatabase } from "../../store/database.ts";
import { scratchFile, scratchFolder } from "../shop/scratch.ts";
import { fakeClock } from "../support/desk.ts";
import { BOT_SECRET, BOT_TOKEN, fakeChatwoot } from "../support/fake-chatwoot.ts";
import { loopbackOpenAI } from "../support/fake-openai.ts";
import { fakeSmtp } from "../support/fake-smtp.ts";
import { fakeStripe, listen, SECRET_KEY, WEBHOOK_SECRET } from "../support/fake-stripe.ts";
import { objectsOf } from "../support/fake-stripe-objects.ts";
import { describePostgres } from "../support/postgres.ts";

const toolCaller = {
  getResponse: ({ input, tools }) =>
    play(input.length > 1 ? move.say("It is 4821.") : move.call(tools[0].name), "a", 6_000),
};

/** A whole production set-up, on fakes. */
async function production() {
  const folder = scratchFolder();
  const stripe = await fakeStripe(objectsOf(readShopFile(DEMO_SHOP)));
  const [chatwoot, smtp] = [await fakeChatwoot(fakeClock()), await fakeSmtp()];
  const { env } = await loopbackOpenAI({ api: "chat", model: toolCaller });
  const variables = {
    DATABASE_URL: join(folder, "data", "desk.db"),
    ...env,
    OPENAI_MODEL: "m",
    OPENAI_CHECK_MODEL: "same",
    SHOP_FILE: DEMO_SHOP,
    ARTICLES_DIR: DEMO_ARTICLES,
    STRIPE_SECRET_KEY: SECRET_KEY,
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    STRIPE_API_URL: stripe.apiUrl,
    CHATWOOT_URL: chatwoot.options.url,
    CHATWOOT_BOT_TOKEN: BOT_TOKEN,
    CHATWOOT_WEBHOOK_SECRET: BOT_SECRET,
    CHATWOOT_REQUIRE_TOKEN: "true",
    CUSTOMER_TOKEN_SECRET: "hunter2",
    SMTP_URL: smtp.options.smtpUrl,
    MAIL_FROM: smtp.options.from,
  };
  const troubles = async (changes, customerId) => {
    const findings = await examine(
      () => parseEnvironment({ ...variables, ...changes }),
      customerId,
    );
    expect(JSON.stringify(findings)).not.toMatch(/hunter2|sk-test|Loopback/);
    return findings.filter(({ name, status }) => status !== "ok" && name !== "webhook");
  };
  return { folder, stripe, chatwoot, smtp, troubles };
}

const finding = (name, fix, status = "failed") => ({
  name,
  status,
  message: expect.stringContaining(fix),
});

async function checkStore(DATABASE_URL) {
  const findings = await examine(() => parseEnvironment({ DATABASE_URL }));
  return findings.find(({ name }) => name === "store");
}

test("a sound set-up passes, with nothing made, written or sent", async () => {
  const { folder, stripe, chatwoot, smtp, troubles } = await production();
  expect(await troubles({}, "cus_demo")).toEqual([]);
  const posts = chatwoot.requests.filter((request) => !request.startsWith("GET"));
  expect([readdirSync(folder), stripe.posts(), posts, smtp.mails]).toEqual([[], [], [], []]);
});

test.each([
  [{ SHOP_TOKEN: "hunter2" }, "configuration", "SHOP_URL: is needed"],
  [{ DESK_CONFIG: "missing.yaml" }, "configuration", "missing.yaml"],
  [{ STRIPE_WEBHOOK_SECRET: "" }, "configuration", "Set STRIPE_WEBHOOK_SECRET", "warning"],
  [{ DATABASE_URL: join(DEMO_SHOP, "desk.db") }, "store", "writable folder"],
  [{ OPENAI_API_KEY: "hunter2" }, "model", "does not accept OPENAI_API_KEY"],
  [{ OPENAI_CHECK_MODEL: "" }, "second reader", "Set OPENAI_CHECK_MODEL", "warning"],
  [{ ARTICLES_DIR: "missing" }, "articles", "missing"],
  [{ SHOP_FILE: "missing.json" }, "shop", "missing.json"],
  [{ STRIPE_SECRET_KEY: "rk_test_hunter2" }, "stripe", "does not accept STRIPE_SECRET_KEY"],
  [{ CHATWOOT_REQUIRE_TOKEN: "" }, "configuration", "a merge of two contacts", "warning"],
  [{ CHATWOOT_REQUIRE_TOKEN: "maybe" }, "configuration", "must be true or false"],
  [{ CUSTOMER_TOKEN_SECRET: "" }, "configuration", "Every customer is a guest", "warning"],
  [{ CHATWOOT_BOT_TOKEN: "hunter2" }, "chatwoot", "CHATWOOT_BOT_TOKEN is not accepted"],
  [{ CHATWOOT_BOT_TOKEN: "a-persons-token" }, "chatwoot", "is a person's token"],
])("%o is the one finding, and it gives the fix", async (changes, ...expected) => {
  const { troubles } = await production();
  expect(await troubles(changes)).toEqual([finding(...expected)]);
});

const completion = (message, prompt_tokens = 6_000) => ({
  choices: [{ message: { role: "assistant", ...message }, finish_reason: "stop" }],
  usage: { prompt_tokens, completion_tokens: 1, total_tokens: prompt_tokens + 1 },
});

test.each([
  [
    "has only Chat Completions",
    "responses",
    404,
    { error: { message: "Not found" } },
    "set OPENAI_API=chat",
  ],
  [
    "lacks the model",
    "chat",
    404,
    { error: { message: "model 'm' not found" } },
    "Set OPENAI_MODEL",
  ],
  [
    "takes no tools",
    "chat",
    400,
    { error: { message: "m does not support tools" } },
    "does not call tools",
  ],
  ["ignores tools", "chat", 200, completion({ content: "No idea." }), "--enable-auto-tool-choice"],
  ["cuts the prompt", "chat", 200, completion({ content: "Hm." }, 4_096), "OLLAMA_CONTEXT_LENGTH"],
  ["has no credit", "chat", 429, { error: { code: "insufficient_quota" } }, "no credit"],
])("a model's server that %s gets its fix", async (_name, OPENAI_API, status, body, fix) => {
  const { troubles } = await production();
  const OPENAI_BASE_URL = await listen((_request, response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
  );
  expect(await troubles({ OPENAI_API, OPENAI_BASE_URL })).toEqual([finding("model", fix)]);
});

test("an old Chatwoot and a changed SMTP password are both found", async () => {
  const { chatwoot, smtp, troubles } = await production();
  chatwoot.version = "4.9.2";
  smtp.password = "rotated";
  expect(await troubles()).toEqual([
    finding("chatwoot", "Upgrade to 4.13"),
    finding("smtp", "password"),
  ]);
});

test.each([
  ["hangs up", (_request, response) => response.destroy()],
  ["answers nonsense", (_request, response) => response.end("<html>")],
])("a server that %s fails each check that is sent to it", async (_name, handler) => {
  const { troubles } = await production();
  const url = await listen(handler);
  const shop = { SHOP_FILE: "", SHOP_URL: url, SHOP_TOKEN: "hunter2", STRIPE_API_URL: url };
  expect(await troubles({ ...shop, OPENAI_BASE_URL: url, CHATWOOT_URL: url })).toEqual([
    finding("model", "OPENAI_BASE_URL"),
    finding("shop", "SHOP_URL"),
    finding("stripe", "STRIPE_API_URL"),
    finding("chatwoot", "CHATWOOT_URL"),
  ]);
});

test("a database in use is read, and an old one is not migrated", async () => {
  const path = join(scratchFolder(), "desk.db");
  const db = await openDatabase(path);
  expect(await checkStore(path)).toEqual(finding("store", "is up to date", "ok"));
  await db.deleteFrom("kysely_migration").where("name", ">", "002").execute();
  const before = readFileSync(path);
  expect(await checkStore(path)).toEqual(finding("store", "next start will upgrade it", "ok"));
  expect(readFileSync(path).equals(before)).toBe(true);
  await db.insertInto("kysely_migration").values({ name: "999", timestamp: "" }).execute();
  expect(await checkStore(path)).toEqual(finding("store", "newer version"));
  await db.destroy();
});

test("a file that is no database fails", async () => {
  const path = scratchFile("desk.db", "These are somebody's notes. ".repeat(50));
  expect(await checkStore(path)).toEqual(finding("store", "Set DATABASE_URL"));
});

describePostgres("on PostgreSQL", (postgres) => {
  test("an empty database passes, and stays empty", async () => {
    const url = await postgres.newDatabase();
    const empty = finding("store", "holds no desk yet", "ok");
    expect([await checkStore(url), await checkStore(url)]).toEqual([empty, empty]);
  });
});
