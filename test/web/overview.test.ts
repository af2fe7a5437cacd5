import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { OPERATOR_TOKEN, testServer } from "../support/http.ts";

describeInBrowser("the overview", () => {
  it("follows a topic over time and downloads its figures, by keyboard on a phone", async () => {
    const { url, customer } = await testServer();
    await customer.chat("Do you do engraving?");
    await customer.chat("What is your return policy?");
    await customer.chat("Where is my order ORD-3305?");
    const viewport = { width: 360, height: 800 };
    const page = await openPage(`${url}/console#/overview?days=7`, { viewport });
    await page.getByLabel("Your name").fill("Maya");
    await page.getByLabel("Operator token").fill(OPERATOR_TOKEN);
    await page.keyboard.press("Enter");
    await page.getByText("2 of 3 tickets").waitFor();

    await page.getByRole("link", { name: "Help", exact: true }).press("Enter");
    await page.getByText("1 of 2 tickets").waitFor();
    await page.locator("h1:focus", { hasText: "Overview: Help" }).waitFor();
    await page.getByLabel("Figure").press("ArrowDown");
    await page.getByText("Show as a table").press("Enter");
    await page.getByRole("row", { name: "Jun 10 50%" }).waitFor();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "CSV" }).press("Enter"),
    ]);
    expect(await text(await download.createReadStream())).toContain('"topic",,"help",,2,0,1,0,1,0');
  }, 60_000);
});
