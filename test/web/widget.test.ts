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

it("weighs under 25 kB gzipped", () => {
  const script = readFileSync(packagePath("dist", "web", "widget.js"));
  expect(gzipSync(script).length).toBeLessThan(25_000);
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
    await expectEmpty();
    await write(page, REFUND);
    await button(page, "Accept").waitFor();
    await expectAccessible(page);
    await page.getByRole("textbox").fill("Half a sentence");

    await identify(page, undefined);
    await expectEmpty();
    await identify(page, dana);
    await shown(page, REFUND);

    // Someone else has signed in from another tab, and this one learns of it only by refreshing.
    await identify(page, expired, await tokenFor("cus_euro"));
    await write(page, "This is from Dana");
    await expectEmpty();
    expect((await ticketsOn(shop)).flatMap(({ sent }) => sent).sort()).toEqual(["Hello", REFUND]);
  });
});
