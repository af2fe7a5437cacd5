export interface ChatwootOptions {
  url: string;
  botToken: string;
  webhookSecret: string;
  /** Only the shop's token signs a customer in, and a contact's identifier does not. */
  requireToken?: boolean;
  /** How long to wait for the service. The default is 10 seconds. */
  timeoutMs?: number;
}

/** Chatwoot documents the first spelling and reads both. nginx drops a name with underscores. */
export function tokenHeaders({ botToken }: ChatwootOptions): Record<string, string> {
  return { api_access_token: botToken, "api-access-token": botToken };
}
