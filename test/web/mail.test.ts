import { expect, it } from "vitest";
import { REFUND } from "../channels/live-desk.ts";
import { mailDesk } from "../channels/mail-desk.ts";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { OPERATOR_TOKEN } from "../support/http.ts";
import { linkIn } from "../support/mail.ts";

describeInBrowser("the links in a mail", () => {
  it("accept an offer, rate it and open the chat, and staff see the whole mail", async () => {
    const desk = await mailDesk();
    const [offer] = await desk.write(`${REFUND}\n\nRegards,\nDana\nHead of Sales`);
    const page = await openPage(desk.url + linkIn(offer, "offer"), {
      viewport: { width: 390, height: 700 },
    });
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await expectAccessible(page);
    const [receipt] = await desk.answersTo(async () => {
      await press("Accept");
      await page.getByText("has been issued").waitFor();
    });
    expect(await desk.done()).toEqual([4900]);

    await page.goto(desk.url + linkIn(receipt, "rate"));
    await press("5");
    await page.getByText("Thank you for your rating").waitFor();
    await expectAccessible(page);

    await page.goto(desk.url + linkIn(receipt, "chat"));
    await page.getByText("has been issued").first().waitFor();
    expect(page.url()).toBe(`${desk.url}/`);

    const [{ id }] = await desk.tickets();
    await page.goto(`${desk.url}/console#/tickets/${id}`);
    await page.getByLabel("Your name").fill("Maya");
    await page.getByLabel("Operator token").fill(OPERATOR_TOKEN);
    await press("Sign in");
    await page.getByText("Whole mail").click();
    await page.getByText("Head of Sales").waitFor();
  });
});
