import { scryptSync } from "node:crypto";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { forget } from "../../actions/list.ts";
import { HOUR_MS, MINUTE_MS } from "../../domain/clock.ts";
import * as schemas from "../../domain/staff.ts";
import { erase } from "../../store/upkeep/erasure.ts";
import { prune } from "../../store/upkeep/retention.ts";
import { down } from "../actions/money-desk.ts";
import { client, refusal, testServer } from "../support/http.ts";
import { describePostgres } from "../support/postgres.ts";
import { emailOf, signedIn } from "../support/staff.ts";

const MAYA = { email: "maya@staff.example", name: "Maya" };
const OWN = "caf\u00e9 horse battery";

const me = async (who) => (await who.get("/api/operator/me")).status;
const signIn = ({ nobody }, password, { email = MAYA.email, from } = {}) =>
  nobody.post("/api/staff/sign-in", { email, password }, from && { "x-forwarded-for": from });
const audit = async ({ operator }, query = "") =>
  (await operator.get(`/api/operator/audit?${query}`)).body;
const lines = ({ entries }) => entries.map(({ actor, text }) => `${actor}: ${text}`).reverse();

/** The cost is read from the hash, so this makes guesses at a password cheap. */
async function withCheapHash({ desk }) {
  const key = scryptSync(OWN, "salt", 32, { N: 16, r: 8, p: 1 }).toString("base64url");
  const { account } = await desk.staff.accounts.add({ ...MAYA, withPassword: false }, "Test");
  await desk.store.db
    .updateTable("staff")
    .set({ password_hash: `scrypt$16$8$1$salt$${key}` })
    .execute();
  return account;
}

describe("a password", () => {
  it("is issued, used, changed and never stored or logged", async () => {
    const server = await testServer();
    const ways = async () => (await server.nobody.get("/api/staff/sign-in")).body;
    expect(await ways()).toEqual({ password: false, provider: false });
    const issued = (await server.operator.post("/api/operator/staff", MAYA)).body;
    expect(schemas.issuedAccountSchema.parse(issued)).toEqual(issued);
    expect(await ways()).toEqual({ password: true, provider: false });

    const { body } = await signIn(server, issued.password, { email: " MAYA@staff.example" });
    expect(schemas.staffSessionSchema.parse(body)).toEqual(body);
    expect(body.operator).toMatchObject({ role: "agent", account: { password: "temporary" } });
    const [maya, elsewhere] = [client(server.url, body.token), await signedIn(server, "Maya")];
    const change = (current, password) =>
      maya.post("/api/operator/me/password", { current, password });
    expect((await change(issued.password, "short")).body.error.message).toContain("at least 12");
    expect(refusal(await change("a wrong guess", OWN))).toEqual([400, "invalid_request"]);
    expect((await change(issued.password, OWN)).status).toBe(200);
    expect([await me(maya), await me(elsewhere)]).toEqual([200, 401]);

    const wrong = await signIn(server, issued.password);
    expect(refusal(wrong)).toEqual([401, "unauthorized"]);
    expect((await signIn(server, OWN, { email: "nobody@staff.example" })).body).toEqual(wrong.body);
    expect((await signIn(server, OWN.normalize("NFD"))).body.operator.account.password).toBe("own");

    const all = (table) => server.desk.store.db.selectFrom(table).selectAll().execute();
    const kept = JSON.stringify([
      server.logs,
      await Promise.all(["staff", "staff_sessions", "audit"].map(all)),
    ]);
    for (const secret of [issued.password, OWN, body.token]) expect(kept).not.toContain(secret);
  });

  it("allows 5 guesses from one address and 20 in all, until the time is up or it is reset", async () => {
    const server = await testServer({ access: { proxies: 1 } });
    const { id } = await withCheapHash(server);
    const guess = async (from, times) => {
      const tries = Array.from({ length: times }, () => signIn(server, "a guess", { from }));
      return (await Promise.all(tries)).filter(({ status }) => status === 401).length;
    };
    expect(await guess("192.0.2.1", 25)).toBe(5);
    expect(refusal(await signIn(server, OWN, { from: "192.0.2.1" }))).toEqual([
      429,
      "rate_limited",
    ]);
    for (let n = 0; n < 6; n++)
      expect((await signIn(server, OWN, { from: "192.0.2.2" })).status).toBe(200);

    server.desk.clock.advance(15 * MINUTE_MS);
    for (const last of [1, 2, 3, 4]) expect(await guess(`192.0.2.${last}`, 5)).toBe(5);
    expect((await signIn(server, OWN, { from: "192.0.2.5" })).status).toBe(429);
    const { password } = (await server.operator.post(`/api/operator/staff/${id}/password`)).body;
    expect((await signIn(server, password, { from: "192.0.2.1" })).status).toBe(200);
  });
});

