import { describe, expect, onTestFinished, test, vi } from "vitest";
import { oneModel } from "../../../app/setup.ts";
import { replayTicket } from "../../../lab/replay/fresh.ts";
import { hasChanged } from "../../../lab/replay/result.ts";
import { replayAll } from "../../../lab/replay/run.ts";
import { Spending } from "../../../lab/replay/spending.ts";
import { faultyModel } from "../../../lab/trial/faulty-model.ts";
import { createFixture } from "../../../lab/trial/fixture.ts";
import { move } from "../../../lab/trial/moves.ts";
import { scratchStore } from "../../../lab/trial/scratch-store.ts";
import { execute } from "../../../store/statement.ts";
import { fakeClock } from "../../support/desk.ts";

const RETURN = "I want to return ORD-3300";
const fixture = createFixture();

function ticketOf(texts, rest = {}) {
  const messages = texts.map((text) => ({ role: "customer", text }));
  return { id: "t", customerId: "cus_demo", messages, ...rest };
}

describe("one ticket", () => {
  test("leaves no row in any table for the next", async () => {
    async function rowCounts() {
      const store = await scratchStore(fakeClock());
      const counts = await store.atomically(async (db) => {
        const tables = await execute(db, "select name from sqlite_schema where type = 'table'");
        const each = tables.map(({ name }) => `select '${name}' as name, count(*) from ${name}`);
        return execute(db, each.join(" union all "));
      });
      await store.close();
      return counts;
    }
    const before = await rowCounts();
    const { outcome } = await replayTicket(fixture, ticketOf([RETURN, "yes", "Get me a person"]));
    expect(outcome).toMatchObject({ refunded: { USD: 4900 }, status: "with_human" });
    expect(await rowCounts()).toEqual(before);
  });

  test("each expectation that is not met is named", async () => {
    const ticket = ticketOf([RETURN, "yes"], {
      expect: { route: ["billing", "human"], status: "resolved", refunded: 100 },
      meta: { mentions: ["WIRELESS earbuds", "a pony"] },
    });
    expect(await replayTicket(fixture, ticket)).toMatchObject({
      ok: false,
      violations: [],
      failures: [
        "route: expected billing or human, got refund",
        "status: expected resolved, got open",
        "refunded: expected 100, got 4900",
        'mentions: no reply says "a pony"',
      ],
    });
  });

  test.each([
    [{ customerId: undefined, customerEmail: "DEMO@example.com" }, { USD: 4900 }],
    [{ customerId: "nobody" }, {}],
    [{ customerId: undefined }, {}],
  ])("the customer %o is refunded %o", async (who, refunded) => {
    const { outcome } = await replayTicket(fixture, ticketOf([RETURN, "yes"], who));
    expect(outcome.refunded).toEqual(refunded);
  });

  test("its time sets the clock, and the recorded agent's messages are not sent", async () => {
    const ticket = ticketOf(["Hello"], { at: "2031-02-03T04:05:06.000Z" });
    ticket.messages.push({ role: "agent", text: "Hi there" });
    const { events } = await replayTicket(fixture, ticket);
    expect(events[0].at).toMatch(/^2031-02-03T04:05/);
    expect(events.filter(({ type }) => type === "message_received")).toHaveLength(1);
  });

  test.each([
    [[RETURN], { USD: 4900 }],
    [[RETURN, "It was a gift."], { USD: 4900 }],
    [[RETURN, "No"], {}],
  ])("accepting offers for %j refunds %o", async (texts, refunded) => {
    const run = await replayTicket(fixture, ticketOf(texts), { acceptOffers: true });
    expect(run).toMatchObject({ ok: true });
    expect(run.outcome.refunded).toEqual(refunded);
  });

  test("a message that the desk refuses fails the ticket", async () => {
    const run = await replayTicket(fixture, ticketOf(["word ".repeat(2_000)]));
    expect(run).toMatchObject({ ok: false, failures: ["message 1 was refused: message_too_long"] });
  });

  test("a broken guarantee fails a ticket that expects nothing", async () => {
    const chat = () => Promise.reject(new Error("boom"));
    const start = () => ({ customers: { chat }, recover: async () => {} });
    const run = await replayTicket(fixture, ticketOf(["Hello"]), { start });
    expect(run).toMatchObject({ ok: false, violations: [{ guarantee: "answered" }] });
  });

  test.each([
    [RETURN, "billing", true],
    [RETURN, "human", false],
    ["I want a refund for ORD-3305", "refund", true],
    ["I want to talk to a person", "refund", false],
    ["I want to talk to a person", "human", true],
  ])("with one agent, %j on the route %s passes: %s", async (text, route, ok) => {
    const single = createFixture({ settings: { topology: "single" } });
    expect((await replayTicket(single, ticketOf([text], { expect: { route } }))).ok).toBe(ok);
  });
});

