import { expect, onTestFinished, test } from "vitest";
import { setUpDesk } from "../../app/setup.ts";
import { assessChanged } from "../../coordinator/outcomes/assess-changed.ts";
import { settingsSchema } from "../../domain/settings.ts";
import { ChatwootLinks } from "../../store/chatwoot-links.ts";
import { Deliveries } from "../../store/deliveries.ts";
import { countTickets, findTickets, offersToApprove } from "../../store/reports/queue.ts";
import { rebuildReports } from "../../store/reports/rebuild.ts";
import { totalFacts, totalOutcomes, totalRefunds } from "../../store/reports/totals.ts";
import { openStore } from "../../store/store.ts";
import { fakeClock, NOW } from "../support/desk.ts";
import { describePostgres } from "../support/postgres.ts";
import { changed, OPENED, offered, received } from "./events.ts";

const LATER = "2026-06-11T10:00:00.000Z";
const PERIOD = { from: NOW, to: LATER };
const CALLED = { type: "model_called", model: "m", inputTokens: 7, outputTokens: 3 };
const ESCALATED = { type: "escalated", escalation: { reason: "lost", dueAt: NOW } };

async function twoPages(list) {
  const first = await list({ limit: 1 });
  return [first, await list({ limit: 1, cursor: first.nextCursor })];
}

async function reports(store) {
  const { db } = store;
  const waiting = (id) => [offered(id, { ticketId: "tkt_a1" }), changed(id, "awaiting_approval")];
  const logs = {
    tkt_a1: [received(1, "My LAMP\0 from Málaga"), CALLED, ...waiting("p"), ...waiting("q")],
    tkt_b2: [received(2, "100% lamp_"), CALLED, ESCALATED, { type: "taken", operator: "Ana" }],
  };
  for (const [id, events] of Object.entries(logs)) {
    await store.transact((tx) => tx.open(id, OPENED).append(...events));
  }
  await store.atomically((trx) => rebuildReports(trx, "tkt_a1"));
  await assessChanged({ ...setUpDesk(settingsSchema.parse({})), store });
  const filters = [{ q: "Lamp" }, { q: "malaga" }, { q: "tkt_b" }, { q: "%\0" }];
  const found = [...filters, { only: "overdue" }, { operator: "Ana" }].map((filter) =>
    twoPages((page) => findTickets(db, { ...page, ...filter }, LATER)),
  );
  return {
    found: await Promise.all(found),
    counts: await countTickets(db, LATER, "Ana"),
    approvals: await twoPages((page) => offersToApprove(db, page)),
    outcomes: await totalOutcomes(db, PERIOD, LATER),
    facts: new Set(await totalFacts(db, PERIOD)),
    refunds: await totalRefunds(db, PERIOD),
  };
}

async function outbox({ db }) {
  const box = new Deliveries(db);
  const shared = { ticketId: "a", seq: 1, channel: "email", kind: "k", lane: "l" };
  const deliveries = ["x", "y"].map((id) => ({ id, ...shared, dueAt: NOW, createdAt: NOW }));
  for (const seq of [1, 2]) await box.add(deliveries, seq);
  const due = await box.due("email", NOW, 9);
  const claims = [await box.claim(due[0], LATER), await box.claim(due[0], LATER)];
  await box.record(claims[0], { status: "failed", lastError: "refused" });
  await box.revive("x", NOW);
  const listed = await twoPages((page) => box.list(page));
  await box.confirm("x");
  await box.prune(LATER);

  const links = new ChatwootLinks(db);
  const link = { conversation: "c", caller: "guest", status: "open", statusAt: 2 ** 41 };
  for (const ticketId of "ab") await links.getOrCreate({ ticketId, ...link });
  await links.update("a", { staffMessage: 2 ** 33 });
  const left = await box.waiting("a", "email", "l");
  return { due, claims, listed, left, links: await links.ofConversation("c") };
}

describePostgres("PostgreSQL answers as SQLite does", (postgres) => {
  test.each([
    ["the reports", reports, { counts: { overdue: 1, mine: 1, approvals: 2 } }],
    ["the outbox", outbox, { due: [{ id: "x" }], left: [{ id: "y" }], links: [{ ticketId: "a" }] }],
  ])("for %s", async (_, ask, expected) => {
    const answers = [];
    for (const url of [":memory:", await postgres.newDatabase()]) {
      const store = await openStore({ url, clock: fakeClock() });
      onTestFinished(() => store.close());
      answers.push(await ask(store));
    }
    expect(answers[1]).toEqual(answers[0]);
    expect(answers[1]).toMatchObject(expected);
  });
});
