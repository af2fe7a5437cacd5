import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { mailWeeklySummary } from "../../app/weekly-summary.ts";
import { unansweredGroups } from "../../coordinator/outcomes/unanswered.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../domain/clock.ts";
import { ticketsToAssess } from "../../store/reports/assessments.ts";
import { erase } from "../../store/upkeep/erasure.ts";
import { liveDesk } from "../channels/live-desk.ts";
import { fixture } from "../release/program.ts";
import { scratchFolder } from "../shop/scratch.ts";
import { fakeClock, testDesk } from "../support/desk.ts";
import { fakeSmtp } from "../support/fake-smtp.ts";
import { client, OPERATOR_TOKEN, testServer } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";

const POLICY = "What is your return policy?";
const PERSON = "I want to talk to a person";
const PRICES = { prices: { stub: { input: 1, output: 2 } } };

async function ticket(desk, ...messages) {
  const chat = desk.conversation();
  for (const message of messages) await chat.say(message);
  return chat;
}

/** One ticket of each outcome, and two more that staff stepped into. */
async function busyDay(desk, operator = "Dana") {
  const { operators, customers, clock } = desk;
  const rate = ({ caller, ticketId }, score) => customers.rate(caller, ticketId, { score });
  await rate(await ticket(desk, POLICY, "Great, thanks!"), 5);
  await ticket(desk, "I want a refund for ORD-3300", "yes");
  const missed = await ticket(desk, POLICY, "bye", "Do you do engraving?", "bye");
  await ticket(desk, "Hello");
  await operators.take((await ticket(desk, POLICY)).ticketId, operator);
  const byHand = { operator, chargeId: "ch_3301", amount: 500, requestId: "r" };
  await operators.refund((await ticket(desk, POLICY)).ticketId, byHand);
  const { ticketId } = await ticket(desk, PERSON);
  clock.advance(10 * MINUTE_MS);
  await operators.reply(ticketId, "Sam", "Here I am");
  await operators.resolve(ticketId, "Sam");
  // A rating alone must bring a ticket that was counted up to date.
  await operators.reports.overview(1);
  await rate(missed, 2);
}

function suite(newDatabase) {
  it("counts every chart from the same outcomes", async () => {
    const desk = await testDesk({ url: await newDatabase(), settings: PRICES });
    await busyDay(desk);
    const overview = await desk.operators.reports.overview(2);
    expect(overview).toMatchObject({
      totals: {
        tickets: 7,
        outcomes: { acted: 1, answered: 1, handedOver: 3, unanswered: 1, unknown: 1 },
        resolvedShare: 2 / 7,
        firstAnswer: { medianMs: 0, p90Ms: 10 * MINUTE_MS },
        reopened: 1,
      },
      satisfaction: { ratings: 2, average: 3.5, satisfied: 0.5 },
      outcomes: { resolved: 2, escalated: 3, abandoned: 1, active: 1 },
      days: [{ figures: { tickets: 0, resolvedShare: null } }, { figures: { tickets: 7 } }],
      reasons: [
        { reason: "stepped_in", count: 2 },
        { reason: "customer_request", count: 1 },
      ],
      operators: [
        { operator: "Dana", open: 1, tickets: 2, replies: 0, decisions: 1, resolved: 0 },
        { operator: "Sam", open: 0, tickets: 1, replies: 1, decisions: 0, resolved: 1 },
      ],
      unassessed: 0,
    });
    expect(overview.flow).toContainEqual({ from: "triage", to: "human", count: 3 });
    expect(overview.cost).toBeGreaterThan(0);
    expect(overview.totals.costPerResolved).toBeCloseTo(overview.cost / 2, 9);
    const costs = overview.topics.map(({ figures }) => figures.cost);
    expect(costs.reduce((a, b) => a + b)).toBeCloseTo(overview.cost, 9);
    expect(overview.topics[0]).toMatchObject({ topic: "help", figures: { tickets: 4 } });
    const help = await desk.operators.reports.overview(2, "help");
    expect([help.totals, help.days[1].figures]).toEqual(Array(2).fill(overview.topics[0].figures));

    expect(await unansweredGroups(desk.uses, { days: 1 })).toMatchObject([
      { text: "Do you do engraving?", tickets: 1 },
    ]);
    await erase(desk.store.db, "cus_demo", (terms) => terms);
    expect(await unansweredGroups(desk.uses, { days: 1 })).toEqual([]);
  });

  it("counts a model call on the day it was made, where days do not begin with UTC's", async () => {
    const settings = { ...PRICES, hours: { timeZone: "Asia/Kathmandu" } };
    const clock = fakeClock("2026-06-10T18:14:00Z");
    const desk = await testDesk({ url: await newDatabase(), settings, clock });
    const chat = await ticket(desk, POLICY);
    clock.advance(MINUTE_MS);
    await chat.say("Where is my order ORD-3305?");
    const today = await desk.operators.reports.overview(1);
    expect(today.topics).toMatchObject([{ figures: { tickets: 0, cost: today.cost } }]);
    expect(today.cost).toBeGreaterThan(0);

    await ticket(desk, POLICY);
    clock.advance(12 * HOUR_MS);
    await ticket(desk, POLICY);
    const { days, topics } = await desk.operators.reports.overview(2);
    expect(days.map(({ resolved }) => resolved)).toEqual([1, 2]);
    expect(topics).toMatchObject([{ figures: { tickets: 3 } }]);
  });

  it("takes the writes of an instance of 0.1.0, and assesses its tickets again", async () => {
    const desk = await testDesk({ url: await newDatabase() });
    const { db } = desk.store;
    const { ticketId } = await ticket(desk, POLICY);
    await desk.operators.reports.overview(1);
    expect(await ticketsToAssess(db, 1)).toEqual([]);
    const written = { escalated: 1, settled: 0, active_at: "2026-06-10T11:00:00.000Z" };
    await db.updateTable("ticket_reports").set(written).execute();
    expect(await ticketsToAssess(db, 1)).toEqual([ticketId]);
  });

  it("mails the weekly summary once, whichever instances try, and again after a failure", async () => {
    const url = await newDatabase();
    const settings = { weeklySummary: "thu" };
    const first = await testDesk({ url, settings });
    const { clock } = first;
    const second = await testDesk({
      settings,
      clock,
      url,
      store: url === ":memory:" ? first.store : undefined,
    });
    const smtp = await fakeSmtp();
    const email = { ...smtp.options, staff: ["lead@globex.example"] };
    async function mailsAfter(ms) {
      clock.advance(ms);
      await Promise.all([first, second].map(({ uses }) => mailWeeklySummary(uses, { email })));
      return smtp.mails.length;
    }
    await ticket(first, POLICY);
    await ticket(first, "Do you do engraving?");
    expect(await mailsAfter(22 * HOUR_MS)).toBe(0);
    expect(await mailsAfter(HOUR_MS)).toBe(1);
    expect(smtp.mails[0].headers.Subject).toBe("Your support, 2026-06-04 to 2026-06-10");
    expect(smtp.mails[0].text).toContain("Resolved without a person: 50% (none)");
    expect(await mailsAfter(6 * DAY_MS)).toBe(1);

    smtp.refuseWith = 451;
    expect(await mailsAfter(DAY_MS)).toBe(1);
    smtp.refuseWith = 0;
    expect(await mailsAfter(MINUTE_MS)).toBe(1);
    expect(await mailsAfter(DAY_MS)).toBe(2);
    expect(smtp.mails[1].text).toContain("Tickets: 0 (2)");
    expect(await mailsAfter(HOUR_MS)).toBe(2);
  });
}

