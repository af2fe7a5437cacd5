import { expect, test } from "vitest";
import { systemClock } from "../../domain/clock.ts";
import { BOT_SECRET, BOT_TOKEN, fakeChatwoot } from "../support/fake-chatwoot.ts";
import { fakeSmtp } from "../support/fake-smtp.ts";
import { listen } from "../support/fake-stripe.ts";
import { startServe } from "../support/process.ts";

test("a message that Chatwoot saw acknowledged is answered after kill -9, by variables alone", async () => {
  const [chatwoot, smtp] = [await fakeChatwoot(systemClock), await fakeSmtp()];
  const env = {
    CHATWOOT_URL: chatwoot.options.url,
    CHATWOOT_BOT_TOKEN: BOT_TOKEN,
    CHATWOOT_WEBHOOK_SECRET: BOT_SECRET,
    SMTP_URL: smtp.options.smtpUrl,
    MAIL_FROM: smtp.options.from,
    STAFF_EMAIL: "staff@globex.example",
    LOG_LEVEL: "trace",
  };
  const silentModel = { OPENAI_API_KEY: "any", OPENAI_BASE_URL: await listen(() => undefined) };
  const first = await startServe({ env: { ...env, ...silentModel } });
  chatwoot.botUrl = first.url;
  const chat = chatwoot.conversation();
  expect(await chat.say("Where is my order ORD-3304?")).toBe(200);
  await first.stop("SIGKILL");
  expect(chat.posts).toEqual([]);

  const second = await startServe({ env, cwd: first.cwd });
  chatwoot.botUrl = second.url;
  await expect.poll(chat.replies).toEqual([expect.stringContaining("ORD-3304")]);
  await chat.say("I want to talk to a person");
  await expect.poll(() => [chat.status, smtp.mails.length]).toEqual(["open", 1]);

  const { code, stdout, stderr } = await second.stop("SIGTERM");
  expect([code, stderr]).toEqual([0, expect.stringContaining("Channels: Chatwoot, e-mail")]);
  expect(stdout + stderr).not.toContain("Loopback");
});
