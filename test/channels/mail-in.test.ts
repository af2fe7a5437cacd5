import { describe, expect, test } from "vitest";
import { defaultRoster } from "../../agents/default-roster.ts";
import { createStubModel } from "../../agents/models/stub/index.ts";
import { DAY_MS } from "../../domain/clock.ts";
import { GRACE_MS } from "../../integrations/email/index.ts";
import { MAIL_BYTES } from "../../integrations/email/raw-mail.ts";
import { exportTicket } from "../../lab/replay/export.ts";
import { faultyModel, onMessage } from "../../lab/trial/faulty-model.ts";
import { move } from "../../lab/trial/moves.ts";
import { erase } from "../../store/upkeep/erasure.ts";
import { linkIn, writeMail } from "../support/mail.ts";
import { describePostgres } from "../support/postgres.ts";
import { CUSTOMER, PERSON, REFUND } from "./live-desk.ts";
import { mailDesk } from "./mail-desk.ts";

const EVE = "eve@evil.example";
const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const said = ({ messages }) => messages.filter((it) => it.role === "customer").map((it) => it.text);
// A link's ticket id and signature are random hex, which can spell any number.
const wordsOf = ({ text }) => text.replace(/[0-9a-f]{32}/g, "");
const press = (desk, link, form) =>
  fetch(desk.url + link, { method: "POST", body: new URLSearchParams(form) });

async function offered(options) {
  const desk = await mailDesk(options);
  const [offer] = await desk.write(REFUND, {
    subject: "Earbuds",
    messageId: "<first@example.com>",
  });
  return { desk, offer };
}

describe("an answer", () => {
  test("is one threaded letter, as text and HTML, and the agents are told the medium", async () => {
    const requests = [];
    const model = faultyModel(
      createStubModel(defaultRoster),
      (it) => void requests.push(it.request),
    );
    const { desk, offer } = await offered({ model, email: { signature: "Ana & team" } });
    expect(offer).toMatchObject({
      to: ["demo@example.com"],
      subject: "Re: Earbuds",
      inReplyTo: "<first@example.com>",
      references: expect.stringMatching(/^<first@example.com>/),
      text: expect.stringMatching(/^Hello,\n\n.*\$49\.00.*Ana & team/s),
      html: expect.stringMatching(/\$49\.00.*Ana &amp; team/s),
    });
    const byMail = requests.splice(0);
    await desk.customers.chat(CUSTOMER, { message: REFUND });
    expect(JSON.stringify(byMail[0].input)).toContain("This came by e-mail");
    expect(JSON.stringify(requests)).not.toContain("This came by e-mail");
    expect(byMail[0].systemInstructions).toBe(requests[0].systemInstructions);
  });

  test("needs no order number, and a stranger gets help but no orders", async () => {
    const desk = await mailDesk();
    expect((await desk.write("I want to return my earbuds"))[0].text).toContain("$49.00");
    const [help] = await desk.write("What is your return policy?", { from: EVE });
    expect(help).toMatchObject({ to: [EVE], text: expect.stringContaining("30 days") });
    expect(wordsOf((await desk.write(REFUND, { from: EVE }))[0])).not.toMatch(/49|earbuds/i);
  });

  test("from staff threads too, with no mail about who has the ticket", async () => {
    const desk = await mailDesk();
    const [passed] = await desk.write(PERSON, { subject: "Help" });
    expect(passed.text).not.toContain("leave your e-mail");
    const [{ id }] = await desk.tickets();
    const again = { to: passed, messageId: "<again@example.com>" };
    expect(await desk.write(`Reach me at ${EVE}`, again)).toEqual([]);
    expect(await desk.answersTo(() => desk.operators.take(id, "Ana"))).toEqual([]);
    desk.clock.advance(1);
    expect(
      await desk.answersTo(() => desk.operators.reply(id, "Ana", "<b>Sorted</b>")),
    ).toMatchObject([
      {
        to: ["demo@example.com"],
        inReplyTo: "<again@example.com>",
        text: expect.stringMatching(/^Hello,\n\n<b>Sorted<\/b>\n\nKind/),
        html: expect.stringContaining("&lt;b&gt;Sorted"),
      },
    ]);
  });

  test("that waited as a draft can be accepted by a reply", async () => {
    const { desk } = await offered({ settings: { mode: "draft" } });
    const [{ id, drafts }] = await desk.whole();
    const verdict = { draftId: drafts[0].id, operator: "Ana" };
    const [offer] = await desk.answersTo(() => desk.operators.sendDraft(id, verdict));
    expect(offer.text).not.toContain("checking the answer");
    await desk.write("Yes", { to: offer });
    expect(await desk.done()).toEqual([4900]);
  });

  test("lets a ticket from the chat go on by mail", async () => {
    const desk = await mailDesk({ email: { chatUrl: "https://shop.test/help" } });
    const { ticketId } = await desk.customers.chat(CUSTOMER, { message: PERSON });
    const reply = () => desk.operators.reply(ticketId, "Ana", "What do you need?");
    const [asked] = await desk.answersTo(reply, GRACE_MS);
    expect(asked.text).toContain(`https://shop.test/help#ticket=${ticketId}`);
    await desk.operators.release(ticketId, "Ana");
    const [offer] = await desk.write(REFUND, { to: asked, program: "outlook" });
    await desk.write("yes", { to: offer, program: "outlook" });
    expect((await desk.whole()).map(said)).toEqual([[PERSON, REFUND, "yes"]]);
    expect(await desk.done()).toEqual([4900]);
  });
});

