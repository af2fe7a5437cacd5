import type { IncomingFile } from "../../domain/attachment.ts";
import { chooseLocale } from "../../domain/chat-words.ts";
import { readLanguage } from "../../domain/detect-language.ts";
import { type ReceivedMail, WHOLE_MAIL_CHARS } from "../../domain/mail.ts";
import type { Relay } from "../../domain/remote.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Caller } from "../../domain/wire.ts";
import type { StoredTurn } from "../../store/ticket-reader.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { attach } from "../attachments/attach.ts";
import { checkFile } from "../attachments/check-file.ts";
import { firstAgent, type Uses } from "../dependencies.ts";
import { mayProve, takeCode } from "../guests/code.ts";
import { acceptText, safeText } from "../safe-text.ts";
import { type Opening, readOpening } from "./opening.ts";

export type OpenerUses = Uses<"team" | "roster" | "languages" | "newId">;

export interface Incoming {
  message: string;
  messageId: string;
  ticketId?: string;
  language?: string;
  timeZone?: string;
  /** The ids of the customer's uploads. */
  attachments?: string[] | null;
  files?: IncomingFile[];
  mail?: ReceivedMail;
  relay?: Relay;
}

/** With `opening`, the message is the next to be answered, and its turn need read nothing more. */
export type ReceivedTurn = StoredTurn & { opening?: Opening };

/**
 * Step 1 of a turn: takes the secrets out of a message and commits it. A message id that this
 * customer has used before gives the turn that it started then.
 */
export async function receive(
  uses: OpenerUses & Uses<"store" | "settings">,
  caller: Caller,
  incoming: Incoming,
): Promise<ReceivedTurn> {
  const { messageId, ticketId, timeZone } = incoming;
  const uploads = incoming.attachments ?? [];
  const files = await Promise.all((incoming.files ?? []).map(checkFile));
  const accepted = acceptText(incoming.message, uses.settings.limits.messageChars, {
    mayBeEmpty: uploads.length + files.length > 0 || incoming.mail !== undefined,
  });
  const languageAfter = await readLanguage(
    accepted.text,
    uses.languages,
    uses.settings.languages.length === 0,
  );
  const codes = uses.languages.map(({ code }) => code);
  const wanted = chooseLocale([incoming.language ?? ""], codes)?.code;

  return uses.store.transact(async (tx) => {
    const earlier = await tx.tickets.turn(caller.customerId, messageId);
    if (earlier) return earlier;

    const log = ticketId
      ? await tx.log(ticketId)
      : openTicket(uses, tx, caller, { language: wanted });
    requireOwn(caller, log.ticket);
    if (log.ticket.resolved) log.append({ type: "reopened", owner: firstAgent(uses) });
    const number = log.ticket.messages + 1;
    const { text: withoutCode, check } = takeCode(log, incoming.message, uses.store.guestKey);
    const { text, found } =
      withoutCode === incoming.message ? accepted : acceptText(withoutCode, Infinity);
    log.append({
      type: "message_received",
      number,
      messageId,
      text,
      language: languageAfter(log.ticket.language),
      timeZone,
      redacted: found,
      ...(incoming.mail && { mail: withoutSecrets(incoming.mail, log, uses.store.guestKey) }),
      relay: incoming.relay,
      ...(await attach(uses, log, tx, { holder: caller.customerId, uploads, files })),
    });
    if (check && mayProve(incoming, log.ticket)) log.append(check);
    // On a shared database, another instance may take the turn before this one has its lease.
    const isNext = log.ticket.unanswered.length === 1 && !uses.store.leases;
    const opening = isNext ? await readOpening(tx, log.ticket, log.appended) : undefined;
    return { ticketId: log.ticket.id, message: number, opening };
  });
}

function withoutSecrets(mail: ReceivedMail, log: TicketLog, key: string): ReceivedMail {
  const safe = (text: string): string => safeText(takeCode(log, text, key).text, WHOLE_MAIL_CHARS);
  return { ...mail, subjectLine: safe(mail.subjectLine), whole: safe(mail.whole) };
}

/** Another customer's ticket looks exactly like one that does not exist. */
export function requireOwn(caller: Caller, ticket: Ticket | undefined): Ticket {
  if (ticket?.customerId === caller.customerId && ticket.guest === Boolean(caller.guest)) {
    return ticket;
  }
  throw ticketNotFound();
}

/** Opens a ticket under an id that was chosen elsewhere, unless it is open already. */
export async function ensureTicket(
  uses: OpenerUses & Uses<"store">,
  ticketId: string,
  caller: Caller,
): Promise<void> {
  const { store } = uses;
  if (await store.tickets.get(ticketId)) return;
  try {
    await store.transact((tx) => openTicket(uses, tx, caller, { id: ticketId }));
  } catch (error) {
    // Another instance may have opened it in the same moment.
    if (!(await store.tickets.get(ticketId))) throw error;
  }
}

function openTicket(
  uses: OpenerUses,
  tx: Transaction,
  caller: Caller,
  { id = uses.newId("tkt"), language = uses.languages[0].code },
): TicketLog {
  return tx.open(id, {
    type: "ticket_opened",
    customerId: caller.customerId,
    guest: Boolean(caller.guest),
    owner: firstAgent(uses),
    language,
    traceId: uses.newId("trace"),
    rosterVersion: uses.roster.version,
  });
}
