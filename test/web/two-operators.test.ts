import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { z } from "zod";
import { labFor } from "../../cli/lab.ts";
import { defaultRoster, defineAction } from "../../index.ts";
import { describeInBrowser, expectAccessible } from "../support/browser.ts";
import { fakeClock } from "../support/desk.ts";
import { PDF } from "../support/files.ts";
import { testServer } from "../support/http.ts";
import { consoleOf } from "../support/staff-console.ts";

const PERSON = "I want to talk to a person";
const SHIPPING = "How long does standard shipping take?";
const PHONE = { width: 360, height: 740 };

const button = (within, name) => within.getByRole("button", { name, exact: true });
const press = async (page, ...names) => {
  for (const name of names) await button(page, name).click();
};
const see = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor();
const replyBox = (page) => page.getByLabel("Reply to the customer");

async function expectUsable(page) {
  await expectAccessible(page);
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

/** Ana at a desktop and Ben on a phone, each signed in to their own account. */
async function team(options) {
  const lab = {};
  const clock = fakeClock(new Date().toISOString());
  const server = await testServer({ clock, access: { lab }, ...options });
  Object.assign(lab, labFor(server.desk));
  const allow = [/status of 409/, /ERR_FAILED/];
  const ana = await consoleOf(server, "Ana", { role: "admin", allow });
  const ben = await consoleOf(server, "Ben", { role: "admin", allow, viewport: PHONE });
  const visit = (route, ...pages) =>
    Promise.all(pages.map((page) => page.goto(`${server.url}/console#/${route}`)));
  /** A new ticket of these messages. */
  async function ticket(...messages) {
    const chat = server.desk.conversation();
    for (const message of messages) await chat.say(message);
    const read = () => server.desk.customers.ticket(chat.caller, chat.ticketId);
    return {
      say: (text) => chat.say(text),
      accept: (offerId) => server.desk.customers.accept(chat.caller, chat.ticketId, offerId),
      read,
      heard: async () => (await read()).messages.map(({ text }) => text),
      async openIn(...pages) {
        await visit(`tickets/${chat.ticketId}`, ...pages);
        for (const page of pages) await see(page.locator(".meta"), chat.ticketId.slice(-6));
      },
    };
  }
  return { ...server, ana, ben, visit, ticket };
}

/** Holds a page's next such request back, so that a colleague's gets there first. */
async function delay(page, url) {
  const gate = {};
  const opened = new Promise((open) => Object.assign(gate, { open }));
  await page.route(url, (route) => opened.then(() => route.continue()), { times: 1 });
  return gate.open;
}

/** The next such request reaches the desk, and its answer does not come back. */
const loseAnswer = (page, url) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function reviewRefund(page, chargeId, amount) {
  await press(page, `Refund ${chargeId}`);
  if (amount) await page.getByLabel("Amount in USD").fill(amount);
  await press(page, "Review");
}

async function download(page) {
  const downloaded = page.waitForEvent("download");
  await press(page, "Download as a replay test");
  return JSON.parse(readFileSync(await (await downloaded).path(), "utf8"));
}

describeInBrowser("two operators", () => {
  it("take, write and hand back, and neither loses a word", async () => {
    const { desk, ana, ben, ticket } = await team();
    const chat = await ticket(PERSON);
    await chat.openIn(ana, ben);
    await see(ana, "Ben has it open");

    // Both press Take.
    const letBenThrough = await delay(ben, "**/take");
    await press(ben, "Take");
    await press(ana, "Private note");
    await ana.getByLabel("Note for colleagues").fill("Has called twice");
    await press(ana, "Take");
    await see(ana, "The ticket is yours.");
    letBenThrough();
    await see(ben.getByRole("alert"), "Ana has just taken this ticket");
    await expectUsable(ben);

    // The note is still a note after the trace and a reload.
    await ana.getByRole("link", { name: "Trace" }).click();
    await ana.reload();
    await ana.getByRole("link", { name: "Conversation" }).click();
    expect(await ana.getByLabel("Note for colleagues").inputValue()).toBe("Has called twice");

    // A reply goes as typed, and once though its answer is lost.
    const typed = "To reset your password: open Settings. The pickup PIN is 4821.";
    await loseAnswer(ana, "**/reply");
    await press(ana, "Reply");
    await replyBox(ana).fill(typed);
    const label = { name: "label.pdf", mimeType: "application/pdf", buffer: PDF };
    await ana.locator("[type=file]").setInputFiles(label);
    await ana.locator(".uploads .file:not(:has(.spinner))").waitFor();
    await press(ana, "Send reply");
    await see(ana, "It may still have gone through");
    await ana.reload();
    await see(ana.locator(".uploads"), label.name);
    await press(ana, "Send reply");
    await see(ana, "Reply sent.");
    expect((await chat.heard()).filter((text) => text.includes("PIN"))).toEqual([typed]);

    await replyBox(ana).fill("Try the test card 4242 4242 4242 4242.");
    await press(ana, "Send reply");
    await see(ana.getByRole("alert"), "card number");
    await expectUsable(ana);
    expect((await chat.heard()).at(-1)).toBe(typed);
    await loseAnswer(ana, "**/reply");
    await press(ana, "Send it as typed");
    await see(ana, "It may still have gone through");
    await press(ana, "Send reply", "Send it as typed");
    await see(ana, "Reply sent.");
    expect((await chat.heard()).filter((text) => text.includes("4242 4242"))).toHaveLength(1);

    // What the customer asks meanwhile is answered on hand-back, unless the agents are paused.
    await chat.say(SHIPPING);
    await desk.operators.setPaused(true, "Cy");
    await press(ana, "Hand back");
    await see(ana, "The agents are paused and the customer is owed an answer");
    expect((await desk.operators.reports.status()).counts.waiting).toBe(1);
    await desk.operators.setPaused(false, "Cy");
    await press(ana, "Hand back");
    await see(ben.getByRole("log"), "business days");
  });

  it("decide on money, and each is told what really happened", async () => {
    const shop = { answering: Promise.resolve() };
    const wrapShop = (it) => ({
      ...it,
      refund: (write) => shop.answering.then(() => it.refund(write)),
    });
    const settings = { limits: { shopTimeoutMs: 120_000 } };
    const { desk, ana, ben, visit, ticket } = await team({ wrapShop, settings });
    const chat = await ticket("I want a refund for ORD-3306", "yes");
    await chat.openIn(ana);
    await press(ana, "Resolve");
    await see(
      ana.getByRole("alert"),
      /of \$249\.00 is waiting for approval\. Approve or reject it/,
    );

    // One approves while the shop hangs, as the other rejects.
    await visit("approvals", ana, ben);
    await see(ben.locator(".approval"), "Dana Demo");
    shop.answering = new Promise((answer) => Object.assign(shop, { answer }));
    await press(ben, "Reject");
    await press(ana, "Approve $249.00", "Approve and pay");
    for (const page of [ana, ben]) await see(page, "Being paid");
    expect(await ana.getByText("Nothing to approve").count()).toBe(0);
    await press(ben, "Reject it");
    await see(ben.getByRole("dialog"), "Ana has already approved this");
    await expectUsable(ben);
    await press(ben, "Close");
    await expectUsable(ben);
    shop.answer();
    await see(ana, "Refund of $249.00: paid.");

    // Both refund $10 of one charge.
    await (await ticket("Where is ORD-3300?", "And where is ORD-3304?")).openIn(ana, ben);
    for (const page of [ana, ben]) await reviewRefund(page, "ch_3300", "10");
    await press(ana, "Refund $10.00");
    await see(ana, "Refund of $10.00: paid.");
    desk.clock.advance(2_500);
    await press(ben, "Refund $10.00");
    await see(
      ben.getByRole("dialog"),
      "Ana has just refunded $10.00 of this charge, and $39.00 is left",
    );
    await expectUsable(ben);
    expect(await desk.paid()).toEqual([24_900, 1_000]);
    await press(ben, "Cancel");

    // All of an order that has not shipped.
    await reviewRefund(ben, "ch_3304");
    await see(ben.getByRole("dialog"), "it will still ship");
    await expectUsable(ben);
    await ben.getByRole("button", { name: /and cancel$/ }).click();
    await see(ben, "The order is cancelled.");
    const { orders } = await desk.shop.account("cus_demo");
    expect(orders.find(({ id }) => id === "ORD-3304").status).toBe("cancelled");

    // With its refused refund and a briefing, the ticket replays.
    await press(ana, "Brief me");
    await see(ana, "For Ana");
    await ana.getByRole("link", { name: "Trace" }).click();
    expect((await download(ana)).inexact).toBeUndefined();
    desk.settings.refunds.windowDays = 0;
    desk.settings.mode = "draft";
    expect((await download(ana)).inexact).toBeDefined();
    await see(ana.getByRole("alert"), "This recording is inexact");
  });

  it("review drafts, of which only the newest can be sent", async () => {
    const { ana, ben, ticket } = await team({ settings: { mode: "draft" } });
    const chat = await ticket("I want a refund for ORD-3300");
    await chat.openIn(ana, ben);
    await press(ana, "Resolve");
    await see(ana.getByRole("dialog"), "the customer will get no answer");
    await press(ana, "Cancel");

    const letBenThrough = await delay(ben, "**/send");
    await press(ben, "Send draft");
    await chat.say("I want a refund for ORD-3301");
    await see(ana, "Draft answer to message 3");
    expect(await button(ana, "Send draft").count()).toBe(1);
    letBenThrough();
    await see(ben.getByRole("alert"), "a newer draft has replaced this one");

    await press(ana, "Edit");
    await ana.getByLabel("The draft's text").fill("Sorry about the lamp.");
    await ana.getByRole("link", { name: "Trace" }).click();
    await ana.reload();
    await ana.getByRole("link", { name: "Conversation" }).click();
    await see(ana, "left to refund");
    await expectUsable(ana);
    await press(ana, "Send draft");
    await see(ben.getByRole("log"), "Sorry about the lamp.");
    expect((await chat.read()).offers).toMatchObject([{ amount: 3_600, status: "offered" }]);
    expect(await replyBox(ana).inputValue()).toBe("");
    await ana.getByRole("link", { name: "Trace" }).click();
    expect((await download(ana)).inexact).toBeUndefined();

    // Taking the ticket drops its draft, and not the operator's edit of it.
    await chat.say(SHIPPING);
    await see(ben, "business days");
    await press(ben, "Edit");
    await ben.getByLabel("The draft's text").fill("About a week.");
    await press(ben, "Take");
    await expect.poll(() => replyBox(ben).inputValue()).toBe("About a week.");
  });

  it("share the queue, saved replies and every action", async () => {
    const performed = [];
    const engrave = defineAction({
      name: "engrave",
      description: "Engraves an order.",
      parameters: z.object({ orderId: z.string(), words: z.string(), size: z.int().nullable() }),
      quote: (terms) => ({ subject: `order:${terms.orderId}`, terms, text: "I can engrave it." }),
      perform: (terms) => performed.push(terms) && { text: "It will be engraved." },
      lookUp: () => undefined,
    });
    const [first, ...rest] = defaultRoster.agents;
    const agents = [{ ...first, tools: [...first.tools, engrave] }, ...rest];
    const { ana, ben, visit, ticket } = await team({ roster: { ...defaultRoster, agents } });
    await ticket(SHIPPING);
    const chat = await ticket(PERSON);
    await chat.openIn(ana);
    await see(ana.locator(".records"), SHIPPING);

    await ana.getByLabel("New tag").fill("VIP");
    await ana.keyboard.press("Enter");
    await press(ana, "Assign");
    await ana.getByLabel("Colleague").selectOption("Ben");
    await press(ana, "Assign it");
    await visit("queue?view=mine&q=dana+demo", ben);
    await see(ben.locator(".rows"), "Ana has it open");
    await see(ben.locator(".rows"), "vip");
    await expectUsable(ben);

    await replyBox(ana).fill("Hello {customer}, this is {operator}.");
    await press(ana, "Saved replies", "New saved reply");
    await ana.getByLabel("Title").fill("Greeting");
    await ana.keyboard.press("Enter");
    await see(ana, "The reply is saved.");
    await press(ana, "Close");
    await chat.openIn(ben);
    await press(ben, "Saved replies");
    await see(ben, "Greeting");
    await expectUsable(ben);
    await ben.keyboard.type("greet");
    await ben.keyboard.press("Enter");
    await expect.poll(() => replyBox(ben).inputValue()).toBe("Hello Dana, this is Ben.");

    async function begin(page, action, order) {
      await press(page, "New action");
      await page.getByLabel("Action", { exact: true }).selectOption(action);
      await page
        .getByRole("dialog")
        .getByLabel(/^Order/)
        .selectOption(order);
    }
    await begin(ben, "exchange", "order:ORD-3308");
    await ben.getByLabel("Cotton T-Shirt (blue, M)").check();
    await ben.getByLabel("Exchange Cotton T-Shirt for").selectOption("cotton-t-shirt-blue-xl");
    await expectUsable(ben);
    await press(ben, "Review");
    await see(ben, "they must accept it");
    await expectUsable(ben);
    await press(ben, "Offer it");
    await see(ben, "Exchange: offered.");
    await chat.accept((await chat.read()).offers[0].id);

    await begin(ana, "address_change", "order:ORD-3304");
    const address = { Street: "9 Quarry Road", City: "Lyon", Country: "France" };
    for (const [label, text] of Object.entries(address)) await ana.getByLabel(label).fill(text);
    await expectUsable(ana);
    await press(ana, "Review", "Offer it");
    await see(ana, "Address change: offered.");
    await chat.say("yes");
    await begin(ana, "replacement", "order:ORD-3302");
    await ana.getByLabel("Reason").selectOption("damaged");
    await press(ana, "Review");
    await see(ana, "an exception to the policy");
    await expectUsable(ana);
    await press(ana, "Do it now");
    await see(ana, "Sent in place of goods from ORD-3302");
    await begin(ana, "engrave", "ORD-3300");
    await ana.getByLabel("Words").fill("For Sam");
    await press(ana, "Review", "Do it now");
    await see(ana, "Engrave: done.");
    expect(performed).toEqual([{ orderId: "ORD-3300", words: "For Sam", size: null }]);
    await see(ben, "Sent in place of goods from ORD-3302");
    await see(ben, /The goods are worth \$\d/);
    await expectUsable(ben);
    await visit("approvals", ana);
    await see(ana, "9 Quarry Road");
    await expectUsable(ana);

    await press(ben, "Snooze");
    await expectUsable(ben);
    await press(ben, "Snooze it");
    await visit("queue?view=snoozed", ana);
    await see(ana.locator(".rows"), "Snoozed until");
    await expectUsable(ana);
  });
});
