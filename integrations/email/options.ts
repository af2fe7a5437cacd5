export interface EmailOptions {
  /** Such as `smtps://user:password@smtp.example.com`. */
  smtpUrl: string;
  /** An address, with or without a name: `Acme <help@acme.example>`. */
  from: string;
  /** Who hears of escalations and overdue approvals. */
  staff?: string[];
  /** How long to wait for a connection and the server's greeting. The default is 10 seconds. */
  timeoutMs?: number;
}
