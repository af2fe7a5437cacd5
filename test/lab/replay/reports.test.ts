import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { Parser } from "htmlparser2";
import { beforeAll, expect, test } from "vitest";
import { oneModel } from "../../../app/setup.ts";
import { htmlReport } from "../../../lab/replay/reports/html.ts";
import { jsonReport } from "../../../lab/replay/reports/json.ts";
import { junitReport } from "../../../lab/replay/reports/junit.ts";
import { Progress } from "../../../lab/replay/reports/progress.ts";
import { terminalReport } from "../../../lab/replay/reports/terminal.ts";
import { replayAll } from "../../../lab/replay/run.ts";
import { Spending } from "../../../lab/replay/spending.ts";
import { Tally } from "../../../lab/replay/tally.ts";
import { createFixture } from "../../../lab/trial/fixture.ts";
import { move, play } from "../../../lab/trial/moves.ts";
import { scratchFolder } from "../../shop/scratch.ts";

const ODD = `<script>alert("x")</script> ]]> & \u001b[2J\u009b\u202e`;
const CONTROL = /(?!\n)[\p{Cc}\u202e]/u;
const origin = { file: `odd ${ODD}`, line: 7 };
const results = [];

beforeAll(async () => {
  const ticket = (id, text, expected) => ({
    kind: "ticket",
    origin,
    ticket: {
      id,
      customerId: "cus_demo",
      messages: [{ role: "customer", text }],
      expect: expected,
    },
  });
  async function* entries() {
    yield ticket("good", "I want to return ORD-3300", { route: "refund" });
    yield ticket(ODD, `I want to talk to a person ${ODD}`, { route: ODD });
    yield { kind: "problem", origin, message: ODD };
  }
  const plan = { fixture: createFixture(), repeat: 1, acceptOffers: true };
  for await (const result of replayAll(entries(), plan, { concurrency: 1 })) results.push(result);
});

async function report(made, replayed = results, prices = {}) {
  const tally = new Tally();
  for (const result of replayed) {
    tally.add(result);
    made.add(result);
  }
  await made.end({ tally, model: "stub", prices, repeat: 1 });
}

async function printed(prices, replayed = results) {
  const out = new PassThrough();
  const [output] = await Promise.all([text(out), report(terminalReport(out), replayed, prices)]);
  return output;
}

async function written(make, replayed) {
  const path = join(scratchFolder(), "report");
  await report(make(path), replayed);
  const source = readFileSync(path, "utf8");
  const tags = [];
  const onopentag = (name, attributes) => tags.push({ ...attributes, tag: name });
  new Parser({ onopentag }, { xmlMode: make === junitReport }).end(source);
  return { source, tags: (name) => tags.filter(({ tag }) => tag === name) };
}

