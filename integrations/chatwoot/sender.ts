import { MINUTE_MS } from "../../domain/clock.ts";
import { HUMAN, type Ticket } from "../../domain/ticket.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { callHttp } from "../../outbox/http.ts";
import { type Attempt, DeliveryError, type Sender } from "../../outbox/sender.ts";
import { describeDraft, describeEscalation } from "../../outbox/staff-text.ts";
import { ChatwootLinks } from "../../store/chatwoot-links.ts";
import { DELIVERY_MARK } from "./event.ts";
import { type ChatwootOptions, tokenHeaders } from "./options.ts";

/** Short, since a customer is waiting: once they run out, a person gets the ticket. */
const WAITS_MS = [2_000, 5_000, 15_000, MINUTE_MS, 3 * MINUTE_MS];

/**
 * Chatwoot does not deduplicate, and a bot cannot read what it has posted. But each message comes
 * back as an event, so after a lost answer the desk waits this long for that before it posts again.
 */
const ECHO_MS = 20_000;

const WORTH_RETRYING = [408, 409, 429];

export function chatwootSender(options: ChatwootOptions, dependencies: Dependencies): Sender {
  const links = new ChatwootLinks(dependencies.store.db);
  return {
    waitsMs: WAITS_MS,
    async send(attempt) {
      const { delivery, ticket } = attempt;
      const link = await links.ofTicket(ticket.id);
      if (!link) return { dropped: "The ticket has no conversation." };
      if (await isOvertaken(attempt, dependencies)) return { dropped: "The ticket had moved on." };
      if (delivery.kind === "status") {
        await post(options, `${link.conversation}/toggle_status`, { status: statusFor(ticket) });
      } else {
        await post(options, `${link.conversation}/messages`, await bodyOf(attempt, dependencies));
      }
      return "sent";
    },
    async onFailed({ ticketId, kind }, why) {
      const detail = `A reply did not reach the customer. ${why}`;
      if (kind === "reply")
        await dependencies.handToPerson(ticketId, { reason: "undelivered", detail });
    },
  };
}

/**
 * An agent's words that are still waiting when staff step in stay unsaid, and so does an offer that
 * has closed meanwhile. News of money is always sent.
 */
async function isOvertaken({ ticket, event }: Attempt, { store }: Dependencies): Promise<boolean> {
  if (event.type !== "message_sent" || event.role !== "agent" || event.reports) return false;
  const offer = event.asks?.about === "offer" && (await store.ledger.get(event.asks.offerId));
  if (offer && offer.status === "expired") return true;
  const [taken] = await store.tickets.latest(ticket.id, ["taken"], 1);
  return taken !== undefined && taken.seq > event.seq;
}

/** From the ticket as it stands, so that a late delivery cannot undo a later change. */
function statusFor({ resolved, owner }: Ticket): string {
  if (resolved) return "resolved";
  return owner === HUMAN ? "open" : "pending";
}

/** JSON, unless there are files, which Chatwoot takes only in a form. */
async function bodyOf(attempt: Attempt, dependencies: Dependencies): Promise<object> {
  const { delivery, ticket, event } = attempt;
  const content = asPlainText(textOf(attempt, dependencies));
  const { attachments } = dependencies.store;
  const files = event.type === "message_sent" ? await attachments.ofMessage(ticket.id, event) : [];
  if (files.length === 0) {
    return {
      content,
      message_type: "outgoing",
      private: delivery.kind === "note",
      content_attributes: { [DELIVERY_MARK]: delivery.id },
    };
  }
  const form = new FormData();
  form.set("content", content);
  form.set("message_type", "outgoing");
  form.set(`content_attributes[${DELIVERY_MARK}]`, delivery.id);
  for (const { name, type, content: bytes } of files) {
    form.append("attachments[]", new Blob([new Uint8Array(bytes)], { type }), name);
  }
  return form;
}

function textOf({ ticket, event }: Attempt, { publicUrl }: Dependencies): string {
  if (event.type === "message_sent") {
    const pages = event.citations?.flatMap(({ url }) => url ?? []) ?? [];
    return [event.text, ...new Set(pages.filter((url) => !event.text.includes(url)))].join("\n\n");
  }
  if (event.type === "escalated") return describeEscalation(ticket, event.escalation, publicUrl);
  return describeDraft(ticket, publicUrl);
}

/** Chatwoot runs a message as a Liquid template, and a link in a note can mention its staff. */
function asPlainText(text: string): string {
  return text.replace(/\{(?=[{%])|mention(?=:\/\/)/g, "$&\u200b");
}

async function post(options: ChatwootOptions, path: string, body: object): Promise<void> {
  const { status, ok, json, retryAfterMs } = await callHttp({
    service: "Chatwoot",
    url: `${options.url}/api/v1/${path}`,
    headers: tokenHeaders(options),
    body: body instanceof FormData ? body : JSON.stringify(body),
    timeoutMs: options.timeoutMs,
    doubtMs: ECHO_MS,
  });
  if (ok && json) return;
  if (ok) throw new DeliveryError("Chatwoot did not answer in JSON.", { waitMs: ECHO_MS });
  const advice = status === 401 ? " Check CHATWOOT_BOT_TOKEN." : "";
  const final = status < 500 && !WORTH_RETRYING.includes(status);
  // A gateway that gave up waiting may have left Chatwoot to finish.
  const waitMs = status === 504 ? ECHO_MS : retryAfterMs;
  throw new DeliveryError(`Chatwoot answered ${status}.${advice}`, { final, waitMs });
}
