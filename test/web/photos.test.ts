import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, openPage } from "../support/browser.ts";
import { PDF } from "../support/files.ts";
import { testServer, tokenFor } from "../support/http.ts";
import { consoleOf } from "../support/staff-console.ts";
import { button, shown, write } from "./chat-driver.ts";

/** A red JPEG as large as a phone's. What follows a JPEG's end is no part of the picture. */
async function phonePhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2400, height: 600 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 2400, 600);
    return canvas.toDataURL("image/jpeg");
  });
  return Buffer.concat([Buffer.from(url.split(",")[1], "base64"), Buffer.alloc(1_500_000)]);
}

const choose = (page, name, mimeType, buffer) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType, buffer });

async function expectRed(picture) {
  await picture.scrollIntoViewIfNeeded();
  const red = () => picture.evaluate((it) => it.getContext("2d").getImageData(9, 9, 1, 1).data[0]);
  await expect.poll(red, { timeout: 30_000 }).toBeGreaterThan(240);
}

describeInBrowser("a photo of damaged goods", () => {
  it("goes from the chat to the approval, and a PDF comes back", async () => {
    const settings = { returns: { photoRequired: true }, actions: { refund: "approval" } };
    const server = await testServer({ settings });
    const chat = await openPage(`${server.url}/#token=${await tokenFor("cus_demo")}`, {
      allow: [/415/],
      viewport: { width: 360, height: 700 },
    });
    await write(chat, "The earbuds in ORD-3300 arrived broken, I want a refund");
    await shown(chat, "Please send a photo");
    await choose(chat, "page.jpg", "image/jpeg", Buffer.from("<html>"));
    await chat.getByRole("alert").getByText("Only pictures and PDFs").waitFor();
    await choose(chat, `${"earbuds-".repeat(8)}earbuds.jpg`, "image/jpeg", await phonePhoto(chat));
    await chat.getByText("earbuds.jpg").first().waitFor();
    expect((await chat.locator('[type="submit"]').boundingBox()).x).toBeLessThan(360);
    await write(chat, "");
    await expectRed(chat.getByRole("img", { name: "earbuds.jpg" }));
    await expectAccessible(chat);
    await button(chat, "Accept").click();
    await chat.getByText("Awaiting approval").waitFor();
    const [{ id }] = await server.desk.customers.tickets({ customerId: "cus_demo" });
    expect((await server.desk.files.fromCustomer(id))[0].bytes).toBeLessThan(100_000);

    const staff = await consoleOf(server, "Ana", { role: "lead", route: "approvals" });
    await expectRed(staff.getByRole("article").getByRole("img", { name: "earbuds.jpg" }));
    await expectAccessible(staff);

    await staff.getByRole("link", { name: /^Open / }).click();
    await expectRed(staff.getByRole("log").getByRole("img", { name: "earbuds.jpg" }));
    await choose(staff, "label.pdf", "application/pdf", PDF);
    await button(staff, "Send reply").click();
    const saved = chat.waitForEvent("download");
    await button(chat, "label.pdf").click();
    expect(readFileSync(await (await saved).path()).equals(PDF)).toBe(true);
  });
});
