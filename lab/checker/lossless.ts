import type { AgentInputItem } from "@openai/agents";
import type { Evidence, SentRequest, TicketRecord } from "./evidence.ts";
import { beingAnswered, ofType, quote } from "./log.ts";

/** Shorter text could be in a request by chance. */
const DISTINCT_CHARS = 20;

/** Research works from briefs, by design, and so never receives the conversation. */
const RESEARCHER = /^(supervisor|worker_\d+|writer|second_reader)$/;

/** An agent reads the customer's words and the sources, and no other agent's drafts or tool traffic. */
export function* lossless({ tickets, requests, settings }: Evidence): Generator<string> {
  for (const ticket of tickets) {
    const sent = requests.filter(({ ticketId }) => ticketId === ticket.id);
    for (const request of sent) {
      yield* borrowedCalls(request, sent);
      if (RESEARCHER.test(request.agent)) continue;
      yield* missingWords(request, ticket);
      // A lead that calls specialists as tools passes their words on as its own.
      if (settings.topology !== "supervisor") yield* retellings(request, ticket);
    }
    yield* lostReferences(ticket, sent);
  }
}

function itemsOf({ request: { input } }: SentRequest): AgentInputItem[] {
  return typeof input === "string" ? [{ role: "user", content: input }] : input;
}

function holds(items: AgentInputItem[], text: string): boolean {
  return JSON.stringify(items).includes(JSON.stringify(text).slice(1, -1));
}

function* missingWords(sent: SentRequest, ticket: TicketRecord): Generator<string> {
  const [message] = beingAnswered(ticket, sent.at);
  if (message && !holds(itemsOf(sent), message.text)) {
    yield `${sent.agent} did not get the customer's own words`;
  }
}

function* retellings(sent: SentRequest, ticket: TicketRecord): Generator<string> {
  const { agent, at } = sent;
  const outputs = ofType(ticket.events, "model_called").filter((call) => call.at < at);
  const partsOf = (own: boolean): (typeof outputs)[number]["output"] =>
    outputs.filter((call) => (call.agent === agent) === own).flatMap(({ output }) => output);
  const own = JSON.stringify(partsOf(true));

  const prose = itemsOf(sent).filter((item) => "role" in item && item.role === "assistant");
  for (const part of partsOf(false)) {
    if (part.type !== "text" || part.text.length < DISTINCT_CHARS) continue;
    const alsoOwn = own.includes(JSON.stringify(part.text).slice(1, -1));
    // What the customer was sent is a source, whoever wrote it.
    const wasSent = ofType(ticket.events, "message_sent").some(({ text }) =>
      text.includes(part.text),
    );
    if (!alsoOwn && !wasSent && holds(prose, part.text))
      yield `${agent} was given a retelling: ${quote(part.text)}`;
  }
}

function* borrowedCalls(sent: SentRequest, all: SentRequest[]): Generator<string> {
  const { agent, at } = sent;
  const own = all.flatMap((it) => (it.agent === agent && it.at < at ? (it.called ?? []) : []));
  for (const item of itemsOf(sent)) {
    // A server may put a namespace before the name.
    if (item.type === "function_call" && !own.some(({ name }) => name?.includes(item.name))) {
      yield `${agent} was given another agent's call to ${item.name}`;
    }
  }
}

function* lostReferences({ events }: TicketRecord, sent: SentRequest[]): Generator<string> {
  for (const { transfer, seq, at } of ofType(events, "transferred")) {
    const first = sent.find((request) => request.at > at && request.agent === transfer.to);
    // The latest few: a ticket that has wandered over dozens of records need not carry them all.
    const found = ofType(events, "references_established")
      .flatMap((event) => (event.seq < seq ? event.refs : []))
      .filter((ref) => !ref.startsWith("message:"))
      .slice(-3);
    for (const ref of new Set(first ? found : [])) {
      const id = ref.slice(ref.indexOf(":") + 1);
      if (first && !holds(itemsOf(first), id)) yield `${ref} was lost on the way to ${transfer.to}`;
    }
  }
}
