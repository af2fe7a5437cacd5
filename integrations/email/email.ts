import { z } from "zod";
import type { EmailOptions } from "../../domain/channels.ts";
import { say } from "../../domain/phrases.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { describeApproval, describeCase } from "../../outbox/case.ts";
import { type Courier, PATIENT_WAITS_MS, type Parcel } from "../../outbox/courier.ts";
import type { Host } from "../../outbox/host.ts";
import { DECIDED, overdueOffer } from "../../outbox/notices.ts";
import { sendMail } from "./smtp.ts";

const MAX_ADDRESS_CHARS = 254;

type Letter = { to: string[]; subject: string; text: string } | { dropped: string };

export function emailCourier(options: EmailOptions, host: Host): Courier {
  const domain = /@([\w.-]+)>?$/.exec(options.from)?.[1] ?? "localhost";
  return {
    channel: "email",
    waitsMs: PATIENT_WAITS_MS,
    async send(parcel) {
      const letter = await write(parcel, options.staff ?? [], host);
      if ("dropped" in letter) return letter;
      const { shopName } = host.settings;
      await sendMail(options, {
        ...letter,
        subject: shopName ? `${shopName}: ${letter.subject}` : letter.subject,
        // The same on a retry, so that a mailbox can tell a repeat.
        messageId: `<${parcel.delivery.id}@${domain}>`,
        references: `<${parcel.ticket.id}@${domain}>`,
        headers: { "Auto-Submitted": "auto-generated" },
      });
      return "sent";
    },
  };
}

async function write({ ticket, event }: Parcel, staff: string[], host: Host): Promise<Letter> {
  if (event.type === "message_sent") return toCustomer(ticket, event.text, host);
  if (event.type === "escalated") {
    const subject = `A ticket needs a person (${event.escalation.reason})`;
    return { to: staff, subject, text: describeCase(ticket, event.escalation, host.publicUrl) };
  }
  const offer = await overdueOffer(host.store, event);
  if (!offer) return DECIDED;
  const text = describeApproval(ticket, offer, host.publicUrl);
  return { to: staff, subject: "A refund's approval is overdue", text };
}

/**
 * A guest can leave anyone's address. So a letter quotes nothing that the customer wrote, and a guest,
 * who has no refunds, gets one only when an operator has written or approved it.
 */
async function toCustomer(ticket: Ticket, message: string, host: Host): Promise<Letter> {
  const { guest, email, customerId } = ticket;
  const address = guest ? email : (await host.shop.account(customerId)).customer?.email?.trim();
  if (!address) return { dropped: "The customer has no e-mail address." };
  if (address.length > MAX_ADDRESS_CHARS || !z.regexes.html5Email.test(address)) {
    return { dropped: "The customer's e-mail address is not one plain address." };
  }
  const language = host.languageOf(ticket);
  const text = `${message}\n\n-- \n${say(language, "mailFooter")}`;
  return { to: [address], subject: say(language, "mailSubject"), text };
}
