import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ImapFlow } from "imapflow";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseEnvironment } from "../../app/environment.ts";
import { DAY_MS } from "../../domain/clock.ts";
import { checkImap } from "../../integrations/email/imap.ts";
import { describeDovecot, IMAP_PASSWORD } from "../support/dovecot.ts";
import { listen } from "../support/fake-stripe.ts";
import { writeMail } from "../support/mail.ts";
import { REFUND } from "./live-desk.ts";
import { mailDesk } from "./mail-desk.ts";

const WAIT = { timeout: 15_000, interval: 20 };

async function reading(mailbox, { imap, ...options } = {}) {
  const email = { imap: { url: mailbox.url, pollMs: 40, ...imap }, inboundSecret: undefined };
  const desk = await mailDesk({ email, ...options });
  const emptied = () => expect.poll(mailbox.unread, WAIT).toBe(0);
  const deliver = (raw) => desk.answersTo(() => mailbox.deliver(raw).then(emptied));
  return { ...desk, emptied, deliver, write: async (...mail) => deliver(await writeMail(...mail)) };
}

describeDovecot("a mailbox in Dovecot", (newMailbox) => {
  test("refunds run wholly by mail, from each program", async () => {
    const desk = await reading(await newMailbox());
    for (const [program, charset, asks, agrees, hears] of [
      [
        "gmail",
        "utf-8",
        `Hi,\n\n${REFUND}.\n\nThanks,\nDana`,
        "Yes please!\n\nDana",
        /\$49\.00 has been issued/,
      ],
      [
        "outlook",
        "windows-1252",
        "Quiero un reembolso del pedido ORD-3301",
        "Sí, por favor.\n\nUn saludo,\nDana Reyes",
        /^Hola:.*reembolso/s,
      ],
      ["apple", "shift_jis", "Please cancel ORD-3304", "はい、お願いします。", /ORD-3304/],
    ]) {
      const [offer] = await desk.write(asks, { program, charset });
      const answers = await desk.write(agrees, { program, charset, to: offer });
      expect(answers).toMatchObject([
        { to: ["demo@example.com"], text: expect.stringMatching(hears) },
      ]);
    }
    expect((await desk.whole()).map(({ refunds }) => refunds.map((it) => it.status))).toEqual(
      Array(3).fill(["succeeded"]),
    );
    expect(await desk.done()).toHaveLength(3);
  });

  test("an exchange runs wholly by mail", async () => {
    const desk = await reading(await newMailbox());
    const from = "exchange@example.com";
    const [offer] = await desk.write("I want to exchange the T-shirt from order #1030 for size L", {
      from,
      program: "apple",
      subject: "Wrong size",
    });
    const [done] = await desk.write("Ja, bitte.\n\nViele Grüße", {
      from,
      program: "outlook",
      to: offer,
    });
    expect(await desk.whole()).toMatchObject([
      { offers: [{ kind: "exchange", status: "succeeded" }] },
    ]);
    expect(done.subject).toBe("Re: Wrong size");
  });

  test("each mail is stored once, through a restart and a reset, and a bad one blocks none", async () => {
    const dir = mkdtempSync(join(tmpdir(), "desk-mail-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const databaseUrl = join(dir, "desk.db");
    const mailbox = await newMailbox();
    const [old, first, opened, last] = await Promise.all(
      ["Old", "First", "Opened", "Last"].map((words) => writeMail(words)),
    );
    const subjects = async (desk) => (await desk.whole()).map(({ subject }) => subject);
    await mailbox.deliver(old, ["\\Seen"]);
    await mailbox.deliver("Content-Type: multipart/mixed\r\n\r\n\xff");
    const before = await reading(mailbox, { databaseUrl });
    await before.deliver(first);
    await before.stop();

    await mailbox.deliver(opened, ["\\Seen"]);
    const restarted = await reading(mailbox, { databaseUrl });
    await expect.poll(restarted.tickets, WAIT).toHaveLength(3);
    await restarted.stop();

    await mailbox.client.mailboxRename("Support", "Old");
    await mailbox.client.mailboxCreate("Support");
    const desk = await reading(mailbox, { databaseUrl });
    for (const raw of [first, opened, last]) await desk.deliver(raw);
    expect((await subjects(desk)).slice(1)).toEqual(["First", "Opened", "Last"]);
  });

  test("a mail that the server announces is taken with no polling", async () => {
    const idle = vi.spyOn(ImapFlow.prototype, "idle");
    const desk = await reading(await newMailbox(), { imap: { pollMs: DAY_MS } });
    for (const words of ["First", "Second"]) {
      await expect.poll(() => idle.mock.contexts.some((it) => it.idling), WAIT).toBe(true);
      expect(await desk.write(words)).toHaveLength(1);
    }
  });

  test("a mail stays unread until it is committed", async () => {
    const mailbox = await newMailbox();
    const desk = await reading(mailbox);
    const failing = vi
      .spyOn(desk.store, "transact")
      .mockRejectedValue(new Error("The disk is full."));
    await mailbox.deliver(await writeMail(REFUND));
    await expect.poll(() => failing.mock.calls.length, WAIT).toBeGreaterThan(1);
    expect(await mailbox.unread()).toBe(1);
    failing.mockRestore();
    await desk.emptied();
    expect(await desk.tickets()).toHaveLength(1);
  });

  test("signs in with OAuth 2, and names what is wrong without quoting it", async () => {
    const mailbox = await newMailbox();
    const tokenUrl = await listen(async (request, response) => {
      const good = new URLSearchParams(await text(request)).get("refresh_token") === "good";
      const answer = good ? { access_token: IMAP_PASSWORD } : { error: "invalid_grant" };
      response.writeHead(good ? 200 : 400).end(JSON.stringify(answer));
    });
    const url = Object.assign(new URL(mailbox.url), { password: "" }).href;
    const check = (refreshToken) =>
      checkImap({ url, oauth: { tokenUrl, clientId: "desk", refreshToken } });
    await mailbox.deliver(await writeMail(REFUND));
    expect(await check("good")).toContain("will take: 1");
    await expect(check("revoked")).rejects.toThrow("400, invalid_grant");
    await expect(checkImap({ url: url.replace("@", ":wrong@") })).rejects.toThrow(
      "refused the sign-in",
    );
    await expect(checkImap({ url: `${mailbox.url}2` })).rejects.toThrow("no such folder");
  });
});

test("a mailbox's variables call for what they need", () => {
  const smtp = { SMTP_URL: "smtp://127.0.0.1", MAIL_FROM: "help@globex.example" };
  expect(() => parseEnvironment({ IMAP_URL: "imaps://a:b@127.0.0.1" })).toThrow("SMTP_URL");
  expect(() => parseEnvironment({ ...smtp, IMAP_OAUTH_CLIENT_ID: "a" })).toThrow(
    "IMAP_OAUTH_TOKEN_URL",
  );
});
