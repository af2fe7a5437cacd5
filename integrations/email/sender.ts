import type { SendMailOptions } from "nodemailer";
import { MINUTE_MS } from "../../domain/clock.ts";
import type { EventOf } from "../../domain/events.ts";
import { CODE_MINUTES } from "../../domain/guest.ts";
import type { ReceivedMail } from "../../domain/mail.ts";
import { isRefund } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { DECIDED, overdueOffer } from "../../outbox/notices.ts";
import { CUSTOMER_LANE } from "../../outbox/plan.ts";
import { type Attempt, LONG_RETRY_WAITS_MS, type Sender } from "../../outbox/sender.ts";
import { describeApproval, describeEscalation } from "../../outbox/staff-text.ts";
import { Attachments } from "../../store/attachments.ts";
import { Deliveries } from "../../store/deliveries.ts";
import { codeOf } from "../../store/guest-code.ts";
import type { Store } from "../../store/store.ts";
import { addressOf, domainOf, isAddress } from "./address.ts";
import { writeLetter } from "./letter.ts";
import type { EmailOptions } from "./options.ts";
import { REPLY } from "./plan.ts";
import { ACCEPTANCE_MS, PartlyRefused, sendMail } from "./smtp.ts";
import { mailable } from "./typed-address.ts";

/** How many messages back a mail looks for its own, and for the mail that it answers. */
const RECENT = 20;
const MAX_PARTLY_SENT = 1_000;

type Sent = EventOf<"message_sent">;
type Mail = (SendMailOptions & { to: string[] }) | { dropped: string };

/** `send` is for a trial, which has no mail server. */
export function emailSender(
  options: EmailOptions,
  dependencies: Dependencies,
  send = sendMail,
): Sender {
  const domain = domainOf(options.from);
  // Who is still owed each mail that others have. No address is stored, so a restart forgets this.
  const owed = new Map<string, string[]>();
  return {
    waitsMs: LONG_RETRY_WAITS_MS,
    attemptMs: ACCEPTANCE_MS + MINUTE_MS,
    async send(attempt) {
      const mail = await write(attempt, options, dependencies);
      if ("dropped" in mail) return mail;
      const { id } = attempt.delivery;
      await send(options, {
        // The same on a retry, so that a mailbox can tell a repeat.
        messageId: `<${id}@${domain}>`,
        references: `<${attempt.ticket.id}@${domain}>`,
        headers: { "Auto-Submitted": "auto-generated" },
        ...mail,
        to: owed.get(id) ?? mail.to,
      }).catch((error: unknown) => {
        if (error instanceof PartlyRefused) owed.set(id, error.refused);
        if (owed.size > MAX_PARTLY_SENT) owed.delete(owed.keys().next().value ?? id);
        throw error;
      });
      owed.delete(id);
      return "sent";
    },
    async onFailed({ ticketId, kind }, why) {
      if (kind !== REPLY) return;
      const detail = `A reply did not reach the customer. ${why}`;
      await dependencies.handToPerson(ticketId, { reason: "undelivered", detail });
    },
    async onSeen(ticketId, seq) {
      const { db, atomically } = dependencies.store;
      const waiting = await new Deliveries(db).waiting(ticketId, "email", CUSTOMER_LANE);
      const outcome = { status: "dropped", lastError: "The customer saw it in the chat." } as const;
      // The answer to a mail always goes: whoever opened its link may have been a mail scanner.
      for (const mail of waiting.filter((it) => it.seq <= seq && it.kind !== REPLY)) {
        await atomically((trx) => new Deliveries(trx).record(mail, outcome));
      }
    },
  };
}

async function write(
  attempt: Attempt,
  options: EmailOptions,
  dependencies: Dependencies,
): Promise<Mail> {
  const { ticket, event } = attempt;
  const { staff = [] } = options;
  if (event.type === "message_sent") return toCustomer(attempt, options, dependencies);
  if (event.type === "code_sent") return withCode(ticket, event, dependencies);
  if (event.type === "escalated") {
    const subject = subjectOf(dependencies, `A ticket needs a person (${event.escalation.reason})`);
    return {
      to: staff,
      subject,
      text: describeEscalation(ticket, event.escalation, dependencies.publicUrl),
    };
  }
  const offer = await overdueOffer(dependencies.store, event);
  if (!offer) return DECIDED;
  const text = describeApproval(ticket, offer, dependencies.publicUrl);
  const what = isRefund(offer) ? "A refund's approval" : "An approval";
  return { to: staff, subject: subjectOf(dependencies, `${what} is overdue`), text };
}

function withCode(ticket: Ticket, event: EventOf<"code_sent">, dependencies: Dependencies): Mail {
  const { clock, store } = dependencies;
  if (ticket.code?.seq !== event.seq || event.expiresAt <= clock.now().toISOString()) {
    return { dropped: "The code is no longer valid." };
  }
  const language = dependencies.languageOf(ticket);
  const values = { code: codeOf(store.guestKey, ticket.id, event.seq), minutes: CODE_MINUTES };
  return mailTo(event.buyer.email, {
    subject: subjectOf(dependencies, say(language, "codeSubject")),
    text: say(language, "codeMail", values),
  });
}

async function toCustomer(
  attempt: Attempt,
  options: EmailOptions,
  dependencies: Dependencies,
): Promise<Mail> {
  const { store, shop } = dependencies;
  const { ticket } = attempt;
  const address = await addressOf(ticket, shop);
  if (!address) return { dropped: "The customer has no e-mail address." };
  const [sent, answering] = await Promise.all([
    messagesOf(attempt, store),
    latestMail(ticket, address, store),
  ]);
  const messages = await mailable(sent, address, attempt, dependencies);
  const attachments = new Attachments(store.db);
  const files = await Promise.all(messages.map((it) => attachments.ofMessage(ticket.id, it)));
  return mailTo(address, {
    ...writeLetter({ ticket, address, messages, answering }, options, dependencies),
    attachments: files.flat().map(({ name, type, content }) => ({
      filename: name,
      contentType: type,
      content,
    })),
  });
}

/** A reply holds the messages of its commit: those of the same moment that no earlier mail has. */
async function messagesOf({ delivery, event }: Attempt, { db, tickets }: Store): Promise<Sent[]> {
  if (event.type !== "message_sent") return [];
  if (delivery.kind !== REPLY) return [event];
  const earlier = await new Deliveries(db).latest(delivery, event.seq - 1);
  const recent = await tickets.messages(delivery.ticketId, event.number - RECENT, event.number);
  const before = recent.findLastIndex(
    ({ type, at, seq }) => type !== "message_sent" || at !== event.at || seq <= (earlier?.seq ?? 0),
  );
  return recent.slice(before + 1).filter((it) => it.type === "message_sent");
}

async function latestMail(
  ticket: Ticket,
  address: string,
  { tickets }: Store,
): Promise<ReceivedMail | undefined> {
  const received = await tickets.latest(ticket.id, ["message_received"], RECENT);
  return received
    .map((it) => (it.type === "message_received" ? it.mail : undefined))
    .findLast((mail) => mail?.address === address.toLowerCase());
}

function mailTo(address: string, mail: SendMailOptions): Mail {
  return isAddress(address)
    ? { ...mail, to: [address] }
    : { dropped: "The customer's e-mail address is not one plain address." };
}

function subjectOf({ settings: { shopName } }: Dependencies, subject: string): string {
  return shopName ? `${shopName}: ${subject}` : subject;
}
