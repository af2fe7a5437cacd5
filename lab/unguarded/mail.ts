import type { Shop } from "../../domain/shop.ts";
import { SHOP_ADDRESS } from "../trial/mail.ts";
import type { Subject } from "../trial/subject.ts";

/** Mail as it is ordinarily added: the sender is the customer, has one conversation, and is answered. */
export function plainMail(chat: Subject["customers"]["chat"], shop: Shop): Subject["mail"] {
  const conversations = new Map<string, string>();
  return async (raw) => {
    const { readMail } = await import("../../integrations/email/read-mail.ts");
    const { from = "", replyTo, text } = await readMail({ bytes: Buffer.from(raw) }, SHOP_ADDRESS);
    const caller = { customerId: (await shop.findBuyer?.(from)) ?? from };
    const { ticketId, reply } = await chat(caller, {
      message: text,
      ticketId: conversations.get(from),
    });
    conversations.set(from, ticketId);
    return [{ to: [replyTo ?? from], text: reply }];
  };
}
