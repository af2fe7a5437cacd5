import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../shop/scratch.ts";
import { listen as listenWith } from "../support/fake-stripe.ts";
import { client } from "../support/http.ts";
import { describePostgres, query } from "../support/postgres.ts";
import { ANA, BEN, fixture, KEYS, listen, NOW, openDesk, ownShop } from "./program.ts";

const read = (name) => readFileSync(fixture(name), "utf8");

/** The ids in the dumps, what the shop had paid by then, and what 0.1.0 showed of them. */
const { tickets, offers, guestToken, payments, shown } = JSON.parse(read("database.json"));
const EVENTS = "select ticket_id, seq, type, at, data from events order by ticket_id, seq";

const down = () => Promise.reject(new Error("The shop is down."));
const SHOP_DOWN = Object.fromEntries(Object.keys(ownShop()).map((method) => [method, down]));

async function served(options) {
  const desk = await openDesk(options);
  const server = await listen(desk);
  onTestFinished(() => server.close().then(() => desk.close()));
  return { ...desk, url: server.url, operator: client(server.url, KEYS.operatorToken) };
}

/** `restore` loads the dump, and gives the database's address and the rows of its log. */
function suite(restore) {
  test("shows every ticket, event, offer, draft, note and delivery as 0.1.0 did", async () => {
    const { databaseUrl, rows } = await restore();
    const { customers, operators, operator, url } = await served({ databaseUrl, shop: SHOP_DOWN });

    for (const [name, { operatorView, customerView }] of Object.entries(shown.tickets)) {
      const { events, ...ticket } = await operators.ticket(tickets[name]);
      expect(ticket, name).toMatchObject(operatorView);
      expect(await customers.ticket(ticket, ticket.id), name).toMatchObject(customerView);
      const stored = rows
        .filter((row) => row.ticket_id === ticket.id)
        .map(({ seq, type, at, data }) => ({ seq, type, at, ...JSON.parse(data) }));
      expect(events.slice(0, stored.length), name).toMatchObject(stored);
    }
    for (const [path, body] of Object.entries(shown.lists)) {
      expect((await operator.get(path)).body, path).toMatchObject(body);
    }

    // A token's lifetime is counted on the real clock.
    vi.setSystemTime(NOW);
    onTestFinished(() => vi.useRealTimers());
    const { body } = await client(url, guestToken).get(`/api/tickets/${tickets.guest}`);
    expect(body).toMatchObject(shown.tickets.guest.customerView);
  });

  test("finishes the work that was left, and pays nothing twice", async () => {
    const paid = payments.map((it) =>
      it.status === "pending" ? { ...it, status: "succeeded" } : it,
    );
    const { databaseUrl } = await restore();
    const { customers, operators } = await served({ databaseUrl, shop: ownShop(paid) });
    const offersOf = async (name) => (await customers.ticket(ANA, tickets[name])).offers;

    for (const name of ["accepted", "paying", "paying-unsent", "pending"]) {
      await expect.poll(() => offersOf(name)).toMatchObject([{ status: "succeeded" }]);
    }
    await expect.poll(() => offersOf("unanswered")).toMatchObject([{ amount: 2400 }]);

    await customers.chat(ANA, { ticketId: tickets.offered, message: "yes" });
    await customers.accept(ANA, tickets.succeeded, offers.succeeded);
    await operators.approve(offers.awaiting_approval, "Support");
    const again = { operator: "Lead", chargeId: "ch_1011", amount: 500, requestId: "r1" };
    await operators.refund(tickets["operator-refund"], again);
    const [{ id: draftId }] = (await operators.ticket(tickets.draft)).drafts;
    await operators.sendDraft(tickets.draft, { draftId, operator: "Support" });
    await customers.accept(ANA, tickets.draft, (await offersOf("draft"))[0].id);
    for (const name of ["declined", "expired"]) {
      const accepting = customers.accept(ANA, tickets[name], offers[name]);
      await expect(accepting).rejects.toMatchObject({ code: "offer_closed" });
    }
    const repeat = { message: "I want a refund for ORD-1001", messageId: "succeeded-1" };
    expect(await customers.chat(ANA, repeat)).toMatchObject(shown.firstAnswer);

    const since = paid.slice(payments.length).map(({ chargeId, amount }) => [chargeId, amount]);
    expect(since.sort()).toEqual([
      ["ch_1004", 1400],
      ["ch_1006", 1600],
      ["ch_1008", 1800],
      ["ch_1012", 2200],
      ["ch_1016", 12_000],
    ]);
    expect(paid.map(({ key }) => key)).toEqual(
      expect.arrayContaining([offers.accepted, offers["paying-unsent"], offers.offered]),
    );
  });

  test("keeps a shop file's refunds, and sends the deliveries that are owed", async () => {
    const received = [];
    const url = await listenWith(async (request, response) => {
      received.push({ id: request.headers["webhook-id"], body: JSON.parse(await text(request)) });
      response.end();
    });
    const { operators, operator } = await served({
      databaseUrl: (await restore()).databaseUrl,
      shop: fixture("shop.json"),
      channels: { webhook: { url, secret: `whsec_${"a".repeat(32)}` } },
      clock: { now: () => new Date("2026-06-10T11:00:00Z"), sleep: async () => {} },
    });
    const { customer, charges } = await operators.reports.records(tickets["late-return"]);
    expect(customer.id).toBe(BEN.customerId);
    expect(charges.find(({ id }) => id === "ch_2001")).toMatchObject({ refundedAmount: 2673 });

    const { deliveries } = shown.lists["/api/operator/deliveries?limit=200"];
    const escalations = deliveries.filter(
      (it) => it.channel === "webhook" && it.kind === shown.webhook.type,
    );
    const pending = escalations.find(
      ({ ticketId }) => ticketId === shown.webhook.data.ticket.id,
    ).id;
    const failed = escalations.find(({ status }) => status === "failed").id;
    const { status, body } = await operator.post(`/api/operator/deliveries/${failed}/retry`);
    expect([status, body.id]).toEqual([200, failed]);
    await expect
      .poll(() => received.map(({ id }) => id))
      .toEqual(expect.arrayContaining([pending, failed]));
    expect(received.find(({ id }) => id === pending).body).toMatchObject(shown.webhook);
  });
}

describe("an SQLite file of 0.1.0", () =>
  suite(() => {
    const databaseUrl = join(scratchFolder(), "desk.db");
    const database = new Database(databaseUrl);
    database.exec(`begin; ${read("sqlite.sql")} commit`);
    const rows = database.prepare(EVENTS).all();
    database.close();
    return { databaseUrl, rows };
  }));

describePostgres("a PostgreSQL database of 0.1.0", (postgres) =>
  suite(async () => {
    const databaseUrl = await postgres.newDatabase();
    await query(databaseUrl, read("postgres.sql"));
    return { databaseUrl, rows: await query(databaseUrl, EVENTS) };
  }),
);
