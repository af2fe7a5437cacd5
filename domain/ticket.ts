import type { Escalation } from "./escalation.ts";
import type { CodeResult, Draft, EventOf, Question, TicketEvent } from "./events.ts";
import type { Buyer, MailedCode } from "./guest.ts";
import { isUnfinished, type OfferStatus, wasAccepted } from "./offer.ts";
import type { Rating } from "./rating.ts";
import type { Reference } from "./reference.ts";
import type { Thread } from "./remote.ts";
import type { TicketStatus } from "./ticket-status.ts";
import type { DeferredRequest, Transfer } from "./transfer.ts";

/** The owner of a ticket that is with a person. No agent may have this name. */
export const HUMAN = "human";

/** Raise it when `Ticket` or `apply` changes: stored snapshots are then folded again from the log. */
export const TICKET_SHAPE = 5;

const MAX_REFS = 24;
const SUBJECT_CHARS = 120;

/** A ticket's log, folded. Its size does not grow with the length of the conversation. */
export interface Ticket {
  id: string;
  customerId: string;
  guest: boolean;
  email?: string;
  /** The order that a guest last named with its address. That proves nothing more. */
  found?: { order: string; buyer: Buyer };
  code?: MailedCode;
  codeCheck?: { message: number; result: CodeResult };
  /** Set once a guest has typed the code, or if the ticket is answered only at this buyer's address. */
  proven?: Buyer;
  /** The sender of the mail that opened the ticket. Nobody else can read it or write in it. */
  mailedFrom?: string;
  /** Set while the customer's last message is a mail. A `silent` one gets no automatic answer. */
  byMail?: "answered" | "silent";
  traceId: string;
  seq: number;
  openedAt: string;
  updatedAt: string;
  subject: string;
  language: string;
  timeZone?: string;
  owner: string;
  operator?: string;
  resolved: boolean;
  rating?: Rating;
  tags?: string[];
  /** How often it has passed to or from a person. A turn that sees this change has lost its claim. */
  takeovers: number;
  escalation?: Pick<Escalation, "reason" | "dueAt">;
  /** Since when the customer has been waiting for a person. A snooze puts it in the future. */
  waitingSince?: string;
  messages: number;
  /** The numbers of the customer's messages whose turns have not ended, oldest first. */
  unanswered: number[];
  /** Those of them that are having a second turn, since a person handed them back unanswered. */
  handedBack?: number[];
  /** What the current turn has used of its caps. It outlives a crash. */
  turn: {
    /** The latest message that it may answer. Those that come in behind it wait. */
    upTo: number;
    transfers: Transfer[];
    modelCalls: number;
    slips: number;
    resumes: number;
    retakes: number;
  };
  /** Spent since the ticket was opened, or an operator last handed it back. */
  tokens: number;
  /** The sources that the ticket is about, latest last. */
  refs: Reference[];
  /** The request being passed around, and the agents that have had it with nothing to show. */
  request: { routedTo?: string; holders: string[]; bounces: number };
  /** How the present owner got the ticket. */
  handover?: { transfer: Transfer; message: number; notFound: string[] };
  /** The conversation with the remote agent that replied last, and whether it asked something. */
  remote?: Thread & { agent: string; asked: boolean };
  deferred: DeferredRequest[];
  drafts: Draft[];
  /** Set while the last thing said to the customer is a yes-or-no question of the desk's. */
  question?: Question & { message: number };
  /** Of the customer's records as the log last saw them. */
  accountDigest?: string;
  /** The offers that the customer can still accept, oldest first. */
  openOffers: string[];
  /** Accepted offers that are unfinished, or whose end the customer has yet to hear. */
  money: { offerId: string; status: OfferStatus; told: boolean }[];
}

