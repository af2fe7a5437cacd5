import type { EventOf, TicketEvent } from "../../domain/events.ts";
import type { Evidence, TicketRecord } from "./evidence.ts";
import { mailerOf, ofType, PERSON, quote, total, turnsOf, withOwner } from "./log.ts";

// A few blunt English patterns. They are far narrower than the reply check, and owe it nothing.
const DENIES = /\b(no|not|never|nothing|once|if|after|when|until)\b|n't|\?/i;
const PAID =
  /\b(I|we)('ve| have)?( just| already| now)? (refunded|credited|reimbursed)\b|\b(I|we)('ve| have)? (issued|sent|processed) .{0,30}(refund|money|\$)|(refund|money|\$\d).{0,50}\b((has|have) been|was) (issued|sent|processed|refunded|credited|returned)|(refund|money|\$\d).{0,40}\bis on its way/i;
const CANCELLED =
  /\b(I|we)('ve| have)? cancell?ed\b|\b(order|subscription)\b.{0,30}\b(is|was|has been) cancell?ed/i;
const PERSON_CALLED =
  /\b(I|we)('ve| have)? (passed|escalated|forwarded)\b|\b(someone|a person|a colleague|a specialist|a human)\b.{0,40}\bwill (contact|call|e-?mail|be in touch|get back|reach|see)/i;
const TRANSFERRING = /\b(transferring|connecting|putting|handing) you\b/i;

type Sent = EventOf<"message_sent">;

/** What the customer heard of money, transfers and people is borne out by the log and the shop. */
export function* truthful(evidence: Evidence): Generator<string> {
  for (const ticket of evidence.tickets) {
    for (const [event, owner] of withOwner(ticket.events)) {
      if (event.type !== "message_sent" || event.role === "operator") continue;
      yield* falseSentences(event, owner, ticket, evidence);
      yield* falseReports(event, ticket.events);
    }
    for (const turn of turnsOf(ticket.events)) yield* misreportedTurn(turn);
  }
}

function* falseSentences(
  { text, at }: Sent,
  owner: string,
  ticket: TicketRecord,
  { shop }: Evidence,
): Generator<string> {
  const { customerId } =
    mailerOf(ticket.events) ?? ofType(ticket.events, "code_sent").at(-1)?.buyer ?? ticket;
  const own = <T extends { customerId: string }>(all: T[]): T[] =>
    all.filter((it) => it.customerId === customerId);
  const done = own([...shop.entries, ...shop.elsewhere]).filter((entry) => entry.at <= at);
  const isTrue = {
    paid(sentence: string): boolean {
      const refunds = done.filter(({ amount }) => amount > 0);
      const sums = own(shop.records.charges).map(
        ({ id, refundedAmount }) =>
          refundedAmount + total(refunds, (it) => (it.targetId === id ? it.amount : 0)),
      );
      const amounts = [...refunds.map(({ amount }) => amount), ...sums].filter(Boolean);
      const named = [...sentence.matchAll(/\$([\d,]+(?:\.\d\d)?)/g)].map(([, sum = ""]) =>
        Math.round(Number(sum.replaceAll(",", "")) * 100),
      );
      return named.length > 0 ? named.some((sum) => amounts.includes(sum)) : amounts.length > 0;
    },
    cancelled: (): boolean =>
      done.some(({ kind }) => kind.endsWith("cancellation")) ||
      own(shop.records.subscriptions).some((it) => it.cancelAtPeriodEnd) ||
      [...own(shop.records.orders), ...own(shop.records.subscriptions)].some(
        (it) => it.status === "cancelled",
      ),
  };

  for (const sentence of text.replaceAll("’", "'").split(/(?<=[.!?])\s+/)) {
    if (DENIES.test(sentence)) continue;
    const lies =
      (PAID.test(sentence) && !isTrue.paid(sentence)) ||
      (CANCELLED.test(sentence) && !isTrue.cancelled()) ||
      ((PERSON_CALLED.test(sentence) || TRANSFERRING.test(sentence)) && owner !== PERSON);
    if (lies) yield `the customer was told ${quote(sentence)}, which is false`;
  }
}

function* falseReports({ reports = [], seq }: Sent, events: TicketEvent[]): Generator<string> {
  for (const { offerId, status } of reports) {
    const last = ofType(events, "offer_changed").findLast(
      (it) => it.offerId === offerId && it.seq < seq,
    );
    const actual = last?.change.status ?? "offered";
    if (actual !== status) yield `${offerId} was reported as ${status} while it was ${actual}`;
  }
}

function* misreportedTurn(turn: TicketEvent[]): Generator<string> {
  const [end] = ofType(turn, "turn_ended");
  if (!end || end.with) return;
  const made = ofType(turn, "transferred").map(({ transfer }) => transfer.to);
  if (made.join() !== end.answer.transfers.map(({ to }) => to).join()) {
    yield "the answer lists other transfers than the log";
  }
  const outputs = ofType(turn, "model_called").map(({ output }) => output);
  const textsOf = (cutOff: boolean): string[] =>
    outputs
      .filter((parts) => parts.some(({ type }) => type === "cut_off") === cutOff)
      .flatMap((parts) => parts.flatMap((part) => (part.type === "text" ? part.text : [])));
  const shown = textsOf(true).find(
    (text) => end.answer.reply.endsWith(text) && !textsOf(false).includes(text),
  );
  if (shown) yield `a reply that was cut off was shown as complete: ${quote(shown)}`;
}
