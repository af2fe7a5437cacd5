import { DeskError } from "../../domain/errors.ts";
import type { TextOptions } from "../../domain/operator.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { attach, staffOf } from "../attachments/attach.ts";
import type { Uses, Wording } from "../dependencies.ts";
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
  uses: Wording & Uses<"newId">,
  log: TicketLog,
  tx: Transaction,
  written: Written,
): Promise<void> {
  const { operator, text, requestId } = written;
  if (await isRepeat(log, tx, written)) return;
  await requireSeen(log, tx, written);
  await take(uses, log, tx, operator);
  const uploads = { holder: staffOf(log.ticket.id), uploads: written.attachments };
  const files = await attach(uses, log, tx, uploads);
  send(log, [{ role: "operator", author: operator, text, requestId, ...files }]);
}

export async function note(log: TicketLog, tx: Transaction, written: Written): Promise<void> {
  const { operator, text, requestId } = written;
  if (written.attachments?.length) {
    throw new DeskError("invalid_request", "attachments: a note cannot carry files");
  }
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