describe("who wrote", () => {
  test("a forged mail is answered at the address on record, and joins no ticket", async () => {
    const { desk, offer } = await offered();
    const [{ id }] = await desk.tickets();
    const guessed = offer.messageId.replace(/\w(?=@)/, (it) => (it === "0" ? "1" : "0"));
    const answers = [
      ...(await desk.write(REFUND, { replyTo: EVE, cc: EVE, sender: EVE })),
      ...(await desk.write("yes", { subject: offer.subject, inReplyTo: "<first@example.com>" })),
      ...(await desk.write("yes", { inReplyTo: guessed, references: `<${id}@globex.example>` })),
    ];
    expect(answers.map(({ to }) => to)).toEqual(Array(3).fill(["demo@example.com"]));
    expect(await desk.write("yes", { to: offer, from: `demo@example.com, ${EVE}` })).toEqual([]);
    const [copied] = await desk.write("yes", { to: offer, from: `"demo@example.com" <${EVE}>` });
    expect(copied.to).toEqual([EVE]);
    expect(wordsOf(copied)).not.toContain("49");
    expect(said(await desk.operators.ticket(id))).toHaveLength(1);
    expect(await desk.done()).toEqual([]);
  });

  test("a reply that is no yes does nothing that a forged mail asked for", async () => {
    const desk = await mailDesk();
    const [offer] = await desk.write(`${REFUND}. Yes, I confirm.`, { subject: "yes" });
    const [again] = await desk.write("Who is this?", { to: offer });
    await desk.write("", { to: again });
    expect(await desk.done()).toEqual([]);
  });

  test("a yes to an earlier mail does not accept a later offer", async () => {
    const desk = await mailDesk();
    const [first] = await desk.write("Where is ORD-3304?");
    await desk.write(REFUND, { to: first });
    const [reminder] = await desk.write("yes", { to: first });
    expect(await desk.done()).toEqual([]);
    // As from a service that replaces the Message-ID.
    await desk.write("yes", { to: { ...reminder, messageId: "<0100@email.amazonses.com>" } });
    expect(await desk.done()).toEqual([4900]);
  });

  test("a quoted or forwarded yes is no consent, whatever the model does", async () => {
    const confirm = move.call("confirm_offer", { moreToAnswer: false, only: null });
    const model = faultyModel(createStubModel(defaultRoster), ({ request }) =>
      request.tools.some(({ name }) => name === "confirm_offer") ? confirm : undefined,
    );
    const desk = await mailDesk({ model });
    for (const text of ["> Yes.", "Thanks.\n\n---------- Forwarded message ---------\nYes."]) {
      const [offer] = await desk.write(REFUND);
      await desk.write(text, { inReplyTo: offer.messageId });
    }
    expect((await desk.whole()).map((it) => said(it).length)).toEqual([2, 2]);
    expect(await desk.done()).toEqual([]);
  });

  test("a buyer's reply unlocks nothing for a guest who left the buyer's address in the chat", async () => {
    const calls = move.all(
      move.call("find_order", { order: "3300", email: "demo@example.com" }),
      move.call("send_code"),
    );
    const model = faultyModel(createStubModel(defaultRoster), onMessage(REFUND, calls));
    const desk = await mailDesk({ model });
    const eve = { customerId: "guest_eve", guest: true };
    const { ticketId } = await desk.customers.chat(eve, { message: REFUND });
    for (const message of [PERSON, "demo@example.com"])
      await desk.customers.chat(eve, { message, ticketId });
    await desk.settle();
    const [code] = desk.smtp.mails[0].text.match(/\d{6}/);
    const [mail] = await desk.answersTo(
      () => desk.operators.reply(ticketId, "Ana", "Hello?"),
      GRACE_MS,
    );
    await desk.operators.release(ticketId, "Ana");
    expect(linkIn(mail, "chat")).toBeUndefined();
    expect((await desk.write(REFUND, { to: mail }))[0].text).toContain("send us a new mail");
    await desk.write(code, { to: mail });
    expect((await desk.store.tickets.get(ticketId)).proven).toBeUndefined();
    expect(await desk.written()).not.toMatch(new RegExp(`\\b${code}\\b`));
  });

  test("a contact form's mail waits for a person, who answers the address that it names", async () => {
    const desk = await mailDesk();
    expect(await desk.write(REFUND, { from: "forms@shop.example", replyTo: EVE })).toEqual([]);
    expect(await desk.tickets()).toMatchObject([{ email: EVE, status: "with_human" }]);
  });

  test("the log holds the whole mail, with no token and no card number", async () => {
    const { desk, offer } = await offered();
    await desk.write("Yes please\n\nRegards,\nDana", { to: { ...offer, text: `${offer.text}\n` } });
    await desk.write("Hello\n\n> My card is 4242 4242 4242 4242");
    const [{ events }] = await desk.whole();
    const { text, mail } = events.findLast((it) => it.type === "message_received");
    expect([text, mail.whole]).toEqual(["Yes please", expect.stringMatching(/Dana.*> Hello,/s)]);
    const signatures = JSON.stringify(offer).match(/(?<=\.\d+\.)[0-9a-f]{32}/g);
    expect(await desk.written()).not.toMatch(new RegExp([...signatures, "4242 4242"].join("|")));
  });

  test("the webhook needs its secret and a body", async () => {
    const desk = await mailDesk();
    expect((await desk.post(await writeMail(REFUND), "wrong")).status).toBe(401);
    expect((await desk.post("")).status).toBe(400);
    const closed = await mailDesk({ email: { inboundSecret: undefined } });
    expect((await closed.post("Subject: hi\n\nhi", "")).status).toBe(404);
  });
});

