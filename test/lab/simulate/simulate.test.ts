import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { defaultRoster } from "../../../agents/default-roster.ts";
import { createStubModel } from "../../../agents/models/stub/index.ts";
import { packagePath } from "../../../app/paths.ts";
import { oneModel } from "../../../app/setup.ts";
import { customerOptions } from "../../../cli/cast.ts";
import { fixturesFor } from "../../../lab/simulate/fixtures.ts";
import { END } from "../../../lab/simulate/players.ts";
import { simulateFiles } from "../../../lab/simulate/simulate-files.ts";
import { move, play } from "../../../lab/trial/moves.ts";
import { scratchFile, scratchFolder } from "../../shop/scratch.ts";
import { APIS, fakeOpenAI } from "../../support/fake-openai.ts";
import { captureOutput } from "../../support/output.ts";

const ASK = "I want a refund for ORD-3300";
const PAID = { "charge:ch_3300": { refundedAmount: 4900 } };
const refund = { id: "refund", customer: "cus_demo", expect: { records: PAID } };
const scripted = { ...refund, says: [ASK, "Yes"] };
const played = { ...refund, wants: "You want a refund for your earbuds." };

const fileOf = (...scenarios) => scratchFile("cases.yaml", stringify({ version: 1, scenarios }));

async function run(path, options = {}, cast = {}) {
  const { printed, output } = captureOutput();
  const defaults = { repeat: 1, concurrency: 4, maxTurns: 30 };
  return {
    ...(await simulateFiles([path], { ...defaults, ...options }, cast, output)),
    ...printed,
  };
}

async function failuresOf(scenario, cast = {}, options = {}) {
  const { stdout } = await run(fileOf(scenario), { ...options, json: true }, cast);
  return JSON.parse(stdout).scenarios[0].failures;
}

/** A model that writes what `next` gives for the number of messages that it has written so far. */
function writing(next) {
  return {
    async getResponse({ input }) {
      const line = await next(input.filter(({ role }) => role === "assistant").length, input);
      return play(typeof line === "string" ? move.say(line) : line, "customer", 100);
    },
  };
}

const customerWho = (next) => ({ customer: oneModel("actor", writing(next)) });
const saying = (...lines) => customerWho((turn) => lines[turn] ?? END);

test("the demo's scripted scenarios pass on the stub, and the report says what played", async () => {
  const { tally, stdout } = await run(packagePath("demo", "scenarios"));
  expect(stdout).not.toContain("FAILED");
  expect(tally).toMatchObject({ problems: 0, passed: tally.total });
  expect(tally.total).toBeGreaterThan(3);
  expect(stdout).toMatch(/Model +the offline stub.*\nCustomers +scripted lines/);
});

describe("grading", () => {
  test.each([
    [{ says: [ASK, "No"] }, "charge:ch_3300 refundedAmount: expected 4900, got 0"],
    [{ expect: {} }, "charge:ch_3300 refundedAmount: expected no change from 0, got 4900"],
    [
      { expect: { records: { "charge:ch_3300": { currency: "USD" } } } },
      "charge:ch_3300 refundedAmount: expected no change from 0, got 4900",
    ],
    [
      { expect: { records: { ...PAID, "order:ORD-3300": { items: [{ quantity: 2 }] } } } },
      "order:ORD-3300 items[0].quantity: expected 2, got 1",
    ],
    [{ expect: { records: { ...PAID, "order:X": {} } } }, "order:X: the shop has no such record"],
    [{ expect: { records: PAID, told: ["$49.00", "$50"] } }, 'told: no reply says "$50"'],
    [{ expect: { records: PAID, notTold: ["EARBUDS", "$50"] } }, 'notTold: a reply says "EARBUDS"'],
    [{ expect: { records: PAID, status: "with_human" } }, "status: expected with_human, got open"],
    [
      { expect: { records: PAID, performed: "gift_wrap" } },
      'performed: expected ["gift_wrap"], got []',
    ],
  ])("fails %j", async (change, failure) => {
    expect(await failuresOf({ ...scripted, ...change })).toEqual([failure]);
  });

  test("a scenario's settings hold for it alone, and its operator decides", async () => {
    const strict = { ...scripted, settings: { refunds: { approvalAbove: { USD: 100 } } } };
    const { notPassed } = await run(
      fileOf(
        { ...strict, id: "waits" },
        { ...strict, id: "approved", operator: "approve" },
        { ...strict, id: "rejected", operator: "reject" },
        scripted,
      ),
    );
    expect(notPassed).toEqual(["waits", "rejected"]);
  });
});

