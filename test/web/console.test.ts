import { once } from "node:events";
import { readFileSync } from "node:fs";
import express from "express";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { labFor } from "../../cli/lab.ts";
import { defaultRoster, defineAction, deskRouter } from "../../index.ts";
import { move, play } from "../../lab/trial/moves.ts";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { testDesk } from "../support/desk.ts";
import { OPERATOR_TOKEN, testServer } from "../support/http.ts";

const PERSON = "I want to talk to a person";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const see = (within, text) => within.getByText(text).first().waitFor();

async function signIn(page, token = OPERATOR_TOKEN) {
  await page.getByLabel("Your name").fill("Maya");
  await page.getByLabel("Operator token").fill(token);
  await button(page, "Sign in").click();
}

async function openConsole(url, route, options) {
  const page = await openPage(`${url}/console#/${route}`, options);
  await signIn(page);
  return page;
}

async function ticketOf(customer, ...messages) {
  let ticketId = null;
  for (const message of messages)
    ({ ticketId } = (await customer.chat(message, { ticketId })).body);
  return ticketId;
}

async function heard(customer, ticketId) {
  return (await customer.get(`/api/tickets/${ticketId}`)).body.messages;
}

/** A server with the real lab. Its drills are the built ones, since Node must run their process. */
async function serverWithLab() {
  const built = await import("../../dist/cli/lab.js");
  const lab = {};
  const running = await testServer({ access: { lab } });
  Object.assign(lab, labFor(running.desk), { runDrills: built.labFor().runDrills });
  return running;
}

/** The first agent offers an engraving, which needs approval, whatever it is told. */
async function serverWithEngraving() {
  const performed = [];
  const engrave = defineAction({
    name: "engrave",
    description: "Engraves an order.",
    parameters: z.object({}),
    quote: () => ({
      subject: "order:ORD-3304",
      terms: {},
      text: "I can engrave it.",
      needsApproval: true,
    }),
    perform: async (_, { key }) => performed.push(key) && { text: "It will be engraved." },
    lookUp: async () => undefined,
  });
  const [first, ...rest] = defaultRoster.agents;
  const roster = {
    ...defaultRoster,
    agents: [{ ...first, tools: [...first.tools, engrave] }, ...rest],
  };
  const model = { getResponse: () => play(move.call("offer_engrave"), "a", 1) };
  return { ...(await testServer({ roster, model })), performed };
}

