import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import iconv from "iconv-lite";
import PostalMime, { addressParser, type Email } from "postal-mime";
import type { IncomingFile } from "../../domain/attachment.ts";
import { isAddress } from "./address.ts";
import { textOfHtml } from "./html-text.ts";
import { type Kind, kindOf } from "./kind.ts";
import { MAIL_BYTES, type RawMail } from "./raw-mail.ts";
import { replyTokensIn, withoutTokens } from "./tokens.ts";

const LIMITS = { maxNestingDepth: 30, maxPartCount: 500, maxHeadersSize: 500_000 };
/** Enough for the headers and the text of a mail that cannot be read whole. */
const START_BYTES = 200_000;
const SUBJECT_CHARS = 300;
const THREAD_IDS = 20;
const MESSAGE_ID = /<[!-;=?-~]{1,250}>/g;
const SIGNATURE_TYPE = /^application\/(x-)?(pkcs7|pgp)-signature$/;
const ENCRYPTED_TYPE = /^application\/((x-)?pkcs7-mime|pgp-encrypted)$/;

export interface IncomingMail {
  /** The same for each copy of a mail, whichever way it came. */
  fingerprint: string;
  kind: Kind;
  /** In lower case. Absent unless the mail has exactly one sender, with a plain address. */
  from?: string;
  fromName: string;
  /** Set only if it is not `from`. */
  replyTo?: string;
  subject: string;
  text: string;
  files: IncomingFile[];
  /** The ids in its thread that are not the desk's, its own last. */
  thread: string[];
  /** It answers no mail, so no mail program has added a quote to it. */
  standsAlone: boolean;
  /** The desk's tokens among the ids of what it answers, latest first. */
  tokens: string[];
  /** The beginning of the raw mail. */
  start: string;
  /** Why it could not be read whole. */
  problem?: string;
}

/** It never throws: of a mail that cannot be read, it gives what it can, and the cause. */
export async function readMail(raw: RawMail, ownAddress: string): Promise<IncomingMail> {
  const start = raw.bytes.toString("latin1", 0, START_BYTES);
  const { mail, problem: broken } = await parse(raw, start);
  const body = mail.text?.trim() ? mail.text : textOfHtml(mail.html ?? "");
  const parts = raw.cutShort ? [] : mail.attachments;
  const problems: [unknown, string | undefined][] = [
    [raw.cutShort, `The mail is larger than ${MAIL_BYTES / 1_000_000} MB.`],
    [broken, broken],
    [body === undefined, "The mail's HTML is too long or nested too deeply."],
    [parts.some(({ mimeType }) => ENCRYPTED_TYPE.test(mimeType)), "The mail is encrypted."],
  ];
  const from = onlyAddress(mail, "from");
  const replyTo = onlyAddress(mail, "reply-to");
  const answered = [mail.references, mail.inReplyTo].join(" ");
  const ids = [...new Set(`${answered} ${mail.messageId}`.match(MESSAGE_ID))];
  const thread = ids.filter((id) => withoutTokens(id) === id);
  const files = parts
    .filter(({ mimeType }) => !SIGNATURE_TYPE.test(mimeType))
    // A picture in the text may be only a logo, so it is the first to go past the limit.
    .sort((a, b) => Number(a.related ?? false) - Number(b.related ?? false))
    .map((it) => ({
      name: it.filename ?? undefined,
      content: new Uint8Array(it.content as ArrayBuffer),
    }));
  // Some programs use one id for many mails, and some send none.
  const identity = [from, mail.messageId ?? mail.date, mail.subject, raw.cutShort || body?.trim()];
  const hash = createHash("sha256").update(JSON.stringify(identity).replaceAll("\\r", ""));
  for (const { content } of files) hash.update(content);
  return {
    fingerprint: hash.update(from ? "" : start).digest("hex"),
    kind: kindOf(mail, start, ownAddress),
    from,
    fromName: mail.from?.name ?? "",
    replyTo: replyTo === from ? undefined : replyTo,
    subject: plain(mail.subject ?? "")
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, SUBJECT_CHARS),
    text: plain(body ?? "").trim(),
    files,
    thread: thread.length > THREAD_IDS ? thread.toSpliced(1, thread.length - THREAD_IDS) : thread,
    standsAlone: !answered.trim(),
    tokens: replyTokensIn(answered).reverse(),
    start,
    problem: problems.find(([holds]) => holds)?.[1],
  };
}

async function parse(raw: RawMail, start: string): Promise<{ mail: Email; problem?: string }> {
  const bytes = raw.cutShort ? raw.bytes.subarray(0, START_BYTES) : raw.bytes;
  try {
    const mail = await PostalMime.parse(bytes, LIMITS);
    if (!`${mail.subject}${mail.text ?? mail.html}`.includes("\ufffd") || isUtf8(bytes))
      return { mail };
    // Old programs send Latin-1 and do not say so.
    if (/charset="?(?!utf-8|us-ascii)\w/i.test(start)) return { mail };
    const recoded = iconv.decode(bytes, "windows-1252");
    return { mail: await PostalMime.parse(recoded, LIMITS) };
  } catch {
    const [head = ""] = start.split(/\r?\n\r?\n/, 1);
    const mail = await PostalMime.parse(head).catch(() => NOTHING);
    const { maxPartCount, maxNestingDepth } = LIMITS;
    const limits = `${maxPartCount} parts, ${maxNestingDepth} levels of them, or the size of its headers`;
    return { mail, problem: `The mail is malformed, or past a limit: ${limits}.` };
  }
}

const NOTHING: Email = { headers: [], headerLines: [], attachments: [] };

/** Programs disagree on which of two senders counts, so a mail with two has none. */
function onlyAddress({ headers }: Email, name: string): string | undefined {
  const [first, second] = headers
    .filter(({ key }) => key === name)
    .flatMap(({ value }) => addressParser(value, { flatten: true }));
  const address = first?.address?.toLowerCase();
  return address && !second && isAddress(address) ? address : undefined;
}

/** Some versions of Node decode Windows-1252 as Latin-1, which makes control codes of € and ’. */
function plain(text: string): string {
  return withoutTokens(text)
    .replace(/[\x80-\x9f]+/g, (codes) => iconv.decode(Buffer.from(codes, "latin1"), "windows-1252"))
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\0\ufeff\ufffc]/g, "");
}
