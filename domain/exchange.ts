import type { EscalationReason } from "./escalation.ts";
import type { EventOf, EventType, TicketEvent } from "./events.ts";
import { parseReference } from "./reference.ts";

/**
 * A `request` wants something done, and a `remark` only states something. `small_talk` is a hello,
 * a bare thank-you, a yes or a no. `praise`, such as "got it", is small talk if it follows help.
 * An `aside` may or may not want something: it is very short, or comes with thanks.
 */
export type MessageKind = "question" | "request" | "remark" | "aside" | "praise" | "small_talk";

/** What the log does not say of a text. It is read by rule, and never by a model. */
export interface TextReader {
  read(message: string): { kind: MessageKind; topic: string };
  /** The stems of the words that name something. */
  subjectsOf(text: string): string[];
  /** Its numbers, apart from those that number a list or are in the shop's name. */
  figuresOf(text: string): string[];
  /** What a reply leaves the customer to answer. "Anything else?" asks for nothing. */
  asksFor(reply: string): "person" | "details" | undefined;
  saysActionIsOff(reply: string): boolean;
}

/** What the customer wrote in one go, and what came of it. */
export interface Exchange {
  /** The number and the time of the first of their messages. */
  message: number;
  at: string;
  text: string;
  language: string;
  /** Absent for small talk, and for an aside that follows help. */
  topic?: string;
  reopens: boolean;
  /** `unclear`: a person or a draft has it, the reply shows nothing of its look-up, or it was an aside. */
  result: "helped" | "asked_back" | "missed" | "unclear" | "nothing_asked";
  /** What the shop would need to add, for the parts that were missed. A mere blunder lacks nothing. */
  gaps: Gap[];
}

export interface Gap {
  text: string;
  lacks: "article" | "action";
}

/** One exchange's events, with what is known of them. */
interface Work {
  events: TicketEvent[];
  text: string;
  kind: MessageKind;
  topic: string;
  tools: string[];
  replies: EventOf<"message_sent">[];
  escalation?: EscalationReason;
  /** The ids of the records that the ticket is about. */
  records: string[];
  /** The figures that the customer has written so far. */
  theirs: Set<string>;
  /** What came of the last exchange in which something was asked. */
  before?: Exchange["result"];
}

/** The desk hands these over because the shop's back end cannot do them. */
const UNSUPPORTED: (EscalationReason | undefined)[] = ["unsupported", "partial_cancellation"];

/** The desk has an action for these, so a request that comes to nothing lacks none. */
const SERVED_TOPICS = [
  ...["return", "exchange", "cancel_order", "address", "order_payment", "duplicate_charge"],
  ...["cancel_subscription", "resume_subscription"],
];

const RECORDS_READ = 24;

export function exchangesOf(log: readonly TicketEvent[], reader: TextReader): Exchange[] {
  const exchanges: Exchange[] = [];
  let records: string[] = [];
  const theirs = new Set<string>();
  let before: Exchange["result"] | undefined;
  for (const events of stretchesOf(log)) {
    const received = only(events, "message_received");
    if (!received[0]) continue;
    const { number: message, at, language } = received[0];
    const text = received.map((it) => it.text).join("\n");
    const { kind: read, topic } = reader.read(text);
    const settled = before === "helped" || before === "unclear";
    const kind = read === "praise" && settled ? "small_talk" : read;
    records = [...new Set([...records, ...recordsIn(events)])].slice(-RECORDS_READ);
    for (const figure of reader.figuresOf(text)) theirs.add(figure);
    const work: Work = {
      ...{ events, text, kind, topic, records, theirs, before },
      tools: only(events, "tool_called").map(({ tool }) => tool),
      replies: only(events, "message_sent").filter(({ role }) => role === "agent"),
      escalation: only(events, "escalated")[0]?.escalation.reason,
    };
    const mayWantNothing = kind === "aside" && settled;
    const found = resultOf(work, reader);
    const result = found === "missed" && mayWantNothing ? "unclear" : found;
    exchanges.push({
      ...{ message, at, text, language, result },
      topic: kind === "small_talk" || mayWantNothing ? undefined : topic,
      reopens: events[0]?.type === "reopened",
      gaps: result === "missed" ? gapsOf(work, reader) : [],
    });
    if (result !== "nothing_asked") before = result;
  }
  return exchanges;
}

/** The log, cut wherever the customer writes again after an answer. */
function stretchesOf(events: readonly TicketEvent[]): TicketEvent[][] {
  const stretches: TicketEvent[][] = [[]];
  let answered = false;
  for (const event of events) {
    if (answered && (event.type === "message_received" || event.type === "reopened")) {
      stretches.push([]);
      answered = false;
    }
    answered ||= event.type === "turn_ended";
    stretches.at(-1)?.push(event);
  }
  return stretches;
}

