import { z } from "zod";
import { DeskError } from "../../domain/errors.ts";
import { isSameSecret } from "../../domain/same-secret.ts";
import { bearer, text, webUrl } from "../../domain/variables.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { type Connection, defineIntegration, type WebhookRequest } from "../integration.ts";
import { addressIn, isAddress } from "./address.ts";
import { checkImap } from "./imap.ts";
import type { Inbox } from "./inbox.ts";
import { Mailbox } from "./mailbox.ts";
import type { EmailOptions } from "./options.ts";
import { openPage } from "./pages.ts";
import { planMails } from "./plan.ts";
import { type RawMail, rawMailOf } from "./raw-mail.ts";
import { emailSender } from "./sender.ts";
import { checkSmtp } from "./smtp.ts";

export { GRACE_MS } from "./plan.ts";

const MIN_SECRET_CHARS = 16;

export const email = defineIntegration({
  variables: {
    SMTP_URL: serverUrl("smtp"),
    MAIL_FROM: z
      .string()
      .refine(
        (from) => isAddress(addressIn(from)),
        "must be an address, such as help@example.com or Acme <help@example.com>",
      )
      .optional(),
    STAFF_EMAIL: z
      .string()
      .transform((list) => list.split(",").map((address) => address.trim()))
      .refine(
        (list) => list.every(isAddress),
        "must be one address, or several with commas between",
      )
      .optional(),
    IMAP_URL: serverUrl("imap"),
    IMAP_OAUTH_TOKEN_URL: webUrl("https://oauth2.googleapis.com/token").optional(),
    IMAP_OAUTH_CLIENT_ID: text,
    IMAP_OAUTH_CLIENT_SECRET: text,
    IMAP_OAUTH_REFRESH_TOKEN: text,
    IMAP_OAUTH_SCOPE: text,
    INBOUND_MAIL_SECRET: bearer.refine(
      (secret) => !secret || secret.length >= MIN_SECRET_CHARS,
      `must be at least ${MIN_SECRET_CHARS} characters. Make one with: openssl rand -hex 32`,
    ),
    MAIL_SIGNATURE: text,
    MAIL_CHAT_URL: webUrl("https://shop.example/help").optional(),
    MAILS_PER_SENDER: z.coerce.number().int().min(1).optional(),
  },
  needs: ["SMTP_URL", "MAIL_FROM"],
  alsoNeeds: (name) =>
    name.startsWith("IMAP_OAUTH_")
      ? ["IMAP_URL", "IMAP_OAUTH_TOKEN_URL", "IMAP_OAUTH_CLIENT_ID"]
      : [],
  fromVariables(set): EmailOptions {
    const { IMAP_URL: url, IMAP_OAUTH_TOKEN_URL: tokenUrl, IMAP_OAUTH_CLIENT_ID: clientId } = set;
    const grant = {
      clientSecret: set.IMAP_OAUTH_CLIENT_SECRET,
      refreshToken: set.IMAP_OAUTH_REFRESH_TOKEN,
      scope: set.IMAP_OAUTH_SCOPE,
    };
    const oauth = tokenUrl && clientId ? { tokenUrl, clientId, ...grant } : undefined;
    return {
      smtpUrl: set.SMTP_URL,
      from: set.MAIL_FROM,
      staff: set.STAFF_EMAIL,
      imap: url ? { url, oauth } : undefined,
      inboundSecret: set.INBOUND_MAIL_SECRET,
      signature: set.MAIL_SIGNATURE,
      chatUrl: set.MAIL_CHAT_URL,
      mailsPerSender: set.MAILS_PER_SENDER,
    };
  },
  title: () => "e-mail",
  checkName: "smtp",
  async check(options) {
    const sending = await checkSmtp(options);
    const { imap, timeoutMs } = options;
    return imap ? `${sending} ${await checkImap(imap, timeoutMs)}` : sending;
  },

  plan: planMails,
  mailsCodes: true,
  reachesStaff: ({ staff }) => Boolean(staff?.length),

  webhook: {
    summary: "One raw e-mail, with INBOUND_MAIL_SECRET as the bearer token",
    needs: "INBOUND_MAIL_SECRET",
    streams: true,
  },
  pages: { summary: "A page that a mail links to" },
  open,
});

function open(options: EmailOptions, dependencies: Dependencies): Connection {
  const { imap, inboundSecret, timeoutMs } = options;
  let inbox: Promise<Inbox> | undefined;
  async function receive(mail: RawMail): Promise<void> {
    inbox ??= import("./inbox.ts").then(({ Inbox }) => new Inbox(options, dependencies));
    await (await inbox).receive(mail);
  }
  async function receivePosted({ header, body }: WebhookRequest): Promise<void> {
    const given = /^Bearer +(\S+)$/i.exec(header("authorization") ?? "")?.[1];
    if (!given || !inboundSecret || !isSameSecret(given, inboundSecret)) {
      throw new DeskError(
        "unauthorized",
        "Send INBOUND_MAIL_SECRET as Authorization: Bearer <token>.",
      );
    }
    const mail = await rawMailOf(body);
    if (mail.bytes.length === 0)
      throw new DeskError("invalid_request", "The body must be a raw mail.");
    await receive(mail);
  }
  const mailbox = imap && new Mailbox({ ...imap, timeoutMs }, dependencies, receive);
  return {
    sender: emailSender(options, dependencies),
    receive: inboundSecret ? receivePosted : undefined,
    page: (request) => openPage(request, options, dependencies),
    stop: async () => mailbox?.close(),
  };
}

function serverUrl(scheme: string): z.ZodOptional<z.ZodURL> {
  const error = `must be a URL such as ${scheme}s://user:password@host, with the password percent-encoded`;
  return z.url({ protocol: new RegExp(`^${scheme}s?$`), hostname: /./, error }).optional();
}