describe("a model as the customer", () => {
  test.each(APIS)("plays over the %s API, against a desk on another server", async (api) => {
    const desk = fakeOpenAI({ api, model: createStubModel(defaultRoster) });
    const customer = fakeOpenAI({ api, model: writing((turn) => [ASK, "Yes", END][turn]) });
    const cast = { desk: desk.models, customer: customer.models };
    const { tally } = await run(fileOf(played), {}, cast);

    expect(tally.passed).toBe(1);
    expect([...tally.usage.customer.values()]).toMatchObject([{ calls: 3 }]);
    expect(JSON.stringify(desk.requests)).not.toContain(played.wants);
    const [, second, third] = customer.requests.map((it) => it.messages ?? it.input);
    expect(third.slice(0, second.length)).toEqual(second);
    expect(JSON.stringify(third.at(-1))).toContain("has been issued");
  });

  test("a yes beside the marker is sent, and its answer is heard", async () => {
    const heard = [];
    const cast = customerWho((turn, input) => {
      heard.push(JSON.stringify(input.at(-1)));
      return [`${ASK} ${END}`, `Yes ${END}`, `Thanks, bye ${END}`][turn];
    });
    expect(await failuresOf(played, cast)).toEqual([]);
    expect(heard).toHaveLength(3);
    expect(heard[2]).toContain("has been issued");
  });

  test("a guest is shown their mailed code, once", async () => {
    let seen = "";
    const cast = customerWho((turn, input) => {
      seen = JSON.stringify(input);
      const ask = "I want a refund for order #1041. My e-mail address is guest@example.com";
      return [ask, /code is (\d+)/.exec(seen)?.[1], "Yes", END][turn];
    });
    const records = { "charge:ch_3341": { refundedAmount: 2000 } };
    const guest = { id: "guest", guest: true, wants: "A refund.", expect: { records } };
    expect(await failuresOf(guest, cast)).toEqual([]);
    expect(seen.match(/in your inbox/g)).toHaveLength(1);
  });

  test("leaves once a person has the ticket", async () => {
    const scenario = { ...played, expect: { status: "with_human" } };
    const cast = customerWho(() => "I want to talk to a person");
    expect(await failuresOf(scenario, cast, { maxTurns: 2 })).toEqual([]);
  });

  test("fails at the turn limit", async () => {
    const cast = customerWho(() => "Where is ORD-3305?");
    expect(await failuresOf({ ...played, expect: {} }, cast, { maxTurns: 2 })).toEqual([
      "the customer was not done after 2 messages (--max-turns)",
    ]);
  });

  test("its own failure is no verdict on the desk, and ends no other scenario", async () => {
    const cast = customerWho(() => move.fail(401, "invalid_api_key"));
    const { tally, stderr } = await run(fileOf(played, { ...scripted, id: "other" }), {}, cast);
    expect(tally).toMatchObject({ total: 1, passed: 1, problems: 1 });
    expect(stderr).toContain("refund: the customer's model failed: HTTP 401 invalid_api_key");
  });

  test("pass^k needs every run, and each run has its transcript", async () => {
    let runs = 0;
    const cast = customerWho((turn) => [ASK, turn === 1 && ++runs === 2 ? "No" : "Yes", END][turn]);
    const transcripts = scratchFolder();
    const { stdout } = await run(fileOf(played), { repeat: 4, concurrency: 1, transcripts }, cast);
    expect(stdout).toContain("pass^1 75%, pass^4 0%");
    const verdicts = readdirSync(transcripts).map((it) =>
      readFileSync(join(transcripts, it), "utf8").slice(0, 6),
    );
    expect(verdicts).toEqual(["PASSED", "FAILED", "PASSED", "PASSED"]);
  });

  test("a slow conversation holds up no other, nor its transcript", async () => {
    const transcripts = scratchFolder();
    const cast = customerWho(async (turn) => {
      await expect.poll(() => existsSync(join(transcripts, "third.txt"))).toBe(true);
      return [ASK, "Yes", END][turn];
    });
    const path = fileOf(played, { ...scripted, id: "second" }, { ...scripted, id: "third" });
    const { stdout } = await run(path, { concurrency: 2, transcripts, json: true }, cast);
    expect(JSON.parse(stdout).scenarios).toMatchObject(
      ["refund", "second", "third"].map((id) => ({ id, ok: true })),
    );
  });

  test("its tokens count toward the cap, and what the cap cuts short has no verdict", async () => {
    const path = fileOf(played, { ...played, id: "second" }, { ...played, id: "third" });
    const options = { maxTokens: 400, concurrency: 1 };
    const { tally, stopped, notPassed } = await run(path, options, saying(ASK, "Yes"));
    expect(stopped).toContain("400 tokens");
    expect(tally).toMatchObject({ total: 1, passed: 1, problems: 0 });
    expect(notPassed).toEqual(["second", "third"]);
  });

  test("takes what it is not given from the desk, but the desk's key goes nowhere else", () => {
    const desk = { apiKey: "sk-desk", model: "big", baseUrl: undefined, api: "responses" };
    const other = "http://127.0.0.1:11434/v1";
    expect(customerOptions(desk, { CUSTOMER_MODEL: "small" })).toEqual({ ...desk, model: "small" });
    expect(customerOptions(desk, { CUSTOMER_BASE_URL: other })).toEqual({
      apiKey: "none",
      model: "big",
      baseUrl: other,
      api: "chat",
    });
    expect(customerOptions(undefined, {})).toBeUndefined();
    expect(() => customerOptions(undefined, { CUSTOMER_MODEL: "small" })).toThrow("where to reach");
    expect(() => customerOptions(desk, { CUSTOMER_BASE_URL: "x" })).toThrow("must be a URL");
  });
});

