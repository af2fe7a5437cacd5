import { once } from "node:events";
import express from "express";
import { expect, it, onTestFinished } from "vitest";
import { Feeds } from "../../server/feeds.ts";
import { deskRoutes } from "../../server/router.ts";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { testDesk } from "../support/desk.ts";
import { client, heldModel, testServer, tokenFor } from "../support/http.ts";
import { button, shown, ticketsOn, write } from "./chat-driver.ts";

const DEMO = { defaultCustomer: "cus_demo", customerTokenSecret: undefined };
const REFUND = "I want a refund for ORD-3300";
const PHONE = { viewport: { width: 340, height: 700 }, isMobile: true, hasTouch: true };
const DROPPED = [/net::ERR_/];

const signedIn = async (url) => `${url}/#token=${await tokenFor("cus_demo")}`;

it("serves both pages to anyone, under a strict policy", async () => {
  const { nobody } = await testServer();
  for (const path of ["/", "/console", "/console/"]) {
    const { status, headers } = await nobody.get(path);
    expect(status).toBe(200);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';(?!.*unsafe)/);
  }
});

describeInBrowser("the chat page", () => {
  it("draws a quote with no button, and several offers with one Accept all", async () => {
    const { url, desk } = await testServer();
    const page = await openPage(await signedIn(url));
    await write(page, "How much would I get back for the lamp?");
    const quote = page.getByRole("group", { name: "Quote" });
    expect(await quote.innerText()).toContain("$36.00");
    expect(await quote.getByRole("button").count()).toBe(0);

    await write(page, "I want to return two of the mugs and the earbuds");
    await button(page, "Accept all · $68.44").waitFor();
    await expectAccessible(page);
    await button(page, "Accept all").click();
    await shown(page, "refund of $49.00 has been issued");
    expect(await desk.paid()).toEqual([1944, 4900]);
  });

  it("keeps apart, and in order, messages that are typed while one is being sent", async () => {
    const server = await testServer();
    const page = await openPage(await signedIn(server.url));
    let open = () => {};
    const opened = new Promise((resolve) => {
      open = resolve;
    });
    await page.route("**/api/chat/stream", (route) => opened.then(() => route.continue()));
    const texts = ["hi", "I want a refund", "for ORD-3300"];
    for (const text of texts) await write(page, text);
    open();
    await page.getByRole("group", { name: "Refund offer" }).waitFor();
    expect(await ticketsOn(server)).toMatchObject([{ sent: texts }]);
  });

  it("refunds by button, with the breakdown, beside what the agents passed on", async () => {
    const { url, desk } = await testServer({ access: DEMO });
    const page = await openPage(url);
    await page.getByText("not a language model").waitFor();
    await expectAccessible(page);

    await write(page, "I want a refund for ORD-3301");
    const offer = page.getByRole("group", { name: "Refund offer" });
    expect(await offer.innerText()).toMatch(/Lamp\s+\$40\.00.*fee\s+-\$4\.00.*refund\s+\$36\.00/s);
    await page.getByRole("img", { name: "The ticket is with refund" }).waitFor();
    expect(await page.getByRole("complementary").innerText()).toMatch(
      /1 \/ 5.*Passed.*order:ORD-3301/s,
    );
    await expectAccessible(page);

    await button(page, "Accept").press("Enter");
    await offer.getByText("Refunded").waitFor();
    expect(await desk.paid()).toEqual([3600]);
    expect(await offer.getByRole("button").count()).toBe(0);

    await page.getByLabel("Chat as").selectOption("Eva Euro");
    await button(page, "ORD-3318").click();
    await shown(page, "€29.00");
    expect(await page.locator("body").innerText()).not.toContain("ORD-3301");
  });

  it("keeps the whole of a paste that is too long, and says why it cannot be sent", async () => {
    const server = await testServer({ settings: { limits: { messageChars: 100 } } });
    const page = await openPage(await signedIn(server.url));
    const box = page.getByRole("textbox");
    await box.focus();
    await page.keyboard.insertText("🙂".repeat(101));
    await page.getByRole("alert").getByText("The limit is 100 characters.").waitFor();
    await box.press("Enter");
    expect(await box.inputValue()).toBe("🙂".repeat(101));
    await expectAccessible(page);

    await write(page, "🙂".repeat(100));
    await page.getByRole("log").getByText("Automated").waitFor();
    expect(await ticketsOn(server)).toMatchObject([{ sent: ["🙂".repeat(100)] }]);
  });

  it("declines the cancellation of a subscription", async () => {
    const { url } = await testServer();
    const page = await openPage(await signedIn(url));
    await write(page, "Cancel my subscription");
    await button(page, "Decline").click();
    await page.getByRole("group", { name: "Cancel subscription" }).getByText("Declined").waitFor();
    expect(page.url()).toBe(`${url}/`);
    expect(await page.getByLabel("Chat as").count()).toBe(0);
  });

  it("hands a guest to a person, whose replies arrive live and after a broken feed", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { ...PHONE, colorScheme: "dark", allow: DROPPED });
    await page.getByText("How can we help?").waitFor();
    await button(page, "Talk to a person").click();
    await page.getByText("Waiting for our team").waitFor();
    const [{ id }] = await ticketsOn(server);
    const act = (action, text) =>
      server.operator.post(`/api/operator/tickets/${id}/${action}`, { operator: "Maya", text });

    await act("take");
    await act("note", "A private note");
    await act("reply", "Hello, this is Maya.");
    await shown(page, "Hello, this is Maya.");
    await page.getByText("With our team", { exact: true }).waitFor();
    await expectAccessible(page);

    await page.route("**/events", (route) => route.abort());
    await page.reload();
    await page.getByText("Reconnecting").waitFor();
    await act("reply", "Are you still there?");
    await page.unroute("**/events");
    await shown(page, "Are you still there?");
    await act("resolve");
    await page.getByText("Resolved", { exact: true }).waitFor();
    expect(await page.getByText("this is Maya").count()).toBe(1);
    expect(await page.getByText("A private note").count()).toBe(0);
  });

  it("picks up a turn after a reload in the middle of it", async () => {
    const model = heldModel();
    const server = await testServer({ model });
    const page = await openPage(await signedIn(server.url), { allow: DROPPED });
    await write(page, REFUND);
    await page.getByText("Working on it").waitFor();
    await page.reload();
    await shown(page, REFUND);
    await page.getByText("Working on it").waitFor();
    model.release();
    await button(page, "Accept").waitFor();
    expect(await page.getByText("Working on it").count()).toBe(0);
    expect(await ticketsOn(server)).toMatchObject([{ sent: [REFUND] }]);
  });

  it("sends a guest's first message once, though its answers are lost and the page reloads", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { allow: DROPPED });
    await page.route("**/stream", async (route) => {
      await route.fetch();
      await route.abort("connectionreset");
    });
    await write(page, "What is your return policy?");
    await page.getByRole("alert").getByText("Not sent").waitFor();
    await expectAccessible(page);
    await button(page, "Try again").click();
    await page.getByText("Sending").waitFor();

    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.reload();
    await shown(page, "within 30 days");
    expect(await ticketsOn(server)).toMatchObject([{ sent: ["What is your return policy?"] }]);
  });

  it("gives a refused message back to be edited", async () => {
    const { url } = await testServer();
    const page = await openPage(`${url}/#token=${await tokenFor("cus_demo", { exp: 1 })}`, {
      allow: [/401/],
    });
    await write(page, REFUND);
    await page.getByRole("alert").getByText("Please sign in again").waitFor();
    await button(page, "Edit").click();
    expect(await page.getByRole("textbox").inputValue()).toBe(REFUND);
  });

  it("shows markup as the text that it is, within a phone's width", async () => {
    const markup = `<img src="x" onerror="alert(1)"><b>bold</b> [a](javascript:alert(1)) ${"w".repeat(200)}`;
    const server = await testServer({ settings: { shopName: "<i>Shop</i>" } });
    const page = await openPage(server.url, PHONE);
    await write(page, markup);
    await shown(page, markup);
    const [{ id }] = await ticketsOn(server);
    await server.operator.post(`/api/operator/tickets/${id}/reply`, {
      operator: "<u>Al</u>",
      text: markup,
    });
    await shown(page, "<u>Al</u>");
    expect(await page.getByText(markup, { exact: true }).count()).toBe(2);
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("<i>Shop</i> Support");
    expect(await page.locator("img, b, i, u, a").count()).toBe(0);
    expect(await page.locator(".scroller").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(
      0,
    );
  });

  it("finds earlier conversations on another device, follows the shop's link, and takes a rating", async () => {
    const { url, operator } = await testServer();
    const token = await tokenFor("cus_replace");
    const customer = client(url, token);
    const waiting = (await customer.chat("I want to talk to a person")).body.ticketId;
    const tracked = (await customer.chat("Where is order #1040? Not https://typed.example")).body;
    await customer.post(`/api/tickets/${tracked.ticketId}/read`);
    for (const action of ["reply", "resolve"]) {
      await operator.post(`/api/operator/tickets/${waiting}/${action}`, { text: "All sorted." });
    }
    const page = await openPage(`${url}/#token=${token}`, PHONE);
    await button(page, "Your conversations: new reply").click();
    const list = page.getByRole("dialog").getByRole("listitem");
    expect(await list.count()).toBe(2);
    await expectAccessible(page);

    await list.getByText("Where is order #1040?").click();
    await shown(page, "typed.example");
    const links = await page.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toEqual(["https://globex.example.com/track/GLX3340US"]);

    await button(page, "Your conversations").click();
    await list.getByText("new reply").click();
    await shown(page, "All sorted.");
    await page.getByRole("button", { name: "Your conversations", exact: true }).waitFor();
    await button(page, "4 out of 5").click();
    await page.getByLabel("Anything to add?").fill("Quick");
    await expectAccessible(page);
    await page.getByLabel("Anything to add?").press("Enter");
    await page.getByText("Quick", { exact: true }).waitFor();
    const { rating } = (await customer.get(`/api/tickets/${waiting}`)).body;
    expect(rating).toEqual({ score: 4, comment: "Quick" });

    await button(page, "New conversation").click();
    await page.getByText("How can we help?").waitFor();
  });

  it("opens a cited article by keyboard, in Spanish, under a prefix of another app", async () => {
    const app = express().use("/help", deskRoutes(await testDesk(), {}, new Feeds()));
    const server = app.listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const page = await openPage(`http://127.0.0.1:${server.address().port}/help`, {
      locale: "es-MX",
    });

    await button(page, "política de devoluciones").click();
    const citation = button(page, "Plazo");
    await citation.press("Enter");
    await page.getByRole("dialog").getByRole("heading", { name: "Plazo", exact: true }).waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await citation.and(page.locator(":focus")).waitFor();

    await button(page, "Hablar con una persona").click();
    await page.getByText("Esperando a nuestro equipo").waitFor();
  });
});
