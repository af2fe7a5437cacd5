import { DeskError } from "../../domain/errors.ts";
import type { TextOptions } from "../../domain/operator.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import type { Wording } from "../dependencies.ts";
import { send } from "../messages/send.ts";
import { requireSeen } from "./seen.ts";
import { take } from "./take.ts";

/** How far back a request that is sent again is recognised. */
const EVENTS_READ = 200;

interface Written extends TextOptions {
  operator: string;
  text: string;
}

export async function reply(
  wording: Wording,
  log: TicketLog,
  tx: Transaction,
  written: Written,
): Promise<void> {
  const { operator, text, requestId } = written;
  if (await isRepeat(log, tx, written)) return;
  await requireSeen(log, tx, written);
  await take(wording, log, tx, operator);
  send(log, [{ role: "operator", author: operator, text, requestId }]);
}

export async function note(log: TicketLog, tx: Transaction, written: Written): Promise<void> {
  const { operator, text, requestId } = written;
  if (await isRepeat(log, tx, written)) return;
  log.append({ type: "note_added", operator, text, requestId });
}

async function isRepeat(log: TicketLog, tx: Transaction, written: Written): Promise<boolean> {
  if (written.requestId === undefined) return false;
  const events = await tx.tickets.latest(
    log.ticket.id,
    ["message_sent", "note_added"],
    EVENTS_READ,
  );
  const earlier = events.find((it) => "requestId" in it && it.requestId === written.requestId);
  if (earlier && "text" in earlier && earlier.text !== written.text) {
    throw new DeskError("invalid_request", "requestId: was already used for a different text");
  }
  return earlier !== undefined;
}
