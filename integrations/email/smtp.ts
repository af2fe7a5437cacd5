import type { SendMailOptions, Transporter } from "nodemailer";
import { MINUTE_MS } from "../../domain/clock.ts";
import { SetupError } from "../../domain/errors.ts";
import { DeliveryError } from "../../outbox/sender.ts";
import { addressIn } from "./address.ts";
import { DEFAULT_TIMEOUT_MS, type EmailOptions } from "./options.ts";

/**
 * A server may scan a message before it accepts it, and to give up meanwhile is to send it twice.
 * RFC 5321 asks a client to wait this long.
 */
export const ACCEPTANCE_MS = 10 * MINUTE_MS;

const ADVICE: Record<string, string> = {
  EAUTH: "Check the user and password in SMTP_URL.",
  EENVELOPE: "It refused the sender (MAIL_FROM) or the recipient.",
  EMESSAGE: "It refused the message.",
};

const CONNECTION_ADVICE =
  "Check the host and port in SMTP_URL: smtps:// is for port 465, and smtp:// for 587.";

/** The server took the mail for some of its recipients only. */
export class PartlyRefused extends DeliveryError {
  readonly refused: string[];

  constructor({ accepted = [], rejected = [], rejectedErrors = [] }: Receipt) {
    const codes = [...new Set(rejectedErrors.map(({ responseCode = 0 }) => responseCode))];
    const count = `${rejected.length} of ${accepted.length + rejected.length}`;
    super(`The SMTP server refused ${count} recipients (${codes.join(", ")}). Check STAFF_EMAIL.`, {
      final: codes.every((code) => code >= 500),
    });
    this.refused = rejected;
  }
}

interface Receipt {
  accepted?: string[];
  rejected?: string[];
  rejectedErrors?: { responseCode?: number }[];
}

export async function sendMail(options: EmailOptions, mail: SendMailOptions): Promise<void> {
  // By this the inbox knows the desk's own mail, should it be sent there.
  const headers = { ...(mail.headers as object), "X-Loop": addressIn(options.from) };
  const send = (server: Transporter): Promise<Receipt> =>
    server.sendMail({ ...mail, headers, from: options.from });
  const receipt = await withServer(options, send, ACCEPTANCE_MS);
  if (receipt.rejected?.length) throw new PartlyRefused(receipt);
}

/** Connects and signs in, and sends nothing. Throws a `SetupError` that gives the fix. */
export async function checkSmtp(options: EmailOptions): Promise<string> {
  await withServer(options, (server) => server.verify()).catch((error: DeliveryError) => {
    throw new SetupError(error.message);
  });
  return "The SMTP server accepts the connection and any sign-in. No mail was sent.";
}

async function withServer<T>(
  { smtpUrl, timeoutMs = DEFAULT_TIMEOUT_MS }: EmailOptions,
  work: (server: Transporter) => Promise<T>,
  silenceMs = timeoutMs,
): Promise<T> {
  let server: Transporter | undefined;
  try {
    const { createTransport } = await import("nodemailer");
    const url = new URL(smtpUrl);
    for (const name of ["dnsTimeout", "connectionTimeout", "greetingTimeout"]) {
      url.searchParams.set(name, String(timeoutMs));
    }
    url.searchParams.set("socketTimeout", String(silenceMs));
    server = createTransport(url.href);
    return await work(server);
  } catch (error) {
    throw explain(error);
  } finally {
    server?.close();
  }
}

/** Only codes are kept: the server's own words can quote the sign-in, or a customer's address. */
function explain(error: unknown): DeliveryError {
  const { code = "no connection", responseCode = 0 } = Object(error) as {
    code?: string;
    responseCode?: number;
  };
  const codes = responseCode ? `${code}, ${responseCode}` : code;
  const advice = ADVICE[code] ?? CONNECTION_ADVICE;
  // A refused sign-in is tried again, so that mail goes by itself once the password is mended.
  const final = responseCode >= 500 && (code === "EENVELOPE" || code === "EMESSAGE");
  return new DeliveryError(`The SMTP server failed (${codes}). ${advice}`, { final });
}