describe("a session", () => {
  it("ends when it expires, is signed out, is revoked or its account is disabled", async () => {
    const server = await testServer({ settings: { staff: { sessionHours: 2 } } });
    const { id } = await withCheapHash(server);
    const manage = (path, body) => server.operator.post(`/api/operator/staff/${id}${path}`, body);
    const bystander = () => signedIn(server, "Omar");
    const ends = [
      (maya) => maya.post("/api/operator/me/sign-out"),
      () => manage("/sign-out"),
      () => manage("", { disabled: true }).then(() => manage("", { disabled: false })),
    ];
    for (const end of ends) {
      const [maya, omar] = [await signedIn(server, "Maya"), await bystander()];
      expect(await me(maya)).toBe(200);
      await end(maya);
      expect([await me(maya), await me(omar)]).toEqual([401, 200]);
    }
    const maya = await signedIn(server, "Maya");
    server.desk.clock.advance(2 * HOUR_MS - 1);
    expect(await me(maya)).toBe(200);
    server.desk.clock.advance(1);
    expect(await me(maya)).toBe(401);
    await manage("", { disabled: true });
    expect((await signIn(server, OWN)).body.error.message).toContain("disabled");
  });

  it("takes its open stream with it, and nobody else's", async () => {
    const server = await testServer();
    const [maya, omar] = [await signedIn(server, "Maya"), await signedIn(server, "Omar")];
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const [hers, his] = [
      await maya.feed("/api/operator/events"),
      await omar.feed("/api/operator/events"),
    ];
    await server.desk.staff.accounts.signOut(maya.account.id, "Test");
    vi.advanceTimersByTime(2_000);
    expect(await hers.until()).toEqual([]);
    await server.customer.chat("Hello");
    expect(await his.until(/changed/)).toHaveLength(1);
  });
});

describe("accounts", () => {
  it("have distinct addresses and names, and bad ones are refused by field", async () => {
    const server = await testServer();
    await signedIn(server, "Maya");
    const add = async (fields) => {
      const request = { email: "new@staff.example", name: "New", withPassword: false, ...fields };
      return (await server.operator.post("/api/operator/staff", request)).body.error?.message;
    };
    expect(await add({ email: "MAYA@staff.example" })).toContain("already has an account");
    expect(await add({ name: " \uff4daya " })).toContain("Another account is named");
    expect(await add({ name: "Ma\u200dya" })).toMatch(/^name: .*invisible/);
    expect(await add({ name: " " })).toMatch(/^name: /);
    expect(await add({ email: "maya" })).toMatch(/^email: /);
    expect(await add({ role: "boss" })).toContain("agent, lead, admin");
    expect(await add({ name: "李 O'Brien" })).toBeUndefined();
    expect((await server.operator.post("/api/operator/staff/stf_none", {})).status).toBe(404);
  });

  it("take a new name and role at once, and list only active colleagues", async () => {
    const server = await testServer();
    const [maya, omar] = [await signedIn(server, "Maya"), await signedIn(server, "Omar")];
    const change = ({ account }, body) =>
      server.operator.post(`/api/operator/staff/${account.id}`, body);
    await change(maya, { role: "lead", name: "Maya R" });
    await change(omar, { disabled: true });
    expect((await maya.post("/api/operator/pause", { paused: true })).body.pausedBy).toBe("Maya R");
    const { colleagues } = (await maya.get("/api/operator/colleagues")).body;
    expect(colleagues).toEqual([{ name: "Maya R", role: "lead" }]);
  });
});

