import { DAY_MS, later, MINUTE_MS } from "../../domain/clock.ts";
import type { EventBody } from "../../domain/events.ts";
import { type Buyer, CODE_LIFETIME_MS, CODE_MARK, guessesLeft } from "../../domain/guest.ts";
import { numberOf } from "../../domain/reference.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { codeOf } from "../../store/guest-code.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";

const CODES_AN_ADDRESS = 5;

/** Six digits, as people type or paste them. */
const CODE = /(?<![\d０-９])(?:[\d０-９]{3}[\s-]?[\d０-９]{3}|\d(?: \d){5})(?![\d０-９])/g;

/**
 * A code in a mail proves nothing about whoever has the ticket open in the chat. They could have left
 * a buyer's address, and would get the buyer's orders.
 */
export function mayProve({ mail }: { mail?: unknown }, { mailedFrom }: Ticket): boolean {
  return !mail || mailedFrom !== undefined;
}

/** Has a code mailed, unless one has just been. False if that address has had too many. */
export async function sendCode(log: TicketLog, tx: Transaction, buyer: Buyer): Promise<boolean> {
  const { code } = log.ticket;
  const expiresAt = later(log.now, CODE_LIFETIME_MS);
  const fresh = code && code.expiresAt > later(log.now, CODE_LIFETIME_MS - MINUTE_MS);
  if (fresh && code.guesses === 0 && code.buyer.email === buyer.email) return true;
  const limit = { name: `code ${buyer.email}`, most: CODES_AN_ADDRESS, windowMs: DAY_MS };
  if (!(await tx.attempts.add(limit, log.now))) return false;
  log.append({ type: "code_sent", buyer, expiresAt });
  return true;
}

/**
 * Takes the mailed code out of a message before it is stored, and judges it. While the code can be
 * used, every six digits but the order's number are a guess. Afterwards only the code itself goes.
 */
export function takeCode(
  { ticket, now }: TicketLog,
  written: string,
  key: string,
): { text: string; check?: EventBody } {
  const { code, found } = ticket;
  if (!code) return { text: written };
  const right = codeOf(key, ticket.id, code.seq);
  const left = guessesLeft(code, now.toISOString());
  const guesses: string[] = [];
  const text = written.replace(CODE, (typed) => {
    const digits = typed.normalize("NFKC").replace(/\D/g, "");
    if (digits !== right && (left === 0 || digits === numberOf(found?.order ?? ""))) return typed;
    guesses.push(digits);
    return CODE_MARK;
  });
  if (guesses.length === 0 || code.used) return { text };
  const isRight = guesses.slice(0, left).includes(right);
  const result = isRight ? "right" : guesses.length < left ? "wrong" : "expired";
  return {
    text,
    check: { type: "code_checked", message: ticket.messages + 1, guesses: guesses.length, result },
  };
}
