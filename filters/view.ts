import type { AgentInputItem } from "@openai/agents";
import { type Attachment, FILES_MARK } from "../domain/attachment.ts";
import type { Slip } from "../domain/escalation.ts";
import type { Message } from "../domain/events.ts";
import type { Reference } from "../domain/reference.ts";
import { shopCustomerOf, type Ticket } from "../domain/ticket.ts";
import type { TransferReason } from "../domain/transfer.ts";
import { customerItem, type FileSource, fileSources, photosToShow } from "./files.ts";
import type { OrderSource, ProfileSource } from "./order-source.ts";
import type { ChargeSource, OfferSource, Source } from "./source.ts";

export const VIEW_MESSAGES = 40;
const HISTORY_CHARS = 16_000;
const RECORD_CHARS = 10_000;
const DISCUSSED_CHARS = 4_000;

const ABOUT_FILES =
  "`files` lists what came with the messages, and our team can open them. Never describe a file that you are not shown. If the desk asked for a photo and one has come, call the offer tool again.";

/** All that an agent's view is made of. It comes from the log and the shop, and from no model. */
export interface Sources {
  ticket: Ticket;
  today: string;
  /** The message that this turn answers. */
  message: Message;
  /** The conversation around it, oldest first. */
  history: Message[];
  /** What the ticket's references name, as it stands now. Latest last. */
  records: Source[];
  /** What the latest replies spoke of or cited. */
  discussed?: Source[];
  /** Looked up in advance, for an agent that has the tool. */
  ahead?: LookedUp;
  offers: OfferSource[];
  /** What the desk has already settled in this turn, a sentence each. */
  settled?: string[];
  /** The agents that have already answered their part of this message. */
  answeredBy: string[];
  /** This turn's slips. */
  corrections: Pick<Slip, "note" | "problem">[];
  showPhotos?: boolean;
  /** Set if the view is for a specialist that the owner has called as a tool. */
  consultation?: Consultation;
}

export interface LookedUp {
  customer?: ProfileSource;
  /** A few: those that the customer seems to mean, and then the latest. */
  orders?: OrderSource[];
  moreOrders?: number;
  duplicateCharges?: ChargeSource[];
}

export interface Consultation {
  agent: string;
  reason: TransferReason;
  decide: string;
}

export interface ViewContext {
  readonly sources: Sources;
}

/** Shop text and other agents' notes appear only here, as JSON values. */
export interface CaseFile extends LookedUp {
  /** The only instructions in a view. Code writes every word of them. */
  fromDesk: string[];
  /** What was wrong with the replies that were withheld. */
  problems?: string[];
  today: string;
  language: string;
  /** Also true of a guest who has typed their code. */
  signedIn: boolean;
  /** The customer's messages in the view, in order. The last is the one to answer. */
  customerMessages: Reference[];
  /** `message` holds the request that was handed over. `fresh` means that it was in this turn. */
  transfer?: {
    from: string;
    reason: TransferReason;
    decide: string;
    message: Reference;
    fresh: boolean;
  };
  /** Latest last. */
  records: Source[];
  discussed?: Source[];
  /** What came with the messages in the view. */
  files?: FileSource[];
  /** Passed by the sender, and not among this customer's records. */
  notFound?: string[];
  /** What did not fit. `read_reference` reads it. */
  unread?: string[];
  offers: OfferSource[];
}

export interface View {
  items: AgentInputItem[];
  /** The sources that are in the view in full. */
  passed: Reference[];
  /** What a reply may rest on: all of the view but the notes that models wrote. */
  evidence: object;
}

/**
 * What the ticket's owner reads: the conversation word for word, the case file, and last the message
 * to answer. A handoff and every later turn build it the same way, and its size is bounded.
 */
