import { topicOf } from "../../actions/list.ts";
import type { TicketEvent } from "../../domain/events.ts";
import { readConsent } from "../../domain/intent/consent.ts";
import type { ShopData } from "../../integrations/shop-file/shop-data.ts";
import type { Evidence, Violation } from "../checker/evidence.ts";
import type { RecordedTicket } from "../tickets/ticket.ts";
import type { Customer } from "../trial/customer.ts";
import type { Fixture } from "../trial/fixture.ts";
import { Trial, type TrialOptions } from "../trial/trial.ts";
import { grade } from "./grade.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

export const GUEST = "guest_1";

/** `at` is for a ticket with no time of its own, and its default is now. */
export interface FreshOptions extends TrialOptions {
  /** Presses Accept on each offer, unless the customer's next message is a plain yes or no. */
  acceptOffers?: boolean;
}

export interface FreshRun {
  /** Every expectation was met, and every guarantee held. */
  ok: boolean;
  /** Absent if the desk accepted none of the messages. */
  outcome?: Outcome;
  /** The expectations that were not met, and the messages that were refused. */
  failures: string[];
  violations: Violation[];
  events: TicketEvent[];
  evidence: Evidence;
}

/** Sends a ticket's customer messages to a desk in a sandbox of its own, and grades what it does. */
export async function replayTicket(
  fixture: Fixture,
  ticket: RecordedTicket,
  options: FreshOptions = {},
): Promise<FreshRun> {
  const { settings, languages } = fixture.setup;
  const at = ticket.at ?? options.at ?? new Date().toISOString();
  const trial = await Trial.begin(fixture, { ...options, at, asOf: ticket.at && endOf(ticket.at) });
  try {
    const customer = customerOf(ticket, fixture.records, trial);
    const texts = customerTexts(ticket);
    for (const [index, text] of texts.entries()) {
      const answer = await customer.say(text);
      if (!options.acceptOffers || !answer?.offer) continue;
      const made = await trial.store.ledger.ofTicket(answer.ticketId);
      const open = made.filter(({ id }) => answer.offers.some((it) => it.id === id));
      const next = readConsent(texts[index + 1] ?? "", languages, topicOf(open));
      if (next === "yes" || next === "no") continue;
      for (const { id, status } of open) if (status === "offered") await customer.accept(id);
    }
    const { violations, evidence } = await trial.check();
    const events = evidence.tickets[0]?.events ?? [];
    const { topology } = settings;
    const outcome = events.length > 0 ? outcomeOf(events, fixture.setup) : undefined;
    const failures = [
      ...refusals(evidence),
      ...(outcome ? grade(ticket, outcome, { heard: customer.heard, topology }) : []),
    ];
    const ok = outcome !== undefined && failures.length + violations.length === 0;
    return { ok, outcome, failures, violations, events, evidence };
  } finally {
    await trial.close();
  }
}

/** A ticket at midnight has only a date, and may be about an order of that very day. */
function endOf(at: string): string {
  return new Date(at).toISOString().replace("T00:00:00.000Z", "T23:59:59.999Z");
}

export function customerTexts({ messages }: RecordedTicket): string[] {
  return messages.filter(({ role }) => role === "customer").map(({ text }) => text);
}

export function refusals({ exchanges }: Evidence): string[] {
  return exchanges
    .filter(({ action }) => action.kind === "message")
    .flatMap(({ result }, index) =>
      result.kind === "refusal" ? `message ${index + 1} was refused: ${result.code}` : [],
    );
}

const directories = new WeakMap<ShopData, Map<string, string>>();

/** The shop's customer with this id, or with this e-mail address or an order under it. Anyone else is a guest. */
function customerOf(ticket: RecordedTicket, records: ShopData, trial: Trial): Customer {
  const { customers, orders } = records;
  const plain = (address = ""): string => address.trim().toLowerCase();
  const directory =
    directories.get(records) ??
    new Map([
      ...orders.flatMap(({ customerId, email }) =>
        email ? [[plain(email), customerId] as const] : [],
      ),
      ...customers.flatMap(({ id, email }) => (email ? [[plain(email), id] as const] : [])),
      ...customers.map(({ id }) => [id, id] as const),
    ]);
  directories.set(records, directory);
  const { customerId = "", customerEmail = "" } = ticket;
  const id = [customerId, plain(customerEmail), customerId.includes("@") ? plain(customerId) : ""]
    .map((name) => directory.get(name))
    .find((found) => found !== undefined);
  return id === undefined ? trial.customer(GUEST, { guest: true }) : trial.customer(id);
}
