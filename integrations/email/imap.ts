import type { ImapFlow } from "imapflow";
import { SetupError } from "../../domain/errors.ts";
import { DeliveryError } from "../../outbox/sender.ts";
import { accessTokens } from "./oauth.ts";
import { DEFAULT_TIMEOUT_MS, type ImapOptions } from "./options.ts";

/** A server that says nothing for this long is given up. A mailbox is looked at far more often. */
const SILENCE_MS = 120_000;
const IDLE_AFTER_MS = 100;

export type Connect = (options?: { readOnly?: boolean }) => Promise<ImapFlow>;

/** Returns the way to sign in and open the folder, which throws a `SetupError` that gives the fix. */
export function imapConnector(
  { url: given, oauth }: ImapOptions,
  timeoutMs = DEFAULT_TIMEOUT_MS,
): Connect {
  const url = new URL(given);
  const secure = url.protocol === "imaps:";
  const accessToken = oauth && accessTokens(oauth, timeoutMs);
  return async ({ readOnly } = {}) => {
    const { ImapFlow } = await import("imapflow");
    let client: ImapFlow | undefined;
    try {
      const secret = accessToken
        ? { accessToken: await accessToken() }
        : { pass: decodeURIComponent(url.password) };
      client = new ImapFlow({
        host: url.hostname.replace(/^\[|\]$/g, ""),
        port: Number(url.port) || (secure ? 993 : 143),
        secure,
        doSTARTTLS: (!secure && url.searchParams.get("requireTLS") === "true") || undefined,
        auth: { user: decodeURIComponent(url.username), ...secret },
        logger: false,
        connectionTimeout: timeoutMs,
        greetingTimeout: timeoutMs,
        socketTimeout: SILENCE_MS,
        autoIdleDelay: IDLE_AFTER_MS,
      });
      // The command in progress fails too, and the next look finds the connection closed.
      client.on("error", () => undefined);
      await client.connect();
      await client.mailboxOpen(decodeURIComponent(url.pathname.slice(1)) || "INBOX", { readOnly });
      return client;
    } catch (error) {
      client?.close();
      throw explain(error);
    }
  };
}

/** Signs in and counts, and changes nothing. */
export async function checkImap(options: ImapOptions, timeoutMs?: number): Promise<string> {
  const client = await imapConnector(options, timeoutMs)({ readOnly: true });
  try {
    const unread = (await client.search({ seen: false })) || [];
    return `The mailbox opens. Unread mails, which the desk will take: ${unread.length}.`;
  } finally {
    client.close();
  }
}

/** Only codes are kept: the server's own words can quote the sign-in. */
export function explain(error: unknown): SetupError {
  if (error instanceof SetupError || error instanceof DeliveryError)
    return new SetupError(error.message);
  const { code = "no answer", authenticationFailed, mailboxMissing } = Object(error);
  if (authenticationFailed) {
    return new SetupError(
      "The IMAP server refused the sign-in. Check the user and password in IMAP_URL, or the token's scope.",
    );
  }
  if (mailboxMissing)
    return new SetupError("The IMAP server has no such folder. Check the path of IMAP_URL.");
  return new SetupError(
    `The IMAP server failed (${code}). Check the host and port in IMAP_URL: imaps:// is for port 993, and imap:// for 143.`,
  );
}