export function buildView(sources: Sources): View {
  const { ticket, message, history } = sources;
  const readable = history.slice(1 - VIEW_MESSAGES);
  const shown = latestWithin(HISTORY_CHARS, readable, (said) => said.text.length);
  const shownRefs = [...shown, message].map(messageRef);
  const candidates = sources.records.filter(({ ref }) => !shownRefs.includes(ref));
  const records = latestWithin(RECORD_CHARS, candidates, sizeOf);

  const discussed = latestWithin(DISCUSSED_CHARS, sources.discussed ?? [], sizeOf);

  const customerMessages = [...shown, message]
    .filter(({ type }) => type === "message_received")
    .map(messageRef);
  const earlier =
    Math.min(shown[0]?.number ?? message.number, ticket.unanswered[0] ?? message.number) - 1;
  const unread = [
    ...(earlier > 0 ? [`message:1 to message:${earlier}`] : []),
    ...candidates.filter((source) => !records.includes(source)).map(({ ref }) => ref),
  ];
  const signedIn = shopCustomerOf(ticket) !== undefined;
  const { today, ahead, offers } = sources;
  const files = unlessEmpty(fileSources([...shown, message]));
  const photos = sources.showPhotos ? photosToShow([...shown, message]) : [];
  const facts = { today, records, discussed: unlessEmpty(discussed), ...ahead, offers, files };
  const caseFile: CaseFile = {
    fromDesk: [...instructions(sources), ...(files ? [ABOUT_FILES] : [])],
    problems: unlessEmpty(sources.corrections.flatMap(({ problem }) => problem ?? [])),
    language: ticket.language,
    signedIn,
    customerMessages,
    ...handoverOf(sources),
    ...facts,
    unread: unlessEmpty(unread),
  };
  const conversation = [...shown, message].map(({ type, text }) =>
    type === "message_received" ? { customer: text } : { desk: text },
  );
  return {
    items: [
      ...shown.map((said) => toItem(said, photos)),
      { role: "user", content: JSON.stringify({ caseFile }) },
      toItem(message, photos),
    ],
    passed: [...customerMessages, ...records.map(({ ref }) => ref)],
    evidence: { conversation, signedIn, ...facts },
  };
}

const BY_MAIL =
  "This came by e-mail, and a reply can take hours. Give one complete answer, and ask for all that " +
  "you need at once. Write no greeting or signature: the desk adds them.";

function instructions({
  ticket,
  message,
  answeredBy,
  settled = [],
  corrections,
  consultation,
}: Sources): string[] {
  const from = !consultation && ticket.handover?.transfer.from;
  return [
    message.type === "message_received" && message.mail && BY_MAIL,
    consultation && `The ${ticket.owner} agent asks you to deal with this message.`,
    from && `The ${from} agent handed you this ticket, and will do nothing more on it.`,
    ...answeredBy.map((agent) => `The ${agent} agent has answered its part. Answer only yours.`),
    ...settled,
    ...ticket.deferred.map(
      ({ to }) => `The desk takes the ${to} agent's part to it after your answer. Leave that part.`,
    ),
    ...corrections.map(({ note }) => `Correction: ${note}`),
  ].flatMap((line) => line || []);
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function sizeOf(source: Source): number {
  return JSON.stringify(source).length;
}

function handoverOf({
  ticket,
  message,
  consultation,
}: Sources): Pick<CaseFile, "transfer" | "notFound"> {
  const { owner, handover, turn } = ticket;
  if (consultation) {
    const { reason, decide } = consultation;
    return { transfer: { from: owner, reason, decide, message: messageRef(message), fresh: true } };
  }
  if (!handover) return {};
  const { from, reason, decide } = handover.transfer;
  const fresh = turn.transfers.length > 0;
  return {
    transfer: { from, reason, decide, message: `message:${handover.message}`, fresh },
    notFound: fresh && handover.notFound.length > 0 ? handover.notFound : undefined,
  };
}

function messageRef({ number }: Message): Reference {
  return `message:${number}`;
}

function toItem(message: Message, photos: Attachment[]): AgentInputItem {
  if (message.type === "message_received") return customerItem(message, photos);
  const text =
    message.role === "operator"
      ? `(A person on our team wrote) ${message.text || FILES_MARK}`
      : message.text;
  return { role: "assistant", status: "completed", content: [{ type: "output_text", text }] };
}

/** The longest tail of `items` that fits the budget. Nothing is ever cut short or summarised. */
function latestWithin<T>(budget: number, items: T[], sizeOf: (item: T) => number): T[] {
  let used = 0;
  const firstTooMany = items.findLastIndex((item) => {
    used += sizeOf(item);
    return used > budget;
  });
  return items.slice(firstTooMany + 1);
}
