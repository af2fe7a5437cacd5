import { createHash } from "node:crypto";
import type { BackEnd } from "../../domain/back-end.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Account } from "../../domain/shop.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { TicketLog } from "../../store/transaction.ts";
import { accountOf } from "../guests/account-of.ts";
import { logAnswers, type ToEvent } from "../offers/log-answers.ts";

// What an operator's refund and their other actions have in common.

/** One request makes one offer, however often it is sent. */
export function offerIdOf(ticketId: string, requestId: string): string {
  return `off_${createHash("sha256").update(`${ticketId} ${requestId}`).digest("hex").slice(0, 32)}`;
}

/** The shop's answers are logged with what comes of them, so a request that is refused leaves no trace. */
export function holdAnswers(shop: BackEnd): { backEnd: BackEnd; logOn(log: TicketLog): void } {
  const held: ToEvent[] = [];
  return {
    backEnd: logAnswers(shop, (toEvent) => held.push(toEvent)),
    logOn(log) {
      for (const toEvent of held) log.append(toEvent(log.ticket));
    },
  };
}

export function recordsOf(ticket: Ticket, shop: Pick<BackEnd, "account">): Promise<Account> {
  return inPlainWords(accountOf(ticket, shop));
}

/** For a read of the shop. The error that it would throw names the call, which is for the log. */
export function inPlainWords<T>(reading: Promise<T>): Promise<T> {
  return reading.catch((cause: unknown) => {
    if (!(cause instanceof DeskError) || cause.code !== "shop_unavailable") throw cause;
    throw new DeskError(cause.code, "The shop is not answering. Try again in a moment.", { cause });
  });
}