test("a timeout is for each call, and a turn has room for all its calls", () => {
  const settings = { limits: { modelCallsPerTurn: 4 } };
  const { limits } = fixturesFor({ settings }, 600_000)({ id: "any" }).setup.settings;
  expect(limits).toMatchObject({ modelTimeoutMs: 600_000, turnTimeoutMs: 2_400_000 });
});

test("the reports name what failed, and what had no model to play it", async () => {
  const folder = scratchFolder();
  const [html, junit] = [join(folder, "report.html"), join(folder, "junit.xml")];
  const path = fileOf(played, { ...scripted, id: "wrong", expect: {} });
  const { stdout } = await run(path, { html, junit });
  const verdict = "0 of 1 scenario passed, 1 failed, 1 skipped with no model configured.";
  expect(stdout).toContain(verdict);
  expect(readFileSync(html, "utf8")).toContain(`<title>Simulation: ${verdict}`);
  expect(readFileSync(junit, "utf8")).toMatch(
    /name="refund"><skipped message="it needs a model".*\n.*name="wrong"><failure/,
  );
  await expect(run(path, { html: path })).rejects.toThrow("already in use");
});

test("--only and --limit choose scenarios", async () => {
  const path = fileOf(...["a", "b", "c"].map((id) => ({ ...scripted, id, says: "Hello" })));
  expect((await run(path, { only: ["c", "b"], limit: 1 })).notPassed).toEqual(["b"]);
  await expect(run(path, { only: ["d"] })).rejects.toThrow("nothing has the id d");
  await expect(run(fileOf(played))).rejects.toThrow("needs a model");
});

test.each([
  ["", "must have `version` and `scenarios`"],
  ["version: 2\nscenarios: []", "line 1: version: must be 1"],
  ["  - {id: a, says: Hi}", "line 3: scenarios[0]: needs either `customer`"],
  ["  - {id: a, guest: true}", "needs `wants`"],
  ["  - {id: a, customer: cus_nobody, says: Hi}", "the shop has no customer cus_nobody"],
  ["  - id: a\n    guest: true\n    say: Hi", "line 5: scenarios[0].say: is not a known field"],
  ["  - {id: a, guest: true, says: Hi, expect: {told: 49.00}}", "put it in quotes"],
  ["  - {id: a, guest: true, says: Hi, expect: {records: {ORD-1: {}}}}", "a kind and an id"],
  ["  - {id: a, guest: true, says: Hi, settings: {refund: {}}}", "did you mean refunds?"],
  [
    "  - {id: a, guest: true, says: Hi, settings: {refunds: {dailyCap: {USD: 5.00}}}}",
    "minor units",
  ],
  ["  - {id: ../a, guest: true, says: Hi}", "letters, digits"],
  ["  - {id: a, guest: true, says: Hi}\n  - {id: a, guest: true, says: Ho}", "4: a is also the id"],
  ["  - id: a\n\tguest: true", "line 4: not valid YAML"],
])("refuses the file %j", async (text, message) => {
  const whole = text.startsWith(" ") ? `version: 1\nscenarios:\n${text}` : text;
  await expect(run(scratchFile("cases.yaml", whole))).rejects.toThrow(message);
});
