import { expect, test } from "vitest";
import { fakeShopify } from "../support/fake-shopify.ts";
import { client, SECRET, tokenFor } from "../support/http.ts";
import { startServe } from "../support/process.ts";
import { acme } from "../support/shopify/acme.ts";

test("an exchange that is killed halfway is finished after the restart, once", async () => {
  const fake = await fakeShopify(acme(new Date()));
  const env = { ...fake.env, CUSTOMER_TOKEN_SECRET: SECRET };
  const token = await tokenFor("7");
  const first = await startServe({ env });
  const { chat } = client(first.url, token);
  const { ticketId, offer } = (await chat("Please exchange one linen shirt from #1001 for size S"))
    .body;
  expect(offer.amount).toBe(481);

  fake.inject("returnProcess", () => first.stop("SIGKILL"));
  const same = { ticketId, messageId: "yes" };
  await expect(chat("yes", same)).rejects.toThrow();
  expect(fake.paid()).toEqual([]);

  const second = await startServe({ env, cwd: first.cwd });
  expect((await client(second.url, token).chat("yes", same)).body.reply).toContain("$4.81");
  const { returns, lines } = fake.state.order("5001");
  expect([returns.length, lines.length, fake.paid()]).toEqual([1, 3, [481]]);
});
