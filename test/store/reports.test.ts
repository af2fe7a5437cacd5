import { describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../domain/clock.ts";
import { rebuildReports } from "../../store/reports/rebuild.ts";
import { testDesk } from "../support/desk.ts";
import { describePostgres } from "../support/postgres.ts";

const PERSON = "I want to talk to a person";

function reportTests(newDatabase) {
  async function reportingDesk(settings) {
    const desk = await testDesk({ url: await newDatabase(), settings });
    const { reports } = desk.operators;
    /** A ticket of these messages, a minute after the last ticket. Without a customer, a guest's. */
    async function ticket(customerId, ...messages) {
      desk.clock.advance(MINUTE_MS);
      const chat = desk.conversation(customerId ?? "guest_1", { guest: !customerId });
      for (const message of messages) await chat.say(message);
      return chat.ticketId;
    }
    const found = async (query) =>
      (await reports.queue({ limit: 50, ...query })).tickets.map(({ id }) => id);
    return { ...desk, reports, ticket, found };
  }

  it("finds a ticket by its customer, e-mail, id, order or words", async () => {
    const { ticket, found } = await reportingDesk();
    const earbuds = await ticket("cus_demo", "Hello", "I want to return the wireless earbuds");
    const guest = await ticket(undefined, PERSON, "Write to Priya.N@example.com");
    const spanish = await ticket("cus_euro", "¿Cuál es el plazo de DEVOLUCIÓN?");
    const expected = {
      cus_euro: [spanish],
      "priya.n@example.com": [guest],
      [guest]: [guest],
      [`#${guest.slice(-6)}`]: [guest],
      ord3300: [earbuds],
      "EARBUD hello": [earbuds],
      devolucion: [spanish],
      want: [guest, earbuds],
      "earbuds plazo": [],
      "%": [],
      "' or 1=1 --": [],
    };
    for (const [q, ids] of Object.entries(expected)) expect(await found({ q }), q).toEqual(ids);
    expect(await found({ q: "want", status: "open" })).toEqual([earbuds]);
  });

  it("does not search notes", async () => {
    const { ticket, found, operators } = await reportingDesk();
    await operators.note(await ticket("cus_demo", "Hello"), "Dana", "zebra");
    expect(await found({ q: "zebra" })).toEqual([]);
  });

  it("pages through a search, longest wait first", async () => {
    const { ticket, reports, found } = await reportingDesk();
    const first = await ticket("cus_demo", PERSON);
    const idle = await ticket("cus_demo", "Hello");
    const second = await ticket("cus_demo", PERSON);
    const { tickets, nextCursor } = await reports.queue({ q: "cus_demo", limit: 2 });
    expect(tickets.map(({ id }) => id)).toEqual([first, second]);
    expect(await found({ q: "cus_demo", cursor: nextCursor })).toEqual([idle]);
  });

  it("holds a ticket overdue from the promised time until a person answers", async () => {
    const { ticket, found, reports, operators, clock, conversation } = await reportingDesk();
    const ticketId = await ticket("cus_demo", PERSON);
    expect(await found({ only: "waiting" })).toEqual([ticketId]);
    expect(await found({ only: "overdue" })).toEqual([]);

    clock.advance(5 * HOUR_MS);
    await operators.take(ticketId, "Dana");
    expect((await reports.queue({ only: "overdue", limit: 1 })).tickets).toMatchObject([
      { id: ticketId, overdue: true },
    ]);
    expect((await reports.status("Dana")).counts).toMatchObject({
      waiting: 1,
      overdue: 1,
      mine: 1,
    });

    await operators.reply(ticketId, "Dana", "Here I am");
    await conversation("cus_demo", { ticketId }).say("At last");
    expect((await reports.status("Sam")).counts).toMatchObject({ waiting: 1, overdue: 0, mine: 0 });
    expect(await found({ operator: "Dana" })).toEqual([ticketId]);
    await operators.resolve(ticketId, "Dana");
    expect(await found({ operator: "Dana" })).toEqual([]);
  });

  it("counts resolved, escalated and abandoned tickets apart", async () => {
    const { ticket, reports, operators, clock } = await reportingDesk();
    await ticket("cus_demo", "What is your return policy?", "Thanks, bye");
    await ticket("cus_demo", "I want a refund for ORD-3300", "yes");
    await operators.resolve(await ticket("cus_demo", PERSON), "Dana");
    await ticket("cus_lost", "I want a refund for ORD-3329");
    await ticket("cus_demo", "I want a refund for ORD-3301");
    await ticket("cus_euro", "I want a refund for ORD-3318", "yes");
    clock.advance(DAY_MS + MINUTE_MS);
    await ticket("cus_demo", "Hello");

    const overview = await reports.overview(2);
    expect(overview.outcomes).toEqual({ resolved: 2, escalated: 2, abandoned: 1, active: 2 });
    expect(overview.flow).toHaveLength(3);
    expect(overview.flow).toEqual(
      expect.arrayContaining([
        { from: "triage", to: "refund", count: 4 },
        { from: "triage", to: "human", count: 1 },
        { from: "refund", to: "human", count: 1 },
      ]),
    );
    expect(overview.reasons).toContainEqual({ reason: "customer_request", count: 1 });
    expect(overview.money).toEqual(
      expect.arrayContaining([
        { currency: "USD", status: "succeeded", count: 1, amount: 4_900 },
        { currency: "EUR", status: "awaiting_approval", count: 1, amount: 2_900 },
      ]),
    );
    expect(await reports.overview(1)).toMatchObject({
      outcomes: { resolved: 0, escalated: 0, abandoned: 0, active: 1 },
      money: [],
    });
  });

  it("begins each day at the shop's midnight", async () => {
    const { ticket, reports, clock } = await reportingDesk({ hours: { timeZone: "Asia/Tokyo" } });
    await ticket("cus_demo", "Hello");
    clock.advance(5 * HOUR_MS);
    await ticket("cus_demo", "Hello");
    expect((await reports.overview(2)).days).toMatchObject([
      { day: "2026-06-10", active: 1 },
      { day: "2026-06-11", active: 1 },
    ]);
  });

  it("adds up the log's tokens, and calls a cost with no price unknown", async () => {
    const { ticket, reports, store, settings } = await reportingDesk();
    const events = await store.tickets.events(await ticket("cus_demo", "Refund ORD-3300"));
    const calls = events.filter(({ type }) => type === "model_called");
    const inputTokens = calls.reduce((total, call) => total + call.inputTokens, 0);
    expect(await reports.overview(1)).toMatchObject({
      models: [{ model: "stub", calls: calls.length, inputTokens, cost: "unknown" }],
      cost: "unknown",
    });
    settings.prices.stub = { input: 2_000_000, output: 0 };
    expect((await reports.overview(1)).cost).toBe(2 * inputTokens);
  });

  it("rebuilds from the log the rows that were written with it", async () => {
    const { ticket, store, operators, idle } = await reportingDesk();
    const taken = await ticket("cus_demo", "I was charged twice for ORD-3307", "yes", PERSON);
    await operators.reply(taken, "Dana", "Hello");
    const long = await ticket("cus_demo", "Hello 𠮷 ".repeat(100), "Hello again ".repeat(100));
    await idle();
    const tables = ["ticket_reports", "ticket_facts", "ticket_outcomes"];
    const read = async () => {
      await operators.reports.overview(1);
      const rows = tables.map((table) => store.db.selectFrom(table).selectAll().execute());
      return (await Promise.all(rows)).map((all) => all.map((row) => JSON.stringify(row)).sort());
    };
    const written = await read();
    expect(written[0]).toHaveLength(2);
    await store.atomically(async (db) => {
      for (const table of tables) await db.deleteFrom(table).execute();
      for (const id of [taken, long]) await rebuildReports(db, id);
    });
    expect(await read()).toEqual(written);
  });
}

describe("reports on SQLite", () => reportTests(() => ":memory:"));

describePostgres("reports on PostgreSQL", (postgres) => reportTests(() => postgres.newDatabase()));
