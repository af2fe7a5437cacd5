import { describe, expect, it } from "vitest";
import { forget } from "../../actions/list.ts";
import { DAY_MS, HOUR_MS, later, MINUTE_MS } from "../../domain/clock.ts";
import { erase } from "../../store/upkeep/erasure.ts";
import { refusal, testServer } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";
import { expectReplayed } from "../support/replayed.ts";
import { signedIn } from "../support/staff.ts";

function dailyWork(newDatabase) {
  async function team(options) {
    const server = await testServer({ url: await newDatabase(), ...options });
    const [ana, ben] = [await signedIn(server, "Ana"), await signedIn(server, "Ben")];
    const { ticketId } = (await server.customer.chat("I want to talk to a person")).body;
    const at = `/api/operator/tickets/${ticketId}`;
    const queue = async (query = "") =>
      (await ana.get(`/api/operator/tickets?${query}`)).body.tickets;
    const ticket = async () => (await ana.get(at)).body;
    return { ...server, ana, ben, ticketId, at, queue, ticket };
  }

  it("names customers, finds them by name and address, and forgets them when erased", async () => {
    const shop = { down: true };
    const wrapShop = (it) => ({
      ...it,
      account: (id) => (shop.down ? Promise.reject(new Error("500")) : it.account(id)),
    });
    const { desk, customer, stranger, ana, ticketId, queue } = await team({ wrapShop });
    expect((await queue())[0].customer).toBeUndefined();
    shop.down = false;
    desk.clock.advance(5 * MINUTE_MS);
    await stranger.chat("Hello");
    const { name, email } = (await desk.shop.account("cus_demo")).customer;
    for (const q of [name, email.toUpperCase(), `${name.split(" ").at(-1)} talk`]) {
      expect(await queue(new URLSearchParams({ q })), q).toMatchObject([
        { id: ticketId, customer: { name, email } },
      ]);
    }
    const second = (await customer.chat("I want a refund for ORD-3306")).body.ticketId;
    const { offer } = (await customer.chat("yes", { ticketId: second })).body;
    const [waiting] = (await ana.get("/api/operator/offers/waiting")).body.waiting;
    expect([waiting.customer, offer]).toEqual([{ name, email }, undefined]);
    await ana.post(`/api/operator/offers/${waiting.offer.id}/reject`, {});
    await erase(desk.store.db, "cus_demo", forget);
    const rows = await desk.store.db.selectFrom("ticket_reports").selectAll().execute();
    expect(JSON.stringify(rows)).not.toContain(email);
  });

  it("assigns, tags and snoozes, tells the customer of none of it, and replays", async () => {
    const { desk, customer, ana, ticketId, at, queue, ticket } = await team();
    const { messages } = await ticket();
    expect(refusal(await ana.post(`${at}/assign`, { to: "Nobody" }))).toEqual([
      409,
      "not_possible",
    ]);
    await ana.post(`${at}/assign`, { to: "ben" });
    await ana.post(`${at}/tags`, { add: ["VIP", "late parcel", "vip"] });
    await ana.post(`${at}/tags`, { remove: ["late parcel"] });
    expect(await queue("tag=vip&operator=Ben")).toMatchObject([{ tags: ["vip"] }]);
    expect(await queue("tag=late+parcel")).toEqual([]);
    expect((await ana.get("/api/operator/tags")).body.tags).toEqual(["vip"]);

    const snooze = (ms) => ana.post(`${at}/snooze`, { until: later(desk.clock.now(), ms) });
    const lists = async () => [
      (await queue("only=waiting")).length,
      (await queue("only=snoozed")).length,
    ];
    for (const ms of [-1, 91 * DAY_MS]) expect((await snooze(ms)).status).toBe(400);
    expect((await snooze(HOUR_MS)).body).toMatchObject({
      snoozedUntil: later(desk.clock.now(), HOUR_MS),
    });
    expect(await lists()).toEqual([0, 1]);
    expect((await ana.get("/api/operator/status")).body.counts).toMatchObject({
      waiting: 0,
      snoozed: 1,
    });
    desk.clock.advance(HOUR_MS);
    expect(await lists()).toEqual([1, 0]);
    await snooze(DAY_MS);
    await ana.post(`${at}/snooze`, { until: null });
    expect(await lists()).toEqual([1, 0]);
    await snooze(DAY_MS);
    expect((await ticket()).messages).toEqual(messages);
    await customer.chat("Are you there?", { ticketId });
    expect(await lists()).toEqual([1, 0]);
    expect(await expectReplayed(desk, ticketId)).not.toMatch(/"(Ana|Ben)"/);
  });

  it("gives a ticket to the first of two who take it, and sends a repeated reply once", async () => {
    const { ana, ben, at, ticket } = await team();
    const seen = (await ticket()).events.length;
    const takes = await Promise.all([ana, ben].map((it) => it.post(`${at}/take`, { seen })));
    expect(takes.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { operator } = await ticket();
    expect(takes.find(({ status }) => status === 409).body.error.message).toContain(
      `${operator} has just taken`,
    );

    const reply = { text: "Use the card 4242 4242 4242 4242 to test.", requestId: "a" };
    const warned = await ana.post(`${at}/reply`, { ...reply, secrets: "warn" });
    expect(refusal(warned)).toEqual([409, "card_number"]);
    await Promise.all([1, 2].map(() => ana.post(`${at}/reply`, { ...reply, secrets: "send" })));
    expect((await ana.post(`${at}/reply`, { ...reply, text: "Other words" })).status).toBe(400);
    await ana.post(`${at}/reply`, { text: "Card 4242 4242 4242 4242 is void. The PIN is 4821." });
    const sent = (await ticket()).messages.filter(({ role }) => role === "operator");
    expect(sent).toMatchObject([
      { text: reply.text },
      { text: "Card [card number removed] is void. The PIN is 4821." },
    ]);
  });

  it("makes one offer of a repeated request, and refuses its id for another", async () => {
    const { ana, at } = await team();
    const offer = (ref) =>
      ana.post(`${at}/actions/replacement`, {
        input: { ref, reason: "damaged" },
        how: "offer",
        requestId: "a",
      });
    const { id } = (await offer("order:ORD-3300")).body;
    expect(await offer("order:ORD-3300")).toMatchObject({ status: 200, body: { id } });
    expect(refusal(await offer("order:ORD-3301"))).toEqual([400, "invalid_request"]);
  });

  it("shows who has a ticket open until they leave or fall silent, and keeps saved replies", async () => {
    const { desk, ana, ben, at, queue } = await team();
    await ana.post(`${at}/viewers`, {});
    desk.clock.advance(20_000);
    expect((await ben.post(`${at}/viewers`, {})).body.viewers).toEqual(["Ana", "Ben"]);
    desk.clock.advance(20_000);
    expect((await queue())[0].viewers).toEqual(["Ben"]);
    expect((await ben.post(`${at}/viewers`, { open: false })).body.viewers).toEqual([]);

    const replies = "/api/operator/saved-replies";
    const { id } = (await ana.post(replies, { title: "Late", text: "Sorry, {customer}." })).body;
    expect((await ben.post(replies, { title: "late", text: "Again" })).status).toBe(409);
    await ben.post(`${replies}/${id}`, { title: "Late", text: "So sorry." });
    expect((await ana.get(replies)).body.replies).toMatchObject([
      { text: "So sorry.", savedBy: "Ben" },
    ]);
    expect((await ana.post(`${replies}/${id}/delete`, {})).body.replies).toEqual([]);
    expect((await ben.post(`${replies}/${id}`, { title: "Late", text: "Gone" })).status).toBe(404);
  });
}

describe("daily work on SQLite", () => dailyWork(() => ":memory:"));

describePostgres("daily work on PostgreSQL", (postgres) => dailyWork(() => postgres.newDatabase()));