test("the terminal gets each failure with its story, the totals, and no control character", async () => {
  const output = await printed();
  expect(output).toMatch(/FAILED .*\n {2}route: expected .*\n {4}customer +"I want to talk/);
  expect(output).toMatch(/Refunded +\$49\.00\n/);
  expect(output).toContain("the offline stub");
  expect(output).toContain("Routing: 1 of 2 on an expected route (50%)");
  expect(output).toContain("1 of 2 tickets passed, 1 failed, 1 bad record.");
  expect(output).not.toMatch(CONTROL);
});

test("failures wait on disk for a slow reader, and not in memory", async () => {
  let [bytes, mostWaiting] = [0, 0];
  const out = new Writable({
    write(chunk, _encoding, done) {
      bytes += chunk.length;
      mostWaiting = Math.max(mostWaiting, this.writableLength);
      setImmediate(done);
    },
  });
  await report(terminalReport(out), Array(2_000).fill(results[1]));
  expect(mostWaiting).toBeLessThan(bytes / 5);
});

async function forecastOf(texts, live) {
  async function* entries() {
    for (const [index, text] of texts.entries()) {
      const messages = [text, "bye"].map((it) => ({ role: "customer", text: it }));
      yield {
        kind: "ticket",
        origin,
        ticket: { id: `t${index}`, customerId: "cus_demo", messages },
      };
    }
  }
  const replayed = [];
  const plan = { fixture: createFixture(), repeat: 1, acceptOffers: true, live };
  for await (const result of replayAll(entries(), plan, { concurrency: 1 })) replayed.push(result);
  const out = new PassThrough();
  const [json] = await Promise.all([text(out), report(jsonReport(out), replayed)]);
  return { replayed, output: await printed({}, replayed), json: JSON.parse(json) };
}

const ASKED = [
  "I want to return ORD-3300",
  "What is your return policy?",
  "Do you do engraving?",
  "Is engraving possible?",
  "I want to open a wholesale account",
];

test("a run opens with its forecast, and does not pass a ticket that expects nothing", async () => {
  const { replayed, output, json } = await forecastOf(ASKED);
  expect(output).toMatch(/^The stub's forecast: 2 of 5 tickets resolved without a person \(40%\)/);
  expect(output).toMatch(/Missing articles: 2 questions.*\n {2}2 {2}Do you do engraving\?\n/);
  expect(output).toContain("5 tickets with no expectation checked against the guarantees.");
  expect(output).not.toContain("passed");
  expect(json).toMatchObject({
    passed: 5,
    checked: 5,
    outcomes: { acted: 1, answered: 1, handedOver: 0, unanswered: 3, unknown: 0 },
    forecast: {
      stub: true,
      missingArticles: [{ tickets: 2, examples: ["t2", "t3"] }],
      missingActions: [{ text: ASKED[4] }],
    },
  });
  expect(json.tickets[0]).toMatchObject({ grade: "checked", outcome: "acted", topic: "return" });
  const { source } = await written(htmlReport, replayed);
  expect(source).toMatch(/<h1>The stub&apos;s forecast: 2 of 5.*Missing actions.*wholesale/s);
});

test("a model that only says hello resolves nothing", async () => {
  const model = { getResponse: () => play(move.say("Hello! How can I help?"), "hello", 0) };
  const live = { models: oneModel("hello", model), spending: new Spending({}, {}) };
  expect((await forecastOf(ASKED, live)).json.outcomes).toMatchObject({ unanswered: 5 });
});

test("a cost is unknown unless the model has a price", async () => {
  const tokens = results
    .flatMap(({ calls = [] }) => calls)
    .reduce((n, it) => n + it.inputTokens, 0);
  expect(await printed()).toMatch(/Cost +unknown\n/);
  expect(await printed({ stub: { input: 1e6, output: 0 } })).toContain(`$${tokens}.00\n`);
});

test("JSON is one value that keeps text as it was, however many tickets it has", async () => {
  const out = new PassThrough();
  const many = Array(1_000).fill(results).flat();
  const [json] = await Promise.all([text(out), report(jsonReport(out), many)]);
  const { tickets, ...totals } = JSON.parse(json);

  expect(json).not.toMatch(CONTROL);
  expect(totals).toMatchObject({ total: 2_000, passed: 1_000, failed: 1_000, cost: "unknown" });
  expect(tickets).toHaveLength(2_000);
  expect(tickets.slice(-2)).toMatchObject([
    { id: "good", ok: true, route: "refund", status: "open", refunded: 4900, violations: [] },
    { id: ODD, ok: false },
  ]);
});

test("JUnit counts failures and bad records, and escapes their text", async () => {
  const { source, tags } = await written(junitReport);
  expect(tags("testsuite")).toMatchObject([{ tests: "3", failures: "1", errors: "1" }]);
  expect(["testcase", "failure", "error", "script"].map((it) => tags(it).length)).toEqual([
    3, 1, 1, 0,
  ]);
  expect(source).not.toMatch(CONTROL);
  expect(source).not.toContain("]]>");
});

test("the page shows text as text, and loads nothing", async () => {
  const { source, tags } = await written(htmlReport);
  expect(tags("details")).toHaveLength(2);
  expect(tags("script")).toEqual([]);
  expect(source).toContain("I want to talk to a person &lt;script&gt;");
  expect(source).not.toMatch(/\b(src|href)=|url\(|@import/);
});

test("the page of a large run keeps some transcripts, and says so", async () => {
  const [passed, failed] = results;
  const { source, tags } = await written(htmlReport, [...Array(2_000).fill(passed), failed]);
  expect(tags("details")[0].class).toContain("failed");
  expect(source).toContain("301 of 2,001 are shown");
});

test("a terminal gets a progress bar", () => {
  const drawn = [];
  const progress = new Progress({ isTTY: true, columns: 80, write: (it) => drawn.push(it) }, 4);
  progress.show(Object.assign(new Tally(), { total: 2, passed: 1 }));
  expect(drawn).toEqual([expect.stringMatching(/^\r█{12}░{12} 50% {2}2 done, 1 failed/)]);
});
