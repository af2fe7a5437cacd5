import { once } from "node:events";
import express from "express";
import { expect, it, onTestFinished } from "vitest";
import { deskRouter } from "../../index.ts";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { testDesk } from "../support/desk.ts";
import { fakeProvider } from "../support/fake-provider.ts";
import { testServer } from "../support/http.ts";
import { consoleOf } from "../support/staff-console.ts";

const PHONE = { width: 375, height: 720 };

const button = (within, name) => within.getByRole("button", { name, exact: true });
const see = (within, text) => within.getByText(text).first().waitFor();

async function expectTidy(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** Types into one field after another from the focus, and presses Enter in the last. */
async function typeAndEnter({ keyboard }, ...texts) {
  for (const [place, text] of texts.entries()) {
    if (place > 0) await keyboard.press("Tab");
    await keyboard.insertText(text);
  }
  await keyboard.press("Enter");
}

describeInBrowser("staff accounts", () => {
  it("take a colleague from being added to being disabled, by keyboard on a phone", async () => {
    const server = await testServer();
    const options = { viewport: PHONE, allow: [/status of 40[19]/] };
    const ada = await consoleOf(server, "Ada", { role: "admin", route: "staff", ...options });
    const dialog = ada.getByRole("dialog");
    await button(ada, "Add an account").press("Enter");
    await dialog.waitFor();
    await expectTidy(ada);
    await typeAndEnter(ada, "<b>Maya</b>", "maya@staff.example");
    const temporary = await ada.getByLabel("Temporary password", { exact: true }).inputValue();
    await expectTidy(ada);
    await button(ada, "Done").press("Enter");

    const maya = await openPage(`${server.url}/console#/audit`, options);
    await maya.getByLabel("E-mail address").focus();
    await typeAndEnter(maya, "maya@staff.example", "a wrong guess");
    await see(maya.getByRole("alert"), "the password is wrong");
    await expectTidy(maya);
    await maya.getByLabel("Password").fill(temporary);
    await maya.keyboard.press("Enter");
    await see(maya, "Your role does not open this page");
    expect(await maya.getByRole("navigation").innerText()).not.toMatch(/Staff|Audit/);
    expect(await maya.getByRole("switch").count()).toBe(0);

    await maya.getByRole("link", { name: "Choose your own" }).press("Enter");
    await maya.getByLabel("Current password").focus();
    await typeAndEnter(maya, temporary, "only maya knows this", "only maya knows this");
    await see(maya, "Your password is changed");
    await see(maya, "Up to $100.00");
    await expectTidy(maya);

    const { ticketId } = (await server.customer.chat("I want a refund for ORD-3306")).body;
    await server.customer.chat("yes", { ticketId });
    await maya.goto(`${server.url}/console#/approvals`);
    await see(maya, "This comes to $249.00, and your limit is $100.00");
    expect(await maya.locator(".approval button").allInnerTexts()).toEqual(["Reject"]);
    await expectTidy(maya);

    await button(ada, "Edit: Ada").press("Enter");
    await dialog.getByRole("radio", { name: /^Agent/ }).check();
    await button(dialog, "Save").press("Enter");
    await see(dialog.getByRole("alert"), "Ada is the last admin");
    await ada.keyboard.press("Escape");
    await expectTidy(ada);
    await button(ada, "Disable: <b>Maya</b>").press("Enter");
    await button(dialog, "Disable").press("Enter");
    await see(maya.getByRole("alert"), "Your session has ended");

    await ada.getByRole("link", { name: "Audit" }).press("Enter");
    await see(ada, "Disabled <b>Maya</b> (maya@staff.example).");
    await expectTidy(ada);
  });

  it("sign in through the provider under a prefix, back to the same page, and out", async () => {
    const [provider, desk, app] = [await fakeProvider(), await testDesk(), express()];
    const server = app.listen(0, "127.0.0.1");
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, "listening");
    const publicUrl = `http://127.0.0.1:${server.address().port}/help`;
    app.use("/help", deskRouter(desk, { oidc: { ...provider.options, publicUrl } }));
    provider.claims = { sub: "u-1", email: "maya@staff.example" };

    const page = await openPage(`${publicUrl}/console#/approvals`, { allow: [/401/] });
    await button(page, "Use your company account").click();
    await see(page.getByRole("alert"), "maya@staff.example has no account");
    await expectTidy(page);
    const { accounts } = desk.staff;
    await accounts.add({ email: "maya@staff.example", name: "Maya", withPassword: false }, "Test");
    await button(page, "Use your company account").click();
    await see(page, "Nothing to approve");
    expect(page.url()).toBe(`${publicUrl}/console#/approvals`);

    await button(page, "Sign out").click();
    await expect.poll(() => accounts.list()).toMatchObject([{ sessions: 0 }]);
    await button(page, "Use the operator token").click();
    await page.getByLabel("Operator token").waitFor();
  });
});
