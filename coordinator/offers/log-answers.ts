import { createHash } from "node:crypto";
import { type BackEnd, backEndFrom, callOn } from "../../domain/back-end.ts";
import type { ShopAnswered } from "../../domain/events.ts";
import type { Account } from "../../domain/shop.ts";
import type { Ticket } from "../../domain/ticket.ts";

/** Makes the event for an answer, given the ticket that it is about to be logged on. */
export type ToEvent = (ticket: Ticket) => ShopAnswered;

/** A back end whose answers are logged, so that a ticket can be replayed without it. */
export function logAnswers(backEnd: BackEnd, log: (toEvent: ToEvent) => void): BackEnd {
  const type = "shop_answered";
  return backEndFrom(async (call, input) => {
    try {
      const answer = await callOn(backEnd, call, input);
      log((ticket) => ({
        type,
        call,
        ...(call === "account" ? describeAccount(answer as Account, ticket) : { answer }),
      }));
      return answer;
    } catch (error) {
      log(() => ({ type, call, failed: true }));
      throw error;
    }
  });
}

/** The customer's name and e-mail address stay out, and an account that has not changed is not repeated. */
function describeAccount({ customer, ...rest }: Account, ticket: Ticket): Partial<ShopAnswered> {
  const { id, address, paymentMethods } = customer ?? {};
  const { proven } = ticket;
  // A guest's replay must find the same orders under their address.
  const email = proven?.email === customer?.email?.trim().toLowerCase() ? proven?.email : undefined;
  const needed = address ?? paymentMethods ?? email ?? rest.can;
  const records =
    id && needed ? { customer: { id, email, address, paymentMethods }, ...rest } : rest;
  const digest = createHash("sha256")
    .update(JSON.stringify(records))
    .digest("base64url")
    .slice(0, 22);
  return digest === ticket.accountDigest ? { digest } : { digest, answer: records };
}