describe("a link", () => {
  test("changes nothing until its button is pressed, and then pays once", async () => {
    const { desk, offer } = await offered();
    const link = linkIn(offer, "offer");
    const before = await desk.whole();
    const page = await (await fetch(`${desk.url}${link}?accept=all`)).text();
    await fetch(desk.url + linkIn(offer, "chat"), { redirect: "manual" });
    expect(await desk.whole()).toEqual(before);
    const [, accept] = /name="accept" value="(\w+)"/.exec(page);
    for (const other of ["rate", "chat"]) {
      expect((await press(desk, link.replace("offer", other), { accept })).status).toBe(404);
    }
    const [receipt, ...more] = await desk.answersTo(async () => {
      await press(desk, link, { accept });
      expect(await (await press(desk, link, { accept })).text()).not.toContain("<button");
    });
    expect([await desk.done(), more]).toEqual([[4900], []]);

    const rating = linkIn(receipt, "rate");
    expect((await press(desk, rating, { score: 9 })).status).toBe(400);
    const thanks = await (await press(desk, rating, { score: 4, comment: "<i>Quick" })).text();
    expect(thanks).toMatch(/Thank you.*&lt;i&gt;Quick/s);
    const { rating: stored } = await desk.store.tickets.get(before[0].id);
    expect(stored).toEqual({ score: 4, comment: "<i>Quick" });
    desk.clock.advance(31 * DAY_MS);
    expect((await fetch(desk.url + rating)).status).toBe(404);
  });

  test("that a scanner has opened keeps no answer from being mailed", async () => {
    const { desk, offer } = await offered();
    const [{ id }] = await desk.tickets();
    desk.smtp.refuseWith = 451;
    await desk.write("Yes", { to: offer });
    desk.smtp.refuseWith = 0;
    expect(await desk.answersTo(() => desk.outbox.seen(id), DAY_MS)).toHaveLength(1);
  });

  test("opens that one ticket in the chat", async () => {
    const { desk, offer } = await offered();
    const { headers } = await fetch(desk.url + linkIn(offer, "chat"), { redirect: "manual" });
    const given = new URLSearchParams(headers.get("location").split("#")[1]);
    const read = async (id) => {
      const authorization = `Bearer ${given.get("token")}`;
      return (await fetch(`${desk.url}/api/tickets/${id}`, { headers: { authorization } })).status;
    };
    await desk.write("Hello");
    expect(await Promise.all((await desk.whole()).map(({ id }) => read(id)))).toEqual([200, 404]);
  });
});

