import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../app/paths.ts";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { testServer, tokenFor } from "../support/http.ts";
import { button, shown, ticketsOn, write } from "./chat-driver.ts";

const REFUND = "I want a refund for ORD-3300";
const LOUD_STYLES =
  "* { font-size: 40px !important; letter-spacing: 5px } button { display: none }";

/** A shop's site on an origin of its own, with loud styles and the strictest policy that can work. */
async function shopWithWidget({ listed = true, token = "", color } = {}) {
  const site = createServer().listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => site.close().closeAllConnections());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const server = await testServer({
    settings: { widget: { color, origins: listed ? [origin] : [] } },
  });
  const policy = `default-src 'none'; img-src 'self'; style-src 'self'; script-src ${server.url}; connect-src ${server.url}; require-trusted-types-for 'script'`;
  site.on("request", ({ url }, response) => {
    if (url !== "/") return response.setHeader("Content-Type", "text/css").end(LOUD_STYLES);
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy });
    response.end(`<!doctype html><html lang="en"><title>Shop</title>
      <link rel="stylesheet" href="site.css"><main><h1>Shop</h1></main>
      <script src="${server.url}/widget.js" data-token="${token}" defer></script>`);
  });
  return { ...server, origin };
}

const launcher = (page) => button(page, "Open support chat");

/** As the shop's page would call it, with a refresh that gives `next`. */
function identify(page, token, next) {
  return page.evaluate(
    ([token, next]) => window.HandoffDesk.identify({ token, refreshToken: async () => next }),
    [token, next],
  );
}

it("weighs under 35 kB gzipped", () => {
  const script = readFileSync(packagePath("dist", "web", "widget.js"));
  expect(gzipSync(script).length).toBeLessThan(35_000);
});