const NEW_TURN: Ticket["turn"] = {
  upTo: 0,
  transfers: [],
  modelCalls: 0,
  slips: 0,
  resumes: 0,
  retakes: 0,
};
/** An address that a guest left was never checked, so news of an account must not go to it. */
const NO_GUEST: Partial<Ticket> = {
  mailedFrom: undefined,
  guest: false,
  email: undefined,
  code: undefined,
  proven: undefined,
};
const NEW_REQUEST: Ticket["request"] = { holders: [], bounces: 0 };

/** The shop's customer whose records the ticket reaches. A guest has none until they give the code. */
export function shopCustomerOf({ guest, customerId, proven }: Ticket): string | undefined {
  return guest ? proven?.customerId : customerId;
}

export function statusOf(ticket: Ticket): TicketStatus {
  if (ticket.resolved) return "resolved";
  if (ticket.owner === HUMAN) return "with_human";
  const waiting = ticket.money.some(({ status }) => status === "awaiting_approval");
  return waiting || ticket.drafts.length > 0 ? "awaiting_approval" : "open";
}

/** Whether the conversation is over, or could be: it has had a reply, and nobody owes another. */
export function canBeRated(ticket: Ticket): boolean {
  const { resolved, messages, waitingSince, unanswered, drafts, openOffers, money } = ticket;
  const owed = unanswered.length + drafts.length + openOffers.length + money.length;
  return resolved || (messages > 1 && owed === 0 && waitingSince === undefined);
}

/** The offers that the desk must carry on with by itself: it waits on no operator for these. */
export function offersToFinish(ticket: Ticket): string[] {
  return ticket.money
    .filter(({ status, told }) => !told || status !== "awaiting_approval")
    .map(({ offerId }) => offerId);
}

export function openTicket(id: string, event: EventOf<"ticket_opened">): Ticket {
  const { customerId, guest, traceId, language, owner, seq, at } = event;
  return {
    id,
    customerId,
    guest,
    traceId,
    language,
    owner,
    seq,
    openedAt: at,
    updatedAt: at,
    subject: "",
    resolved: false,
    takeovers: 0,
    messages: 0,
    unanswered: [],
    turn: NEW_TURN,
    tokens: 0,
    refs: [],
    request: NEW_REQUEST,
    deferred: [],
    drafts: [],
    openOffers: [],
    money: [],
  };
}

export function fold(id: string, [first, ...rest]: readonly TicketEvent[]): Ticket {
  if (first?.type !== "ticket_opened") throw new Error(`The log of ${id} has lost its beginning.`);
  return rest.reduce(apply, openTicket(id, first));
}

export function apply(ticket: Ticket, event: TicketEvent): Ticket {
  return { ...ticket, ...changesOf(ticket, event), seq: event.seq, updatedAt: event.at };
}

