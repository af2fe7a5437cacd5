export interface ChatwootOptions {
  url: string;
  botToken: string;
  webhookSecret: string;
  /** How long to wait for the service. The default is 10 seconds. */
  timeoutMs?: number;
}