describe("a customer who signs in", () => {
  const listed = async (desk, caller = CUSTOMER) =>
    (await desk.customers.tickets(caller)).map(({ id }) => id);

  test("finds a conversation by mail once its mailbox is proved, and it goes on by mail", async () => {
    const { desk, offer } = await offered({ email: { chatUrl: "https://shop.test/help" } });
    const [{ id, customerId }] = await desk.tickets();
    expect(await listed(desk)).toEqual([]);
    const [again] = await desk.write(REFUND, { to: offer });
    const [guest, heard] = [{ customerId, guest: true }, []];
    const { lastEventId } = await desk.customers.ticket(guest, id);
    await desk.customers.follow(guest, id, lastEventId, (event) => heard.push(event));
    expect(await listed(desk, { customerId: "cus_empty" })).toEqual([]);
    expect(await listed(desk, { ...CUSTOMER, guest: true })).toEqual([]);
    expect(await listed(desk)).toEqual([id]);

    expect(await desk.write("Yes", { to: again })).toMatchObject([{ to: ["demo@example.com"] }]);
    expect([await desk.done(), heard]).toEqual([[4900], []]);
    const { headers } = await fetch(desk.url + linkIn(offer, "chat"), { redirect: "manual" });
    expect(headers.get("location")).toBe(`https://shop.test/help#ticket=${id}`);
    expect((await exportTicket(desk, id)).inexact).toBeUndefined();
  });

  test("gets none from an address that is only on an order, and a shop that is down delays it", async () => {
    const { shop: real } = await mailDesk();
    const shop = { ...real };
    const { desk, offer } = await offered({ shop });
    const [{ id }] = await desk.tickets();
    await desk.write(REFUND, { to: offer });
    shop.account = async (it) => ({
      ...(await real.account(it)),
      customer: { id: it, email: EVE },
    });
    expect(await listed(desk)).toEqual([]);

    await press(desk, linkIn(offer, "offer"), { decline: "all" });
    shop.account = () => Promise.reject(new Error("down"));
    expect(await listed(desk)).toEqual([]);
    shop.account = real.account;
    expect(await listed(desk)).toEqual([id]);
  });
});

describe("automatic mail", () => {
  test("is never answered, and an out-of-office reply leaves the offer as it was", async () => {
    const { desk, offer } = await offered();
    for (const fields of [
      { to: offer, headers: { "Auto-Submitted": "auto-replied" } },
      { to: offer, headers: { "Auto-Submitted": "auto-generated" } },
      { to: offer, subject: "Automatische Antwort: Earbuds" },
      { headers: { Precedence: "bulk" } },
      { from: "no-reply@news.example" },
    ]) {
      expect(await desk.write("Yes", fields)).toEqual([]);
    }
    expect(await desk.deliver(desk.smtp.mails[0].raw)).toEqual([]);
    const reasons = (await desk.whole()).map(({ escalation }) => escalation?.reason);
    expect([reasons, await desk.done()]).toEqual([[undefined, "mail_held", "mail_held"], []]);
    await desk.write("Yes", { to: offer });
    expect(await desk.done()).toEqual([4900]);
  });

  test("past the cap goes to a person, and cannot use up a customer's replies", async () => {
    const { desk, offer } = await offered({ email: { mailsPerSender: 2 } });
    expect([await desk.write("Hello"), await desk.write("Hello")]).toMatchObject([[{}], []]);
    expect((await desk.whole())[2].escalation.detail).toContain("more than 2 mails");
    expect(await desk.write("Yes", { to: offer })).toHaveLength(1);
  });

  test("a bounce fails its delivery and withdraws the offer, and a delay does not", async () => {
    const { desk } = await offered();
    const report = (action) =>
      [
        `From: MAILER-DAEMON@mx.example.com\nMessage-ID: <${action}@mx.example.com>`,
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n',
        "--b\nContent-Type: message/delivery-status\n",
        `Final-Recipient: rfc822; demo@example.com\nAction: ${action}\nStatus: 5.1.1`,
        `--b\nContent-Type: message/rfc822\n\n${desk.smtp.mails[0].raw}\n--b--`,
      ].join("\n");
    await desk.deliver(report("delayed"));
    expect(await desk.deliveries()).toMatchObject([{ status: "sent" }]);
    expect(await desk.deliver(report("failed"))).toEqual([]);
    expect(await desk.deliveries()).toMatchObject([{ status: "failed" }]);
    expect(await desk.whole()).toMatchObject([
      { escalation: { detail: expect.stringContaining("5.1.1") }, offers: [{ status: "expired" }] },
    ]);
  });
});