describeInBrowser("the widget", () => {
  it("refunds on another origin from one file, in its own styles and the shop's colour", async () => {
    const shop = await shopWithWidget({ token: await tokenFor("cus_demo"), color: "#ffd400" });
    const page = await openPage();
    const files = [];
    page.on("request", (request) => files.push(request.url()));
    await page.goto(shop.origin);
    await launcher(page).click();
    await write(page, REFUND);
    await button(page, "Accept").waitFor();
    const style = await page
      .getByRole("log")
      .getByText(REFUND)
      .evaluate((it) => {
        const { fontSize, letterSpacing, backgroundColor, color } = getComputedStyle(it);
        return [fontSize, letterSpacing, backgroundColor, color];
      });
    expect(style).toEqual(["15px", "normal", "rgb(255, 212, 0)", "rgb(0, 0, 0)"]);
    await expectAccessible(page);
    await button(page, "Accept").click();
    await page.getByText("Refunded", { exact: true }).waitFor();
    expect(await shop.desk.paid()).toEqual([4900]);
    const fromDesk = files.filter((url) => url.startsWith(shop.url) && !url.includes("/api/"));
    expect(fromDesk).toEqual([`${shop.url}/widget.js`]);

    await page.keyboard.press("Escape");
    await launcher(page).and(page.locator(":focus")).waitFor();
    const [{ id }] = await ticketsOn(shop);
    await shop.operator.post(`/api/operator/tickets/${id}/reply`, { text: "Anything else?" });
    await button(page, "new reply").waitFor();
  });

  it("stays away from an origin that is not listed, and says why", async () => {
    const { origin } = await shopWithWidget({ listed: false });
    const page = await openPage(undefined, { allow: [/CORS|ERR_FAILED|widget\.origins/] });
    const told = page.waitForEvent("console", (line) => line.text().includes("widget.origins"));
    await page.goto(origin);
    expect((await told).text()).toContain(origin);
    expect(await launcher(page).count()).toBe(0);
  });

  it("refreshes a token, and shows no customer the ticket of the one before", async () => {
    const shop = await shopWithWidget({ color: "#101010" });
    const page = await openPage(shop.origin, { colorScheme: "dark", allow: [/401/] });
    const expectEmpty = async () => {
      await page.getByText("How can we help?").waitFor();
      expect(await page.getByRole("log").innerText()).toBe("");
      expect(await page.getByRole("textbox").inputValue()).toBe("");
    };
    const [dana, expired] = [await tokenFor("cus_demo"), await tokenFor("cus_demo", { exp: 1 })];
    await launcher(page).click();
    await write(page, "Hello");
    await shown(page, "Assistant");

    await identify(page, expired, dana);
    await shown(page, "you are signed in");
    await write(page, REFUND);
    await button(page, "Accept").waitFor();
    await expectAccessible(page);
    await page.getByRole("textbox").fill("Half a sentence");

    await identify(page, undefined);
    await expectEmpty();
    await identify(page, dana);
    await shown(page, REFUND);

    // Someone else has signed in from another tab, and this one learns of it only by refreshing.
    await page.getByRole("textbox").fill("This is from Dana");
    await identify(page, expired, await tokenFor("cus_euro"));
    await page.getByRole("textbox").press("Enter");
    await expectEmpty();
    expect((await ticketsOn(shop)).flatMap(({ sent }) => sent)).toEqual([
      "Hello",
      "[signed in]",
      REFUND,
    ]);
  });

  it("takes up a guest's request when they sign in, and hides it when they sign out", async () => {
    const shop = await shopWithWidget();
    const page = await openPage(shop.origin, { allow: [/net::ERR_/] });
    await launcher(page).click();
    await write(page, REFUND);
    await shown(page, "sign in");

    await page.route("**/claim", (route) => route.abort(), { times: 1 });
    await identify(page, await tokenFor("cus_demo"));
    await button(page, "Try again").click();
    await shown(page, "You signed in");
    await button(page, "Accept").click();
    await page.getByText("Refunded", { exact: true }).waitFor();
    expect(await ticketsOn(shop)).toMatchObject([{ customerId: "cus_demo" }]);

    await identify(page, undefined);
    await page.reload();
    await launcher(page).click();
    await page.getByText("How can we help?").waitFor();
    expect(await page.getByText("ORD-3300").count()).toBe(0);
    expect(await button(page, "Your conversations").count()).toBe(0);
  });

  it("opens the conversation that a mail links to, once its customer has signed in", async () => {
    const shop = await shopWithWidget();
    const { ticketId } = (await shop.customer.chat(REFUND)).body;
    const page = await openPage(`${shop.origin}/#ticket=${ticketId}`, { allow: [/404/] });
    await page.getByText("To see this conversation, sign in").waitFor();
    await identify(page, await tokenFor("cus_demo"));
    await shown(page, REFUND);
    await identify(page, undefined);
    await page.getByText("How can we help?").waitFor();
    expect(page.url()).toBe(`${shop.origin}/`);
  });

  it("gets over a failed config request, an expired token and a refresh that hangs", async () => {
    const [dana, expired] = [await tokenFor("cus_demo"), await tokenFor("cus_demo", { exp: 1 })];
    const shop = await shopWithWidget({ token: expired });
    const page = await openPage(undefined, { allow: [/401|net::ERR_|cannot be reached/] });
    await page.clock.install();
    await page.route("**/config?*", (route) => route.abort(), { times: 1 });
    await page.goto(shop.origin);
    await launcher(page).click();
    await identify(page, dana);
    await write(page, REFUND);
    await button(page, "Accept").waitFor();

    await page.reload();
    await launcher(page).click();
    await page.getByText("Please sign in again").waitFor();
    await identify(page, dana);
    await button(page, "Accept").waitFor();

    await page.evaluate((token) => {
      const refreshToken = () => new Promise(() => Object.assign(window, { asked: true }));
      window.HandoffDesk.identify({ token, refreshToken });
    }, expired);
    await write(page, "yes");
    await expect.poll(() => page.evaluate(() => window.asked), { timeout: 30_000 }).toBe(true);
    await page.clock.fastForward(10_000);
    await page.getByRole("alert").getByRole("button", { name: "Try again" }).waitFor();
    await identify(page, dana);
    await page.getByText("Refunded", { exact: true }).waitFor();
  });

  it("on a phone, closes on Back, and keeps an unread mark from page to page", async () => {
    const shop = await shopWithWidget();
    const page = await openPage(shop.origin, { viewport: { width: 360, height: 700 } });
    await launcher(page).click();
    await button(page, "What is your return policy?").click();
    await page.locator(".citation").first().click();
    const article = page.getByRole("article");
    await article.waitFor();
    await page.goBack();
    await article.waitFor({ state: "detached" });
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(page.url()).toBe(`${shop.origin}/`);

    const [{ id }] = await ticketsOn(shop);
    await shop.operator.post(`/api/operator/tickets/${id}/reply`, { text: "Anything else?" });
    await page.reload();
    await button(page, "new reply").click();
    await shown(page, "Anything else?");
    await button(page, "Close").click();
    await page.getByRole("button", { name: "Open support chat", exact: true }).waitFor();
    // Closing it by its button leaves no step behind for Back to undo.
    await expect.poll(() => page.evaluate(() => history.state), { timeout: 30_000 }).toBe(null);
  });
});