describe("the overview on SQLite", () => suite(() => ":memory:"));

describePostgres("the overview on PostgreSQL", (postgres) => suite(() => postgres.newDatabase()));

it("sends the summary from a running desk", async () => {
  const smtp = await fakeSmtp();
  const email = { ...smtp.options, staff: ["lead@globex.example"] };
  const channels = { email, publicUrl: "https://desk.example" };
  await liveDesk({ settings: { weeklySummary: "wed" }, channels });
  await expect.poll(() => smtp.mails, { timeout: 20_000 }).toMatchObject([{ to: email.staff }]);
  expect(smtp.mails[0].text).toContain("https://desk.example/console#/overview?days=7");
});

it("gives the same outcomes as a CSV that runs no formula, and as metrics", async () => {
  const { desk, url } = await testServer({ settings: PRICES });
  await busyDay(desk, '=SUM(1,"2");@x');
  const operator = client(url, OPERATOR_TOKEN);
  const { headers, body } = await operator.get("/api/operator/overview.csv?days=2");
  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  const rows = parse(body, { columns: true, bom: true });
  expect(rows[0]).toMatchObject({
    of: "all",
    tickets: "7",
    handed_over: "3",
    average_rating: "3.5",
  });
  const tickets = (of) => rows.reduce((n, row) => n + (row.of === of ? Number(row.tickets) : 0), 0);
  expect(["topic", "day", "day and topic"].map(tickets)).toEqual([7, 7, 7]);
  expect(rows.at(-2).operator).toBe(`'=SUM(1,"2");'@x`);

  const metrics = (await operator.get("/metrics")).body;
  expect(metrics).toContain('handoff_desk_ticket_outcomes{outcome="handedOver"} 3');
  expect(metrics).toContain('handoff_desk_ticket_outcomes{outcome="unanswered"} 1');
});

it("gives outcomes to the tickets that 0.1.0 stored", async () => {
  const url = join(scratchFolder(), "desk.db");
  const database = new Database(url);
  database.exec(`begin; ${readFileSync(fixture("sqlite.sql"), "utf8")} commit`);
  database.close();
  const { operators, store } = await testDesk({ url, clock: fakeClock("2026-06-20T10:00:00Z") });
  const { tickets } = JSON.parse(readFileSync(fixture("database.json"), "utf8"));

  const { totals, unassessed } = await operators.reports.overview(366);
  const rows = await store.db.selectFrom("ticket_outcomes").selectAll().execute();
  const outcomeOf = (name) => rows.find((row) => row.ticket_id === tickets[name]).outcome;
  expect([totals.tickets, unassessed]).toEqual([Object.keys(tickets).length, 0]);
  const expected = {
    acted: ["succeeded", "approved", "pending", "subscription", "spanish"],
    answered: ["article", "several-questions", "own-agent", "declined"],
    handedOver: ["guest", "operator-refund", "draft-edited", "rejected", "model-down"],
    unknown: ["offered", "expired", "awaiting_approval", "draft"],
  };
  for (const [outcome, names] of Object.entries(expected)) {
    for (const name of names) expect(outcomeOf(name), name).toBe(outcome);
  }
});