describeInBrowser("the console", () => {
  it("refuses a wrong token, stays signed in over a reload, and signs out", async () => {
    const { url } = await testServer();
    const page = await openPage(`${url}/console#/approvals`, { allow: [/401/] });
    await signIn(page, "a-guess");
    await see(page.getByRole("alert"), "not this desk's operator token");
    await expectAccessible(page);
    await signIn(page);
    await see(page, "Nothing to approve");
    await page.reload();
    await button(page, "Sign out").click();
    await page.getByLabel("Operator token").waitFor();
    const kept = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
    expect(kept).not.toContain(OPERATOR_TOKEN);
  });

  it("works under a prefix, and keeps its token from a desk under another", async () => {
    const app = express();
    for (const prefix of ["/eu", "/us"])
      app.use(prefix, deskRouter(await testDesk(), { operatorToken: OPERATOR_TOKEN }));
    const server = app.listen(0, "127.0.0.1");
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}`;

    const page = await openPage(`${url}/eu/console/#/approvals`);
    await signIn(page);
    await see(page, "Nothing to approve");
    await page.goto(`${url}/us/console`);
    await page.getByLabel("Operator token").waitFor();
  });

  it("shows a price that adds up when the refund is less than its lines", async () => {
    const { url, customer, operator } = await testServer();
    await ticketOf(customer, "I want a refund for ORD-3306", "yes");
    const { body: json } = await operator.get("/api/operator/offers/waiting");
    json.waiting[0].offer.amount -= 1_000;
    const page = await openPage(`${url}/console#/approvals`);
    await page.route("**/api/operator/offers/waiting*", (route) => route.fulfill({ json }));
    await signIn(page);
    const price = await page.locator(".breakdown").innerText();
    expect(price).toMatch(/\$249\.00\s+Adjustment\s+-\$10\.00\s+Total refund\s+\$239\.00/);
  });

  it("approves an action of the shop's own, from its description", async () => {
    const { url, customer, performed } = await serverWithEngraving();
    const ticketId = await ticketOf(customer, "Hello", "yes");
    const page = await openConsole(url, "approvals");
    await see(page, "I can engrave it.");
    await expectAccessible(page);
    await button(page, "Approve").click();
    await button(page, "Approve and carry out").click();
    await see(page, "Engrave: done.");
    expect(performed).toHaveLength(1);
    expect((await heard(customer, ticketId)).at(-1).text).toBe("It will be engraved.");
  });

  it("settles a refund that the shop has not confirmed, after stating the risk", async () => {
    const wrapShop = (shop) => ({ ...shop, refund: () => Promise.reject(new Error("500")) });
    const { url, customer, desk } = await testServer({ wrapShop });
    const ticketId = await ticketOf(customer, "I want a refund for ORD-3300", "yes");
    const page = await openConsole(url, `tickets/${ticketId}`);
    await button(page, "Give up").click();
    await see(page.getByRole("dialog"), "it is done twice");
    await expectAccessible(page);
    await button(page, "I accept the risk").click();
    await see(page, "Refund of $49.00: failed (given up).");
    expect((await desk.operators.ticket(ticketId)).offers).toMatchObject([{ settledBy: "Maya" }]);
  });

  it("approves a refund, and the customer hears of it", async () => {
    const { url, customer, desk } = await testServer();
    const id = await ticketOf(customer, "I want a refund for ORD-3306", "yes");
    const page = await openConsole(url, "approvals");
    await see(page, "more than the limit of $50.00");
    await see(page, "I want a refund for ORD-3306");
    await button(page, "Approve $249.00").click();
    expect(await desk.paid()).toEqual([]);
    await button(page, "Approve and pay").click();
    await see(page, "Refund of $249.00: paid.");
    await see(page, "Nothing to approve");
    expect(await desk.paid()).toEqual([24_900]);
    expect((await heard(customer, id)).at(-1).text).toMatch(/\$249\.00 has been issued/);
  });

  it("shows a ticket as it comes, and lets an operator take it, reply and hand it back", async () => {
    const { url, customer } = await testServer();
    const page = await openConsole(url, "queue?view=waiting");
    await see(page, "Nobody is waiting");
    const ticketId = await ticketOf(customer, PERSON);
    await page.getByRole("link", { name: /Asked for a person/ }).click();
    await button(page, "Take").click();
    await see(page, "With Maya");

    await page.getByLabel("Reply to the customer").fill("How can I help?");
    await button(page, "Private note").click();
    await page.getByLabel("Note for colleagues").fill("Has called twice");
    await button(page, "Add note").click();
    await see(page, "Note added.");
    await button(page, "Reply").click();
    await page.getByLabel("Reply to the customer").press("Control+Enter");
    await see(page, "Reply sent.");
    const messages = await heard(customer, ticketId);
    expect(messages.at(-1)).toMatchObject({ author: "Maya", text: "How can I help?" });
    expect(JSON.stringify(messages)).not.toContain("called twice");

    await customer.chat("My parcel is wet", { ticketId });
    await see(page.getByRole("log"), "My parcel is wet");
    await button(page, "Hand back").click();
    await see(page, "Maya handed the ticket back");
    await button(page, "Resolve").click();
    await see(page, "Resolved by Maya");
  });

  it("issues one refund, though the first answer is lost", async () => {
    const { url, customer, desk } = await testServer();
    const id = await ticketOf(customer, "Where is ORD-3300?");
    const page = await openConsole(url, `tickets/${id}`, { allow: [/ERR_FAILED/] });
    const loseAnswer = async (route) => {
      await route.fetch();
      await route.abort();
    };
    await page.route("**/refund", loseAnswer, { times: 1 });
    await button(page, "Refund ch_3300").click();
    await page.getByLabel("Amount in USD").fill("49.01");
    await button(page, "Review").click();
    await see(page, "Only $49.00 is left");
    await page.getByLabel("Amount in USD").fill("19.9");
    await button(page, "Review").click();
    await button(page, "Refund $19.90").click();
    await see(page, "It may still have gone through");
    await expectAccessible(page);
    await button(page, "Refund $19.90").click();
    await see(page, "Refund of $19.90: paid.");
    await see(page, "$29.10 left to refund");
    expect(await desk.paid()).toEqual([1_990]);
  });

  it("sends an edited draft with its offer", async () => {
    const { url, customer } = await testServer({ settings: { mode: "draft" } });
    const id = await ticketOf(customer, "I want a refund for ORD-3301");
    const page = await openConsole(url, `tickets/${id}`);
    await see(page, "Return fee");
    await button(page, "Edit").click();
    await page.getByLabel("The draft's text").fill("Sorry about the lamp.");
    await expectAccessible(page);
    expect(JSON.stringify(await heard(customer, id))).not.toContain("$36.00");
    await button(page, "Send draft").click();
    await see(page, "Maya edited a draft");
    expect((await heard(customer, id)).slice(-2)).toMatchObject([
      { author: "Maya", text: "Sorry about the lamp." },
      { text: expect.stringContaining("$36.00") },
    ]);
  });

  it("keeps markup as text in the queue, the ticket and the trace", async () => {
    const { url, customer } = await testServer();
    const markup = "<img src=x onerror=alert(1)><b>bold</b> [a](javascript:alert(1))";
    await ticketOf(customer, markup);
    await ticketOf(customer, "Hello");
    const page = await openConsole(url, "queue");
    const expectText = async (selector) => {
      await see(page.locator(selector), markup);
      expect(await page.locator("img, b, a[href^=javascript]").count()).toBe(0);
    };
    await expectText(".rows");
    await page.keyboard.press("/");
    await page.keyboard.type("bold");
    await see(page, "1 ticket shown");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expectText(".transcript");
    await page.getByRole("link", { name: "Trace" }).click();
    await expectText(".trace");
  });

  it("keeps the reply box in sight on a laptop, however long the ticket", async () => {
    const { url, customer } = await testServer();
    const id = await ticketOf(customer, "My parcel is wet. ".repeat(200), PERSON);
    const viewport = { width: 1366, height: 660 };
    const page = await openConsole(url, `tickets/${id}`, { viewport });
    const { y, height } = await button(page, "Send reply").boundingBox();
    expect(y + height).toBeLessThan(viewport.height);
  });

  it("pauses the agents", async () => {
    const { url, customer } = await testServer();
    const page = await openConsole(url, "queue");
    await page.getByRole("switch").click();
    await button(page, "Pause").click();
    await see(page, "Maya has paused the agents");
    expect((await customer.chat("Hello")).body.status).toBe("with_human");
  });

  it("opens a transfer, traces a briefing, and downloads the ticket", async () => {
    const { url, customer } = await serverWithLab();
    const id = await ticketOf(customer, "I was charged twice for ORD-3307");
    const page = await openConsole(url, `tickets/${id}`);
    await button(page, "Brief me").click();
    await see(page, "For Maya");
    await page.getByRole("link", { name: "Trace" }).click();
    await see(page, "Finding for brief 1");
    await page.getByText("Transfer: Billing to refund").click();
    await see(page.locator("details[open]"), "ch_3357");
    const downloaded = page.waitForEvent("download");
    await button(page, "Download as a replay test").click();
    const { events } = JSON.parse(readFileSync(await (await downloaded).path(), "utf8"));
    expect(events.filter(({ type }) => type === "transferred")).toHaveLength(2);
  });

  it("runs a drill in its sandbox, and tells both stories", async () => {
    const { url, operator } = await serverWithLab();
    const page = await openConsole(url, "drills/false-human");
    await button(page, "Run this drill").click();
    await see(page, "Unguarded team failed");
    await see(page, "Every guarantee held.");
    await expectAccessible(page);
    expect((await operator.get("/api/operator/tickets")).body.tickets).toEqual([]);
  });

  it("asks for a failed delivery to be sent again", async () => {
    const { url } = await testServer();
    const failed = { id: "dlv_1", ticketId: "tkt_1", channel: "email", kind: "reply", attempts: 8 };
    const deliveries = [{ ...failed, lastError: "550 No such mailbox", createdAt: new Date() }];
    const page = await openPage(`${url}/console#/deliveries`);
    await page.route("**/deliveries?status=failed", (it) => it.fulfill({ json: { deliveries } }));
    await page.route("**/deliveries/dlv_1/retry", (it) => it.fulfill({ json: deliveries.pop() }));
    await signIn(page);
    await see(page, "550 No such mailbox");
    await expectAccessible(page);
    await button(page, "Send again").click();
    await see(page, "No delivery has failed");
  });

  it("says when a page cannot load, and tries again", async () => {
    const { url } = await testServer();
    const page = await openPage(`${url}/console#/overview`, { allow: [/ERR_FAILED/] });
    await page.route("**/events", (route) => route.abort());
    await page.route("**/overview?*", (route) => route.abort(), { times: 1 });
    await signIn(page);
    await see(page, "The server cannot be reached.");
    await see(page, "The connection to the desk is lost.");
    await button(page, "Try again").click();
    await see(page, "No tickets in this period");
  });

  it.each([
    ["light", 1280],
    ["dark", 360],
  ])(
    "passes axe and fits the screen on each page: %s, %i wide",
    async (colorScheme, width) => {
      const { url, customer } = await testServer();
      await ticketOf(customer, "I want a refund for ORD-3306", "yes");
      const id = await ticketOf(customer, "I was charged twice for ORD-3307", "yes", PERSON);
      const page = await openConsole(url, "queue", {
        colorScheme,
        viewport: { width, height: 800 },
      });
      const pages = {
        queue: "Needs a person",
        [`tickets/${id}`]: "left to refund",
        [`tickets/${id}/trace`]: "Model call",
        approvals: "Evidence",
        overview: "No price is set for stub",
        deliveries: "No delivery has failed",
      };
      for (const [route, text] of Object.entries(pages)) {
        await page.goto(`${url}/console#/${route}`);
        await see(page, text);
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(width);
      }
    },
    60_000,
  );
});