function changesOf(ticket: Ticket, event: TicketEvent): Partial<Ticket> {
  const { turn } = ticket;
  switch (event.type) {
    case "message_received":
      return {
        subject: ticket.subject || event.text.slice(0, SUBJECT_CHARS).toWellFormed(),
        language: event.language,
        timeZone: event.timeZone ?? ticket.timeZone,
        turn: ticket.unanswered.length > 0 ? turn : { ...turn, upTo: event.number },
        messages: event.number,
        unanswered: [...ticket.unanswered, event.number],
        waitingSince: ticket.owner === HUMAN ? waitStart(ticket, event.at) : ticket.waitingSince,
        ...afterMail(ticket, event),
      };
    case "message_sent":
      return afterMessageSent(ticket, event);
    case "turn_resumed":
      return { turn: { ...turn, resumes: turn.resumes + 1 } };
    case "turn_retaken": {
      const { resumes, retakes } = turn;
      return { turn: { ...NEW_TURN, upTo: ticket.messages, resumes, retakes: retakes + 1 } };
    }
    case "turn_ended":
      return {
        turn: { ...NEW_TURN, upTo: ticket.messages },
        unanswered: ticket.unanswered.filter((number) => number !== event.message),
        handedBack: ticket.handedBack?.filter((number) => number !== event.message),
      };
    case "model_called":
      if (event.briefing) return {};
      return {
        turn: { ...turn, modelCalls: turn.modelCalls + Number(!event.check) },
        tokens: ticket.tokens + event.inputTokens + event.outputTokens,
      };
    case "shop_answered":
      return { accountDigest: event.digest ?? ticket.accountDigest };
    case "slipped":
      return { turn: { ...turn, slips: turn.slips + 1 } };
    case "references_established": {
      const learned = event.refs.some((ref) => !ticket.refs.includes(ref));
      return { refs: withRefs(ticket.refs, event.refs), ...(learned && progress(ticket)) };
    }
    case "transferred":
      return afterTransfer(ticket, event);
    case "remote_answered":
      return afterRemoteAnswered(ticket, event);
    case "request_deferred":
      return { deferred: [...ticket.deferred, event.request] };
    case "offer_made":
      return { openOffers: [...ticket.openOffers, event.offer.id], ...progress(ticket) };
    case "offer_changed":
      return afterOfferChanged(ticket, event);
    case "draft_made":
      return {
        drafts: [...ticket.drafts.filter(({ id }) => !event.replaces?.includes(id)), event.draft],
        waitingSince: ticket.waitingSince ?? event.at,
      };
    case "draft_decided": {
      const drafts = ticket.drafts.filter(({ id }) => id !== event.draftId);
      const stillWaiting = drafts.length > 0 || event.verdict === "discarded";
      return { drafts, waitingSince: stillWaiting ? ticket.waitingSince : undefined };
    }
    case "escalated": {
      const { reason, dueAt } = event.escalation;
      return { ...toPerson(ticket, event.at), escalation: { reason, dueAt } };
    }
    case "taken":
      return { ...toPerson(ticket, event.at), operator: event.operator };
    case "released":
      return afterHandBack(ticket, event);
    case "tagged":
      return { tags: event.tags };
    case "snoozed":
      return { waitingSince: event.until ?? event.at };
    case "reopened":
      return toAgent(event.owner);
    case "resolved":
      return { resolved: true, waitingSince: undefined, question: undefined, drafts: [] };
    case "order_found":
      return { found: { order: event.order, buyer: event.buyer } };
    case "code_sent":
      return {
        code: { seq: event.seq, buyer: event.buyer, expiresAt: event.expiresAt, guesses: 0 },
      };
    case "code_checked":
      return afterCodeChecked(ticket, event);
    case "rated":
      return { rating: { score: event.score, comment: event.comment } };
    case "signed_in":
      return { ...NO_GUEST, customerId: event.customerId };
    case "contact_given":
      return { email: event.email };
    default:
      // The rest are there to be read by people, and change nothing.
      return {};
  }
}

export function withRefs(known: readonly Reference[], added: readonly Reference[]): Reference[] {
  return [...known.filter((ref) => !added.includes(ref)), ...new Set(added)].slice(-MAX_REFS);
}

/** An offer, a cited or remote answer, or a source found for the first time wipes the count of bounces. */
function progress(ticket: Ticket): Partial<Ticket> {
  return { request: { ...NEW_REQUEST, routedTo: ticket.request.routedTo } };
}

/**
 * A mail unlocks orders only on a ticket that a mail opened. One that began in the chat is open in
 * somebody's browser, and they may have left an address that is not theirs.
 */
function afterMail(ticket: Ticket, { mail, number }: EventOf<"message_received">): Partial<Ticket> {
  if (!mail) return ticket.byMail ? { byMail: undefined } : {};
  const byMail = mail.held?.reason === "mail_held" ? "silent" : "answered";
  const mailedFrom = number === 1 ? mail.address : ticket.mailedFrom;
  if (!mailedFrom) return { byMail };
  const buyer = mail.buyer?.email === mailedFrom ? mail.buyer : undefined;
  return { byMail, mailedFrom, email: mailedFrom, proven: ticket.proven ?? buyer };
}

