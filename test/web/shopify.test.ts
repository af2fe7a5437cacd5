import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.ts";
import { runCommand } from "../support/command.ts";
import { fakeShopify, proxyQuery, SHOP } from "../support/fake-shopify.ts";
import { listen } from "../support/fake-stripe.ts";
import { startServe } from "../support/process.ts";
import { acme } from "../support/shopify/acme.ts";
import { outstandingOf } from "../support/shopify/state.ts";
import { button, shown, write } from "./chat-driver.ts";

const DESK = "https://help.acme.example";

/** The shop's site, with what the owner has pasted into its theme. A cookie says who is signed in. */
async function storefront() {
  const site = { pasted: "", proxyUrl: "" };
  site.origin = await listen(async ({ url, headers }, response) => {
    if (url !== "/apps/support") {
      response.setHeader("Content-Type", "text/html");
      return response.end(
        `<!doctype html><html lang="en"><title>Acme</title><h1>Acme</h1>${site.pasted}`,
      );
    }
    const answer = await fetch(`${site.proxyUrl}?${proxyQuery(headers.cookie?.split("=")[1])}`);
    return response.writeHead(answer.status).end(await answer.text());
  });
  return site;
}

describeInBrowser("a Shopify shop", () => {
  it("goes from init to a cited answer, a refund and an exchange, by configuration alone", async () => {
    const site = await storefront();
    const policy = {
      ...{ id: "gid://shopify/ShopPolicy/1", type: "SHIPPING_POLICY", title: "Shipping policy" },
      url: `${site.origin}/policies/shipping-policy`,
      body: "<h2>Shipping to Canada</h2><p>We ship to Canada for a flat $14, by tracked post.</p>",
    };
    const fake = await fakeShopify(
      acme(new Date(), { storefront: site.origin, policies: [policy] }),
    );

    const { cwd, stdout: steps } = await runCommand(["init", "--shopify", SHOP, "--url", DESK]);
    fake.state.scopes = /Scopes +(\S+)/.exec(steps)[1].split(",");
    const variables = readFileSync(join(cwd, ".env"), "utf8");
    writeFileSync(
      join(cwd, ".env"),
      variables.replace(/^(SHOPIFY_\w+)=$/gm, (_, name) => `${name}=${fake.env[name] ?? ""}`),
    );
    for (const [, command] of steps.matchAll(/^ +handoff-desk (?!serve|staff)(.+)$/gm)) {
      const { code, stdout, stderr } = await runCommand(command.split(" "), { cwd });
      expect(code, stdout + stderr).toBe(0);
    }
    const { url } = await startServe({ cwd });
    site.proxyUrl = /App proxy .* URL (\S+)/.exec(steps)[1].replace(DESK, url);
    site.pasted = /<script.*/.exec(steps)[0].replace(DESK, url);

    const page = await openPage(site.origin);
    await button(page, "Open support chat").click();
    await write(page, "Do you ship to Canada?");
    await shown(page, "flat $14");
    await page.locator(`a[href^="${policy.url}"]`).waitFor();

    await page.context().addCookies([{ name: "customer", value: "7", url: site.origin }]);
    await page.reload();
    await button(page, "Open support chat").click();
    await write(page, "I want a refund for one mug from order #1001");
    await shown(page, "Visa ending in 4242");
    await button(page, "Accept").click();
    await page.getByText("Refunded", { exact: true }).waitFor();
    expect(fake.paid()).toEqual([1169]);

    await write(page, "Please exchange one linen shirt from #1001 for size L");
    await button(page, "Accept").waitFor();
    await button(page, "Accept").click();
    const order = fake.state.order("5001");
    await expect
      .poll(() => order.lines.map(({ variant }) => variant))
      .toEqual(["102", "201", "103"]);
    await button(page, "Accept").waitFor({ state: "detached" });
    expect([fake.paid(), outstandingOf(order)]).toEqual([[1169], 0]);
  });
});
