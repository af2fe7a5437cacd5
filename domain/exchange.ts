import type { EscalationReason } from "./escalation.ts";
import type { EventOf, EventType, TicketEvent } from "./events.ts";
import { parseReference } from "./reference.ts";

/** What the log does not say of a text. It is read by rule, and never by a model. */
export interface TextReader {
  /** The topic of a customer's message, or nothing for a hello, a thank-you, a yes or a no. */
  topicOf(text: string): string | undefined;
  /** Whether the customer wants something done, as opposed to explained. */
  wantsAction(text: string): boolean;
  /** The stems of the words that name something. */
  subjectsOf(text: string): string[];
  /** What a reply leaves the customer to answer. "Anything else?" asks for nothing. */
  asksFor(reply: string): "person" | "details" | undefined;
}

/** What the customer wrote in one go, and what came of it. */
export interface Exchange {
  /** The number and the time of the first of their messages. */
  message: number;
  at: string;
  text: string;
  language: string;
  /** Absent if they asked for nothing. */
  topic?: string;
  reopens: boolean;
  /** `unclear`: a person or a draft has it, or the reply followed a look-up and shows none of it. */
  result: "helped" | "asked_back" | "missed" | "unclear" | "nothing_asked";
  /** The help articles were searched for it. */
  searched: boolean;
  /** The parts of it that were missed. */
  unmet: { text: string; lacks: "article" | "action" }[];
}

/** The agents gave up for want of a means, and not by policy, by a fault or at the customer's wish. */
const BEYOND_THEM: EscalationReason[] = ["agent_request", "unsupported", "partial_cancellation"];

const RECORDS_READ = 24;

export function exchangesOf(events: readonly TicketEvent[], reader: TextReader): Exchange[] {
  const records = new Set<string>();
  return stretchesOf(events).flatMap((stretch) => {
    for (const ref of only(stretch, "references_established").flatMap(({ refs }) => refs)) {
      const { kind, id } = parseReference(ref);
      if (kind !== "message" && kind !== "article") records.add(id);
    }
    return readExchange(stretch, records, reader) ?? [];
  });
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

function readExchange(
  events: TicketEvent[],
  records: ReadonlySet<string>,
  reader: TextReader,
): Exchange | undefined {
  const received = only(events, "message_received");
  const [first] = received;
  if (!first) return undefined;
  const text = received.map((it) => it.text).join("\n");
  const topic = reader.topicOf(text);
  const tools = only(events, "tool_called").map(({ tool }) => tool);
  const searched = tools.includes("search_articles");
  const work = { events, text, topic, tools, searched, records };
  const unresearched = topic ? withoutFindings(events) : [];
  const result = unresearched.length > 0 ? "missed" : resultOf(work, reader);

  const refused = tools.some(isActionTool) || (!searched && only(events, "escalated").length > 0);
  const parts = unresearched.length > 0 ? unresearched : [text];
  const unmet = (result === "missed" ? parts : []).map((part): Exchange["unmet"][number] => ({
    text: part,
    lacks: reader.wantsAction(part) || (refused && part === text) ? "action" : "article",
  }));
  const { number: message, at, language } = first;
  const reopens = events[0]?.type === "reopened";
  return { message, at, text, language, topic, reopens, result, searched, unmet };
}

interface Work extends Pick<Exchange, "text" | "topic" | "searched"> {
  events: TicketEvent[];
  tools: string[];
  /** The ids of the records that the ticket is known to be about. */
  records: ReadonlySet<string>;
}

/** A reply helps only if it shows something from the shop: an offer, an article, a record or a figure. */
function resultOf(work: Work, reader: TextReader): Exchange["result"] {
  const { events, topic, tools, searched } = work;
  const [escalated] = only(events, "escalated");
  const replies = only(events, "message_sent").filter(({ role }) => role === "agent");
  if (topic && escalated && BEYOND_THEM.includes(escalated.escalation.reason)) return "missed";
  if (replies.some(isSourced)) return "helped";
  if (!topic && !searched) return showsFacts(replies, work) ? "helped" : "nothing_asked";
  if (escalated || replies.length === 0) return "unclear";
  if (only(events, "code_sent").length + only(events, "code_checked").length > 0) {
    return "asked_back";
  }

  const asks = reader.asksFor(replies.at(-1)?.text ?? "");
  if (showsFacts(replies, work)) {
    // A refusal that policy gives is an answer, though a person is offered with it.
    if (asks === "person") return tools.some(isActionTool) ? "helped" : "missed";
    return asks ? "asked_back" : "helped";
  }
  if (!topic) return "nothing_asked";
  if (asks === "details" && !searched) return "asked_back";
  return asks || searched || tools.length === 0 ? "missed" : "unclear";
}

/** Code has worded it from an offer, or has checked its citation. */
function isSourced({ citations, quotes, reports, asks }: EventOf<"message_sent">): boolean {
  return Boolean(citations?.length || quotes?.length || reports?.length || asks?.about === "offer");
}

/**
 * The reply check holds each figure of a reply to its sources, so one that the customer did not
 * write comes from the shop.
 */
function showsFacts(replies: EventOf<"message_sent">[], { text, records }: Work): boolean {
  const figuresIn = (it: string): string[] => it.match(/\p{N}+/gu) ?? [];
  const theirs = new Set(figuresIn(text));
  const known = [...records].slice(-RECORDS_READ);
  return replies.some(
    (reply) =>
      Boolean(reply.about?.length) ||
      known.some((id) => reply.text.includes(id)) ||
      figuresIn(reply.text).some((figure) => !theirs.has(figure)),
  );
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

function isActionTool(tool: string): boolean {
  return /^(offer|quote)_/.test(tool);
}

function only<T extends EventType>(events: TicketEvent[], type: T): EventOf<T>[] {
  return events.filter((event): event is EventOf<T> => event.type === type);
}