describe("the audit log", () => {
  it("says who did what, once, and outlives pruning and erasure", async () => {
    const shop = { fails: false };
    const wrapShop = (real) => ({
      ...real,
      refund: (it) => (shop.fails ? down() : real.refund(it)),
    });
    const server = await testServer({ wrapShop });
    const { customer, desk } = server;
    const lee = await signedIn(server, "Lee", "lead");
    async function accepted(order) {
      const { ticketId, offer } = (await customer.chat(`I want a refund for ${order}`)).body;
      await customer.chat("yes", { ticketId });
      return {
        ticketId,
        post: (verb, body) => lee.post(`/api/operator/offers/${offer.id}/${verb}`, body),
      };
    }
    await (await accepted("ORD-3306")).post("reject");
    const { ticketId, post } = await accepted("ORD-3306");
    await post("approve");
    await post("approve");
    shop.fails = true;
    await (await accepted("ORD-3300")).post("settle", { outcome: "failed", acceptRisk: true });
    shop.fails = false;
    const refund = { chargeId: "ch_3300", amount: 500, requestId: "a" };
    await lee.post(`/api/operator/tickets/${ticketId}/refund`, refund);
    await lee.post(`/api/operator/tickets/${ticketId}/resolve`);
    for (const paused of [true, false]) {
      await server.operator.post("/api/operator/pause", { paused, operator: "Lee" });
    }
    desk.clock.advance(48 * HOUR_MS);
    await prune(desk.store.db, { days: 1, clock: desk.clock, actor: "Cron" });
    await erase(desk.store.db, "cus_demo", forget, { actor: "Root" });

    expect(lines(await audit(server))).toEqual([
      `Test: Added Lee (${emailOf("Lee")}) as lead.`,
      expect.stringMatching(/^Lee: Rejected the refund of \$/),
      expect.stringMatching(/^Lee: Approved the refund of \$/),
      "Lee: Gave up the refund of $49.00.",
      "Lee: Issued the refund of $5.00.",
      expect.stringMatching(/^The operator token: Acted under the name Lee/),
      "Lee: Paused the agents.",
      "Lee: Resumed the agents.",
      "Cron: Pruned tickets with no activity since 2026-06-11. Tickets found: 1.",
      "Root: Erased the customer cus_demo. Tickets deleted: 2.",
    ]);
    const { entries } = await audit(server, "kind=money&limit=1");
    expect(entries).toMatchObject([{ ticketId, amount: 500, currency: "USD" }]);
  });
});

/** `start` gives two servers on one database. */
function onTwoServers(start) {
  it("share sessions, guesses and the audit log", async () => {
    const [one, two] = await start();
    const { id } = await withCheapHash(one);
    const maya = client(two.url, (await signIn(one, OWN)).body.token);
    expect(await me(maya)).toBe(200);
    expect((await two.operator.get("/api/operator/staff")).body.accounts).toMatchObject([
      { sessions: 1 },
    ]);
    await one.operator.post(`/api/operator/staff/${id}/sign-out`, { operator: "Kim" });
    expect(await me(maya)).toBe(401);
    const guesses = [one, two, one, two, one, two, one, two].map((it) => signIn(it, "a guess"));
    expect((await Promise.all(guesses)).filter(({ status }) => status === 401)).toHaveLength(5);

    const first = await audit(two, "limit=1");
    const second = await audit(one, `limit=1&cursor=${first.nextCursor}`);
    expect([lines(first), lines(second), second.nextCursor]).toEqual([
      ["Kim (operator token): Signed Maya (maya@staff.example) out everywhere."],
      ["Test: Added Maya (maya@staff.example) as agent."],
      undefined,
    ]);
  });

  it("keep an admin who can sign in, though two step down at once", async () => {
    const servers = await start();
    const [one] = servers;
    const ids = [];
    for (const name of ["Ada", "Bo"]) ids.push((await signedIn(one, name, "admin")).account.id);
    await one.desk.store.db.updateTable("staff").set({ provider_subject: "known" }).execute();
    await signedIn(one, "Has no way in", "admin");
    const changes = [{ role: "lead" }, { disabled: true }];
    const answers = await Promise.all(
      servers.map((it, n) => it.operator.post(`/api/operator/staff/${ids[n]}`, changes[n])),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
}

describe("two servers on SQLite", () => {
  onTwoServers(async () => {
    const one = await testServer();
    return [one, await testServer({ store: one.desk.store })];
  });
});

describePostgres("two instances on PostgreSQL", (postgres) => {
  onTwoServers(async () => {
    const url = await postgres.newDatabase();
    return [await testServer({ url }), await testServer({ url })];
  });
});
