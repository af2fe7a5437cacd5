export interface EmailOptions {
  /** Such as `smtps://user:password@smtp.example.com`. */
  smtpUrl: string;
  /** An address, with or without a name: `Acme <help@acme.example>`. */
  from: string;
  /** Who hears of escalations and overdue approvals. */
  staff?: string[];
  /** How long to wait for a connection and the server's greeting. The default is 10 seconds. */
  timeoutMs?: number;
  /** The mailbox that receives the mail for `from`. */
  imap?: ImapOptions;
  /** The bearer token of `POST /webhooks/email`. */
  inboundSecret?: string;
  /** Ends each answer. The default is a closing in the customer's language, and the shop's name. */
  signature?: string;
  /** The shop's page with the chat. The default is the desk's own. */
  chatUrl?: string;
  /** How many new mails, and how many replies, one sender has answered in a day. The default is 15. */
  mailsPerSender?: number;
}

export interface ImapOptions {
  /** Such as `imaps://user:password@imap.example.com`. A path names a folder other than the inbox. */
  url: string;
  /** Signs in with a token in place of the password. */
  oauth?: OAuthOptions;
  /** How often to look, besides when the server tells of new mail. The default is 15 seconds. */
  pollMs?: number;
}

export interface OAuthOptions {
  tokenUrl: string;
  clientId: string;
  clientSecret?: string;
  /** Without it, the client signs in as itself. */
  refreshToken?: string;
  scope?: string;
}

export const DEFAULT_TIMEOUT_MS = 10_000;

export function readsMail({ imap, inboundSecret }: EmailOptions): boolean {
  return Boolean(imap ?? inboundSecret);
}
