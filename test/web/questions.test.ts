import { expect, it } from "vitest";
import { CUSTOMER, liveDesk, PERSON } from "../channels/live-desk.ts";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { OPERATOR_TOKEN } from "../support/http.ts";

const QUESTION = "Do you offer gift wrapping?";

const see = (page, text) => page.getByText(text).first().waitFor();
const press = (page, role, name) => page.getByRole(role, { name }).first().press("Enter");

async function expectSoundOnBothWidths(page) {
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await expectAccessible(page);
}

describeInBrowser("unanswered questions", () => {
  it("become an article by keyboard, which is tried, published, edited and withdrawn", async () => {
    const desk = await liveDesk();
    const ask = (message, ticketId) => desk.customers.chat(CUSTOMER, { message, ticketId });
    await ask("Is gift wrapping available?");
    await ask(`Do you have a <b>podcast</b> on ${"x".repeat(80)}?`);
    const { ticketId } = await ask(QUESTION);
    await ask(PERSON, ticketId);
    const reply = { text: "Hi Ana, we wrap any order for $4.", operator: "Ben" };
    await desk.operator.post(`/api/operator/tickets/${ticketId}/reply`, reply);

    const page = await openPage(`${desk.url}/console#/questions`, { allow: [/409/] });
    await page.getByLabel("Your name").fill("Maya");
    await page.getByLabel("Operator token").fill(OPERATOR_TOKEN);
    await press(page, "button", "Sign in");
    await see(page, "<b>podcast</b>");
    await page.getByText("2 tickets").press("Enter");
    await expectSoundOnBothWidths(page);

    await press(page, "link", /^Write an article.*wrapping/);
    const answer = page.getByLabel("Answer", { exact: true });
    expect(await answer.inputValue()).toBe("We wrap any order for $4.");
    await page.getByLabel("Title").fill("Gift wrapping");
    await page.reload();
    expect(await page.getByLabel("Title").inputValue()).toBe("Gift wrapping");
    await press(page, "button", "Try");
    await see(page, "This article answers the question.");
    await expectSoundOnBothWidths(page);

    await press(page, "button", "Publish");
    await see(page, "Published. The agents use it");
    expect((await ask(QUESTION)).reply).toContain("$4");

    await press(page, "link", /^Edit/);
    await answer.fill("We wrap any order for $5.");
    const theirs = { title: "Gift wrapping", body: "It is $9.", version: 1, operator: "Ben" };
    await desk.operator.post("/api/operator/articles/gift-wrapping", theirs);
    await press(page, "button", "Publish");
    await see(page, "It is $9.");
    await expectSoundOnBothWidths(page);
    await press(page, "button", "Keep mine");
    await press(page, "button", "Publish");
    await page.getByRole("list", { name: "Articles" }).waitFor();
    expect((await ask(QUESTION)).reply).toContain("$5");

    await press(page, "link", /^Edit/);
    await press(page, "button", "Withdraw");
    await press(page.getByRole("dialog"), "button", "Withdraw");
    await see(page, "Not published");
    await expectSoundOnBothWidths(page);
    expect((await ask(QUESTION)).citations).toEqual([]);
  });
});