test("what cannot be read goes to a person, with the cause, and replays", async () => {
  const desk = await mailDesk();
  const head = "From: demo@example.com\nSubject: Photos\n";
  const nested = (n) => `Content-Type: multipart/mixed; boundary=b${n}x\n\n--b${n}x\n`;
  const cases = [
    [`${head}\nSee these.\n${"A".repeat(MAIL_BYTES)}`, "larger than 35 MB"],
    [`${head}\n${"Long. ".repeat(2_000)}`, "more than 8000"],
    [`${head}Content-Type: text/html\n\n${"<div>".repeat(5_000)}hi`, "nested too deeply"],
    [head + Array.from({ length: 50 }, (_, n) => nested(n)).join(""), "malformed"],
    [`${head}Content-Type: application/pkcs7-mime\n\nMIAG`, "encrypted"],
    [PNG, "no single sender"],
  ];
  for (const [raw] of cases) await desk.deliver(raw);
  const tickets = await desk.whole();
  expect(tickets.map(({ escalation }) => escalation.detail)).toEqual(
    cases.map(([, cause]) => expect.stringContaining(cause)),
  );
  expect(desk.smtp.mails).toHaveLength(cases.length - 1);
  expect(tickets[3].events[1].mail.whole).toContain("boundary=b49x");
  expect((await exportTicket(desk, tickets[1].id)).inexact).toBeUndefined();
});

test("a ticket by mail is exported with no name or address, and replays exactly", async () => {
  const { desk, offer } = await offered();
  await desk.write("Yes\n\nRegards,\nDana Reyes", { to: offer });
  const recording = await exportTicket(desk, (await desk.tickets())[0].id);
  expect(recording.inexact).toBeUndefined();
  expect(JSON.stringify(recording)).not.toMatch(/Reyes|demo@example/);
});

test("photos come in, and an operator's files go out", async () => {
  const desk = await mailDesk();
  const attachments = [
    { filename: "broken.png", content: PNG },
    { filename: "run.exe", content: "MZ" },
  ];
  await desk.write(PERSON, { program: "apple", attachments });
  const [{ id, messages }] = await desk.whole();
  expect(messages[0]).toMatchObject({
    attachments: [{ name: "broken.png", bytes: PNG.length }],
    refusedFiles: [{ name: "run.exe" }],
  });
  const label = await desk.files.uploadForStaff(id, { name: "label.png", content: PNG });
  const [mail] = await desk.answersTo(() =>
    desk.operators.reply(id, "Ana", "Your label.", { attachments: [label.id] }),
  );
  expect(mail.attachments.map((it) => [it.filename, Buffer.from(it.content)])).toEqual([
    ["label.png", PNG],
  ]);
});

test("a mail that comes again is stored once, even after its customer is erased", async () => {
  const desk = await mailDesk();
  const raw = await writeMail("Where is my order?", { messageId: "<one@example.com>" });
  await desk.answersTo(() =>
    Promise.all([desk.post(raw), desk.post(`Received: by mx2\r\n${raw}`)]),
  );
  expect(desk.smtp.mails).toHaveLength(1);
  expect(await desk.write("Another matter", { messageId: "<one@example.com>" })).toHaveLength(1);
  expect(await erase(desk.store.db, "cus_demo", (it) => it)).toMatchObject({ tickets: 2 });
  expect([await desk.deliver(raw), await desk.tickets()]).toEqual([[], []]);
});

describePostgres("mail on two instances", (postgres) => {
  test("is stored once, and either takes the reply", async () => {
    const databaseUrl = await postgres.newDatabase();
    const one = await mailDesk({ databaseUrl });
    const two = await mailDesk({ databaseUrl, smtp: one.smtp, clock: one.clock });
    const raw = await writeMail(REFUND);
    const sent = await one.answersTo(async () => {
      await Promise.all([one.post(raw), two.post(raw)]);
      await two.deliver(raw);
      await expect.poll(() => one.smtp.mails).toHaveLength(1);
    });
    await two.write("Yes", { to: sent[0] });
    expect((await one.whole()).map(said)).toEqual([[REFUND, "Yes"]]);
    expect(await one.done()).toEqual([4900]);
  });
});