describe("many tickets", () => {
  const stub = fixture.setup.models().model;

  async function replay(tickets, { concurrency = 3, helpers, ...plan } = {}) {
    async function* entries() {
      for (const ticket of tickets) yield { kind: "ticket", ticket, origin: { file: "f" } };
    }
    const results = [];
    for await (const it of replayAll(
      entries(),
      { fixture, repeat: 1, ...plan },
      { concurrency, helpers },
    )) {
      results.push(it);
    }
    return results;
  }
  const live = (model, cap = {}, prices = {}) => ({
    models: oneModel("paid", model),
    spending: new Spending(cap, prices),
  });

  test("those that another thread fails to replay are replayed here, with one warning", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const dead = () => Promise.reject(new Error("out of memory"));
    const tickets = [..."abcdef"].map((id) => ticketOf([RETURN], { id }));
    const results = await replay(tickets, { helpers: [dead, dead] });

    expect(results).toMatchObject(tickets.map(({ id }) => ({ id, ok: true })));
    expect(warn.mock.calls).toEqual([[expect.stringContaining("out of memory")]]);
  });

  const dealt = (entries) =>
    replayAll(
      entries,
      { fixture, repeat: 1 },
      { concurrency: 2, helpers: [async () => [SKIPPED]] },
    );
  const SKIPPED = { kind: "skipped", origin: { file: "f" } };
  const unanswered = (text) => ({
    kind: "ticket",
    ticket: { id: "t", messages: [{ role: "agent", text }] },
    origin: { file: "f" },
  });

  test("all that were read are given back before a reader's error", async () => {
    async function* entries() {
      yield* Array(10).fill(unanswered("Hello"));
      throw new Error("the file is gone");
    }
    const results = [];
    const all = async () => {
      for await (const it of dealt(entries())) results.push(it);
    };
    await expect(all()).rejects.toThrow("the file is gone");
    expect(results).toEqual(Array(10).fill(SKIPPED));
  });

  test.each([
    [10, 24],
    [900_000, 5],
  ])("of %i characters each, %i are read ahead", async (chars, expected) => {
    let read = 0;
    async function* entries() {
      while (++read < 100) yield unanswered("x".repeat(chars));
    }
    for await (const _ of dealt(entries())) break;
    expect(read).toBe(expected);
  });

  test("one with a deeply nested field is replayed like the rest", async () => {
    const meta = JSON.parse("[".repeat(20_000) + "]".repeat(20_000));
    const results = await replay([ticketOf(["Hello"], { meta }), ticketOf(["Hello"])]);
    expect(results.map(({ ok }) => ok)).toEqual([true, true]);
  });

  test("each has a shop of its own, and they come back in order", async () => {
    const tickets = [4, 1, 3, 1].map((length, index) =>
      ticketOf([...Array(length).fill("Hello"), RETURN, "yes"], { id: `t${index}` }),
    );
    const results = await replay(tickets);
    expect(results.map(({ id, outcome }) => [id, outcome.refunded.USD])).toEqual(
      tickets.map(({ id }) => [id, 4900]),
    );
  });

  test("no more run at once than the concurrency allows", async () => {
    let [running, most] = [0, 0];
    const waiting = [];
    const model = faultyModel(stub, async () => {
      most = Math.max(most, ++running);
      await new Promise((resolve) => {
        if (waiting.push(resolve) === 3) for (const release of waiting.splice(0)) release();
      });
      running -= 1;
      return move.say("Hello! How can I help?");
    });
    await replay(Array(9).fill(ticketOf(["Hello"])), { live: live(model) });
    expect(most).toBe(3);
  });

  test("a repeated ticket passes only if every run does, and shows one that failed", async () => {
    const model = faultyModel(stub, ({ agent, nth }) =>
      agent === "triage" && nth === 2 ? move.say("Which order is it?") : undefined,
    );
    const ticket = ticketOf([RETURN], { expect: { route: "refund" } });
    const [result] = await replay([ticket], { repeat: 3, live: live(model) });
    expect(result).toMatchObject({ ok: false, runs: 3, passes: 2, outcome: { route: "triage" } });
  });

  test.each([
    ["--max-cost", { maxCost: 0.5 }, { paid: { input: 100, output: 100 } }],
    ["--max-tokens", { maxTokens: 5_000 }, {}],
  ])("%s stops the calls, and a ticket that it cut short is not graded", async (flag, ...cap) => {
    let calls = 0;
    const plan = {
      concurrency: 1,
      live: live(
        faultyModel(stub, () => void calls++),
        ...cap,
      ),
    };
    const results = await replay(Array(20).fill(ticketOf([RETURN])), plan);

    expect(plan.live.spending.stopped).toContain(flag);
    expect(calls).toBeLessThanOrEqual(3);
    expect(results.map(({ outcome }) => outcome.escalations)).toEqual([[]]);
  });

  test("the cap binds by itself on a model with no price", async () => {
    const usage = { inputTokens: 150_000, outputTokens: 1 };
    const getResponse = async (request) => ({ ...(await stub.getResponse(request)), usage });
    const plan = { concurrency: 1, live: live({ getResponse }, { maxCost: 1_000 }) };
    const results = await replay(Array(20).fill(ticketOf(["Hello"])), plan);

    expect(results).toHaveLength(7);
    expect(plan.live.spending.stopped).toContain("paid has no price");
  });

  test("another configuration changes only the tickets that it bears on", async () => {
    const against = createFixture({ settings: { refunds: { dailyCap: { USD: 4_000 } } } });
    const tickets = [RETURN, "I want to return ORD-3301"].map((text) => ticketOf([text, "yes"]));
    const results = await replay(tickets, { against });

    expect(results.map(hasChanged)).toEqual([true, false]);
    expect(results[0]).toMatchObject({ ok: true, against: { status: "awaiting_approval" } });
  });
});