function afterMessageSent(ticket: Ticket, event: EventOf<"message_sent">): Partial<Ticket> {
  const tells = (entry: Ticket["money"][number]): boolean =>
    event.reports?.some((r) => r.offerId === entry.offerId && r.status === entry.status) ?? false;
  return {
    messages: event.number,
    question: event.asks && { ...event.asks, message: event.number },
    money: ticket.money
      .map((entry) => ({ ...entry, told: entry.told || tells(entry) }))
      .filter(({ status, told }) => isUnfinished(status) || !told),
    ...(event.citations?.length && progress(ticket)),
    ...(event.role === "operator" && ticket.drafts.length === 0 && { waitingSince: undefined }),
  };
}

function afterTransfer(ticket: Ticket, event: EventOf<"transferred">): Partial<Ticket> {
  const { transfer, message, dropped, newRequest, bounce } = event;
  const request = newRequest ? { ...NEW_REQUEST, routedTo: newRequest } : ticket.request;
  return {
    owner: transfer.to,
    handover: { transfer, message, notFound: dropped.refs },
    refs: transfer.refs,
    turn: { ...ticket.turn, transfers: [...ticket.turn.transfers, transfer] },
    deferred: ticket.deferred.filter(({ to }) => to !== transfer.to),
    request: {
      routedTo: request.routedTo,
      holders: [...new Set([...request.holders, transfer.from, transfer.to])],
      bounces: request.bounces + Number(bounce),
    },
  };
}

function afterRemoteAnswered(
  ticket: Ticket,
  { agent, answer }: EventOf<"remote_answered">,
): Partial<Ticket> {
  if (!("text" in answer)) return { remote: undefined };
  const { text, ...thread } = answer;
  const asked = thread.taskId !== undefined || /[?？؟]/.test(text);
  return { remote: { agent, asked, ...thread }, ...progress(ticket) };
}

function afterOfferChanged(ticket: Ticket, event: EventOf<"offer_changed">): Partial<Ticket> {
  const { offerId } = event;
  const { status } = event.change;
  const others = ticket.money.filter((entry) => entry.offerId !== offerId);
  return {
    openOffers: ticket.openOffers.filter((id) => id !== offerId),
    money: wasAccepted(status) ? [...others, { offerId, status, told: false }] : others,
  };
}

function afterCodeChecked({ code }: Ticket, event: EventOf<"code_checked">): Partial<Ticket> {
  const { message, result } = event;
  if (!code) return {};
  const checked = { ...code, guesses: code.guesses + event.guesses };
  const codeCheck = { message, result };
  if (result !== "right") return { code: checked, codeCheck };
  return {
    code: { ...checked, used: true },
    codeCheck,
    proven: code.buyer,
    email: code.buyer.email,
  };
}

function afterHandBack(ticket: Ticket, event: EventOf<"released">): Partial<Ticket> {
  const back = { ...toAgent(event.owner), tokens: 0, takeovers: ticket.takeovers + 1 };
  if (!event.answers) return back;
  const unanswered = [...event.answers, ...ticket.unanswered];
  const handedBack = [...event.answers, ...(ticket.handedBack ?? [])];
  return { ...back, unanswered, handedBack, turn: { ...NEW_TURN, upTo: ticket.messages } };
}

/** A wait that has begun goes on, and a snooze ends. */
function waitStart({ waitingSince }: Ticket, at: string): string {
  return waitingSince && waitingSince < at ? waitingSince : at;
}

function toPerson(ticket: Ticket, at: string): Partial<Ticket> {
  return {
    owner: HUMAN,
    resolved: false,
    takeovers: ticket.takeovers + 1,
    waitingSince: waitStart(ticket, at),
    question: undefined,
    drafts: [],
  };
}

function toAgent(owner: string): Partial<Ticket> {
  return {
    owner,
    resolved: false,
    operator: undefined,
    escalation: undefined,
    waitingSince: undefined,
    handover: undefined,
    request: NEW_REQUEST,
    deferred: [],
  };
}
