import { expect, test } from "vitest";
import { QUOTED_MARK } from "../../domain/mail.ts";
import { newWords } from "../../integrations/email/new-words.ts";
import { readMail } from "../../integrations/email/read-mail.ts";
import { writeMail } from "../support/mail.ts";

const OURS =
  "Hello,\n\nI can refund $49.00 for the earbuds.\nShall I go ahead? Please answer yes or no.";
const EARLIER = { texts: [OURS], subjects: ["Earbuds"] };
const QUOTE = OURS.replace(/^/gm, "> ");
const OUTLOOK =
  "From: Globex <help@globex.example>\nSent: 10 June 2026 12:00\nTo: Dana\nSubject: Re: Earbuds\n";

const sender = { from: "demo@example.com", fromName: "Dana Reyes" };
const reply = (text, subject = "Re: Earbuds") => newWords({ ...sender, subject, text }, EARLIER);
const read = (bytes) => readMail({ bytes: Buffer.from(bytes, "latin1") }, "help@globex.example");

test.each([
  `On Wed, Jun 10, 2026 at 10:00 AM Globex <help@globex.example>\nwrote:\n\n${QUOTE}`,
  `Am Mi., 10. Juni 2026 um 12:00 Uhr schrieb Globex <\nhelp@globex.example>:\n\n${QUOTE}`,
  `El mié, 10 jun 2026 a las 12:00, Globex (<help@globex.example>) escribió:\n${QUOTE}`,
  `> Le 10 juin 2026 à 12:00, Globex <help@globex.example> a écrit :\n>\n${QUOTE}`,
  `2026年6月10日(水) 19:00 Globex <help@globex.example>:\n\n${QUOTE}`,
  `Globex <help@globex.example> 于2026年6月10日周三 18:00写道：\n\n${QUOTE}`,
  `On Wednesday, June 10, 2026, 10:00 AM, Globex <help@globex.example> wrote:\n\n${OURS}`,
  `-----Original Message-----\n${OUTLOOK}\n${OURS}`,
  `Get Outlook for iOS<https://aka.ms/o0ukef>\n________________________________\n${OUTLOOK}\n${OURS}`,
  `差出人: Globex <help@globex.example>\n送信日時: 2026年6月10日 19:00\n件名: Earbuds\n\n${OURS}`,
  `${OUTLOOK}\nA mail that the desk never sent. Yes, refund it all.`,
  "Kind regards,\nDana Reyes\nHead of Sales | Acme Ltd\nTel: 020 7946 0000\nwww.acme.example",
  "-- \nDana Reyes\n12 Main Street\nSpringfield 62704",
  "Dana\n\nSent from my iPhone",
  `Mit freundlichen Grüßen\nDana\n\nDiese E-Mail enthält vertrauliche Informationen. ${"Wenn Sie nicht der Adressat sind. ".repeat(3)}`,
])("sets aside %j", (rest) => {
  expect(reply(`Yes please.\n\n${rest}`)).toBe("Yes please.");
});

test.each([
  "Please send it here.\n\nThanks,\nDana Reyes\n12 Main Street\nSpringfield",
  "From: M\nTo: L\nSubject to stock, of course",
  "It cost\n>50 dollars",
  "ok\nthanks",
  "Hi the blue one,\nplease",
  "Got it.\nThanks!\nI ordered under\nann@example.com",
  "On 3 June 2026 I wrote:\nthe earbuds are broken",
  "Regards",
  "Please send it to\n\nDana Reyes\nRose Cottage\nNorfolk",
  "Please engrave this name:\nDana",
  `Yes\n\nThanks\n\nThis message is confidential, as it was a gift. ${"Use my other card. ".repeat(5)}OK?`,
])("keeps all of %j", (text) => {
  expect(reply(text)).toBe(text);
});

test.each([
  ["under a salutation", "Dear Globex team,\n\nYes", "Yes"],
  ["below a quote", `${QUOTE}\n\nNo, thank you.`, "No, thank you."],
  [
    "between quotes",
    `${QUOTE.replace("earbuds.", "earbuds.\nToo little.")}\nNo.`,
    "Too little.\nNo.",
  ],
  [
    "after a signature",
    "Yes\n\nRegards\nP.S. Only if it is free",
    "Yes\n\nP.S. Only if it is free",
  ],
  ["after a delimiter", "Yes\n--\nDana\nbut only the left one", "Yes\nbut only the left one"],
  ["inside Outlook's quote", `Hi\n\n${OUTLOOK}\n${OURS}\nNo`, `Hi\n\n${QUOTED_MARK}\nNo`],
  [
    "in a forwarded mail",
    "See this\n\nBegin forwarded message:\n> Parcel 123 is lost",
    `See this\n\n${QUOTED_MARK}\nBegin forwarded message:\nParcel 123 is lost`,
  ],
])("keeps what is written %s", (_where, text, words) => {
  expect(reply(text)).toBe(words);
});

test.each([
  ["Your site says\n> free returns for 60 days\nso why the fee?", "60 days"],
  [`I got this.\n\n${OUTLOOK}\nIt is lost.\n\nSo please refund ORD-3300.`, "refund ORD-3300"],
])("a mail that answers none keeps what its writer quoted: %j", async (text, kept) => {
  const words = newWords(await read(`From: demo@example.com\n\n${text}`));
  expect(words.split(QUOTED_MARK)[1]).toContain(kept);
});

test.each([
  ["From: postmaster@firm.example\n\nWhere is my order?", "automatic"],
  ["From: postmaster@firm.example\nMessage-ID: <a@b>\n\nFailed:\nMessage-ID: <c@d>", "bounce"],
  ["From: demo@example.com\nSubject: Out of office: hold my parcel\n\nPlease", "automatic"],
])("a name or a subject alone does not keep a mail from a person: %j", async (raw, is) => {
  expect((await read(raw)).kind.is).toBe(is);
});

test("a subject is read when it is new", () => {
  expect(newWords({ ...sender, subject: "AW: ORD-3300", text: "Broken" })).toBe(
    "ORD-3300\n\nBroken",
  );
  expect(reply("Yes", "[EXTERNAL] RE: Earbuds")).toBe("Yes");
  expect(reply("Hi", "Re: Earbuds, now ORD-3301")).toContain("now ORD-3301");
});

test.each([
  ["outlook", "windows-1252", "Größe L für 20 €"],
  ["gmail", "iso-8859-1", "¿Dónde está mi pedido?"],
  ["gmail", "gb2312", "我要退款"],
  ["outlook", "shift_jis", "返品したいです"],
  ["apple", "koi8-r", "Где мой заказ?"],
  ["apple", "utf-8", "Où est ma commande ? 1 < 2 👍"],
])("reads what %s writes in %s", async (program, charset, text) => {
  const mail = await read(await writeMail(text, { program, charset, subject: text }));
  expect([mail.subject, newWords(mail)]).toEqual([text, text]);
});

test.each([
  ["Content-Type: text/plain; charset=ISO-2022-JP\n\n\x1b$B$O$$\x1b(B", "はい"],
  ["\nGr\xf6\xdfe", "Größe"],
  ["Content-Type: text/plain; format=flowed\n\nOne \nline", "One line"],
])("reads %j", async (rest, text) => {
  expect((await read(`From: demo@example.com\n${rest}`)).text).toBe(text);
});
