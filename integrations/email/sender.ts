import { z } from "zod";
import { MINUTE_MS } from "../../domain/clock.ts";
import type { EventOf } from "../../domain/events.ts";
import { CODE_MINUTES } from "../../domain/guest.ts";
import { say } from "../../domain/phrases.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { DECIDED, overdueOffer } from "../../outbox/notices.ts";
import { CUSTOMER_LANE } from "../../outbox/plan.ts";
import { type Attempt, LONG_RETRY_WAITS_MS, type Sender } from "../../outbox/sender.ts";
import { describeApproval, describeEscalation } from "../../outbox/staff-text.ts";
import { Deliveries } from "../../store/deliveries.ts";
import { codeOf } from "../../store/guest-code.ts";
import type { EmailOptions } from "./options.ts";
import { ACCEPTANCE_MS, PartlyRefused, sendMail } from "./smtp.ts";

const MAX_ADDRESS_CHARS = 254;
const MAX_PARTLY_SENT = 1_000;

type Mail = { to: string[]; subject: string; text: string } | { dropped: string };

export function emailSender(options: EmailOptions, dependencies: Dependencies): Sender {
  const domain = /@([\w.-]+)>?$/.exec(options.from)?.[1] ?? "localhost";
  // Who is still owed each mail that others have. No address is stored, so a restart forgets this.
  const owed = new Map<string, string[]>();
  return {
    waitsMs: LONG_RETRY_WAITS_MS,
    attemptMs: ACCEPTANCE_MS + MINUTE_MS,
    async send(attempt) {
      const mail = await write(attempt, options.staff ?? [], dependencies);
      if ("dropped" in mail) return mail;
      const { shopName } = dependencies.settings;
      const { id } = attempt.delivery;
      await sendMail(options, {
        ...mail,
        to: owed.get(id) ?? mail.to,
        subject: shopName ? `${shopName}: ${mail.subject}` : mail.subject,
        // The same on a retry, so that a mailbox can tell a repeat.
        messageId: `<${id}@${domain}>`,
        references: `<${attempt.ticket.id}@${domain}>`,
        headers: { "Auto-Submitted": "auto-generated" },
      }).catch((error: unknown) => {
        if (error instanceof PartlyRefused) owed.set(id, error.refused);
        if (owed.size > MAX_PARTLY_SENT) owed.delete(owed.keys().next().value ?? id);
        throw error;
      });
      owed.delete(id);
      return "sent";
    },
    async onSeen(ticketId, seq) {
      const { db, atomically } = dependencies.store;
      const waiting = await new Deliveries(db).waiting(ticketId, "email", CUSTOMER_LANE);
      const outcome = { status: "dropped", lastError: "The customer saw it in the chat." } as const;
      for (const mail of waiting.filter((it) => it.seq <= seq)) {
        await atomically((trx) => new Deliveries(trx).record(mail, outcome));
      }
    },
  };
}

async function write(
  { ticket, event }: Attempt,
  staff: string[],
  dependencies: Dependencies,
): Promise<Mail> {
  if (event.type === "message_sent") return toCustomer(ticket, event.text, dependencies);
  if (event.type === "code_sent") return withCode(ticket, event, dependencies);
  if (event.type === "escalated") {
    const subject = `A ticket needs a person (${event.escalation.reason})`;
    return {
      to: staff,
      subject,
      text: describeEscalation(ticket, event.escalation, dependencies.publicUrl),
    };
  }
  const offer = await overdueOffer(dependencies.store, event);
  if (!offer) return DECIDED;
  const text = describeApproval(ticket, offer, dependencies.publicUrl);
  return { to: staff, subject: "A refund's approval is overdue", text };
}

function withCode(ticket: Ticket, event: EventOf<"code_sent">, dependencies: Dependencies): Mail {
  const { clock, store } = dependencies;
  if (ticket.code?.seq !== event.seq || event.expiresAt <= clock.now().toISOString()) {
    return { dropped: "The code is no longer valid." };
  }
  const language = dependencies.languageOf(ticket);
  const values = { code: codeOf(store.guestKey, ticket.id, event.seq), minutes: CODE_MINUTES };
  return mailTo(event.buyer.email, say(language, "codeSubject"), say(language, "codeMail", values));
}

/**
 * A guest can leave anyone's address. So a mail quotes nothing that the customer wrote, and a guest
 * gets one only when an operator has written or approved it, or at the address that they have proved.
 */
async function toCustomer(
  ticket: Ticket,
  message: string,
  dependencies: Dependencies,
): Promise<Mail> {
  const { guest, email, proven, customerId } = ticket;
  const address = guest
    ? (proven?.email ?? email)
    : (await dependencies.shop.account(customerId)).customer?.email?.trim();
  if (!address) return { dropped: "The customer has no e-mail address." };
  const language = dependencies.languageOf(ticket);
  const text = `${message}\n\n-- \n${say(language, "mailFooter")}`;
  return mailTo(address, say(language, "mailSubject"), text);
}

function mailTo(address: string, subject: string, text: string): Mail {
  const plain = address.length <= MAX_ADDRESS_CHARS && z.regexes.html5Email.test(address);
  return plain
    ? { to: [address], subject, text }
    : { dropped: "The customer's e-mail address is not one plain address." };
}
