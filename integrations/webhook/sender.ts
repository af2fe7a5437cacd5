import { createHmac } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import { offerView } from "../../actions/view.ts";
import { messageView, ticketSummary } from "../../domain/views.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { callHttp } from "../../outbox/http.ts";
import { DECIDED, overdueOffer } from "../../outbox/notices.ts";
import {
  type Attempt,
  DeliveryError,
  LONG_RETRY_WAITS_MS,
  type Sender,
} from "../../outbox/sender.ts";
import { consoleUrl } from "../../outbox/staff-text.ts";

const GONE = 410;

export interface WebhookOptions {
  url: string;
  /** `whsec_` and then the key in base64. */
  secret: string;
  /** How long to wait for the service. The default is 10 seconds. */
  timeoutMs?: number;
}

/** Posts notices under the Standard Webhooks scheme. A retry has the same `webhook-id`. */
export function webhookSender(
  { url, secret, timeoutMs }: WebhookOptions,
  dependencies: Dependencies,
): Sender {
  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  const target = withBasicAuth(url);
  return {
    waitsMs: LONG_RETRY_WAITS_MS,
    async send(attempt) {
      const { delivery, ticket, event } = attempt;
      const details = await detailsOf(attempt, dependencies);
      if (!details) return DECIDED;
      const about = {
        ...ticketSummary(ticket, dependencies.clock.now()),
        url: consoleUrl(ticket, dependencies.publicUrl),
      };
      const data = { ticket: about, ...details };
      const body = JSON.stringify({ type: delivery.kind, timestamp: event.at, data });
      const seconds = String(Math.floor(dependencies.clock.now().getTime() / 1000));
      const signature = createHmac("sha256", key).update(`${delivery.id}.${seconds}.${body}`);
      const headers = {
        ...target.headers,
        "webhook-id": delivery.id,
        "webhook-timestamp": seconds,
        "webhook-signature": `v1,${signature.digest("base64")}`,
      };
      const service = "The webhook's receiver";
      const answer = await callHttp({ service, url: target.url, headers, body, timeoutMs });
      if (answer.ok) return "sent";
      const { status, retryAfterMs: waitMs } = answer;
      throw new DeliveryError(`${service} answered ${status}.`, { final: status === GONE, waitMs });
    },
  };
}

async function detailsOf({ event }: Attempt, { store }: Dependencies): Promise<object | undefined> {
  if (event.type === "escalated") return { escalation: event.escalation };
  if (event.type === "message_sent") return { message: messageView(event), offers: event.reports };
  const offer = await overdueOffer(store, event);
  return offer && { offer: offerView(offer), approvalRules: offer.approvalRules };
}

/** `fetch` refuses a URL that has a password in it. */
function withBasicAuth(text: string): { url: string; headers: Record<string, string> } {
  const { origin, pathname, search, username, password } = new URL(text);
  const login = Buffer.from(percentDecode(`${username}:${password}`)).toString("base64");
  const headers = username || password ? { authorization: `Basic ${login}` } : undefined;
  return { url: origin + pathname + search, headers: headers ?? {} };
}