/** A reply helps only if it shows something from the shop: an offer, an article, a record or a figure. */
function resultOf(work: Work, reader: TextReader): Exchange["result"] {
  const { events, kind, tools, replies, escalation } = work;
  if (kind === "small_talk") {
    const goesOn = work.before === "asked_back" && showsFacts(work, reader);
    return goesOn || replies.some(isSourced) ? "helped" : "nothing_asked";
  }
  const gaveUp = escalation === "agent_request" || UNSUPPORTED.includes(escalation);
  if (gaveUp || isOff(work, reader) || withoutFindings(events).length > 0) return "missed";
  if (replies.some(isSourced)) return "helped";
  const last = replies.at(-1);
  if (escalation || !last) return "unclear";
  if (events.some(({ type }) => type === "code_sent" || type === "code_checked")) {
    return "asked_back";
  }
  // The desk itself offers a person after a refusal by policy, which is an answer, if not a welcome one.
  if (last.asks) return tools.some((it) => /^(offer|quote)_/.test(it)) ? "helped" : "missed";

  const asks = reader.asksFor(last.text);
  if (asks === "person") return "missed";
  if (showsFacts(work, reader)) return asks ? "asked_back" : "helped";
  if (searched(work)) return "missed";
  if (asks) return "asked_back";
  return tools.length > 0 || recordsNamed(work).length > 0 ? "unclear" : "missed";
}

function gapsOf(work: Work, reader: TextReader): Gap[] {
  const { events, text, kind, replies, escalation } = work;
  if (UNSUPPORTED.includes(escalation) || isOff(work, reader)) return [{ text, lacks: "action" }];
  const parts = withoutFindings(events);
  if (parts.length > 0) return parts.map((part) => ({ text: part, lacks: "article" }));

  const admitted =
    searched(work) || escalation || reader.asksFor(replies.at(-1)?.text ?? "") === "person";
  if (!admitted) return [];
  if (kind === "question") return [{ text, lacks: "article" }];
  // Later on, a remark is mostly the customer's own details.
  if (SERVED_TOPICS.includes(work.topic) || (kind !== "request" && work.before)) return [];
  return [{ text, lacks: kind === "request" || !searched(work) ? "action" : "article" }];
}

function searched({ tools }: Work): boolean {
  return tools.includes("search_articles");
}

function isOff({ replies }: Work, reader: TextReader): boolean {
  return replies.some(({ text }) => reader.saysActionIsOff(text));
}

/** Code has worded it from an offer, or has checked its citation. */
function isSourced({ citations, quotes, reports, asks }: EventOf<"message_sent">): boolean {
  return Boolean(citations?.length || quotes?.length || reports?.length || asks?.about === "offer");
}

/**
 * The reply check holds each figure of a reply to its sources, so one that the customer did not
 * write comes from the shop. With no look-up, to name the record that they named is only an echo.
 */
function showsFacts(work: Work, reader: TextReader): boolean {
  const { replies, tools, text, theirs } = work;
  const isEcho = (id: string): boolean =>
    tools.length === 0 && text.toLowerCase().includes(id.toLowerCase());
  return (
    !recordsNamed(work).every(isEcho) ||
    replies.some((it) => it.links?.length || reader.figuresOf(it.text).some((n) => !theirs.has(n)))
  );
}

function recordsNamed({ replies, records }: Work): string[] {
  return replies.flatMap(({ about = [], text }) => [
    ...about.map((ref) => parseReference(ref).id),
    ...records.filter((id) => text.includes(id)),
  ]);
}

function recordsIn(events: TicketEvent[]): string[] {
  return only(events, "references_established")
    .flatMap(({ refs }) => refs.map(parseReference))
    .flatMap(({ kind, id }) => (kind === "message" || kind === "article" ? [] : id));
}

/** The questions that the supervisor's workers found nothing on. */
function withoutFindings(events: TicketEvent[]): string[] {
  // What came before a retaken turn was never sent, and a briefing is for staff.
  const turn = events.slice(
    events.findLastIndex(({ type }) => type === "turn_retaken") + 1,
    events.findLastIndex(({ type }) => type === "turn_ended") + 1,
  );
  const found = new Set(only(turn, "finding_posted").map(({ finding }) => finding.briefId));
  return only(turn, "brief_issued").flatMap(({ brief }) =>
    found.has(brief.id) || !brief.covers ? [] : brief.covers,
  );
}

function only<T extends EventType>(events: TicketEvent[], type: T): EventOf<T>[] {
  return events.filter((event): event is EventOf<T> => event.type === type);
}
