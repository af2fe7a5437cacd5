import type { Clock } from "../domain/clock.ts";
import { DeskError } from "../domain/errors.ts";
import type { EventBody, TicketEvent } from "../domain/events.ts";
import { apply, openTicket, type Ticket } from "../domain/ticket.ts";
import { append } from "./append.ts";
import { Attachments } from "./attachments.ts";
import { Attempts } from "./attempts.ts";
import { Audit } from "./audit.ts";
import { Ledger } from "./ledger.ts";
import { lock } from "./lock.ts";
import type { Lease } from "./postgres/leases.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";
import { type Snapshot, TicketReader } from "./ticket-reader.ts";
import { DeskValues } from "./values.ts";

/** A ticket's log, held exclusively for the length of a transaction. */
export class TicketLog {
  /** As it stands with what has been appended so far. */
  ticket: Ticket;
  /** Appended in this transaction. They are written when it ends. */
  readonly appended: TicketEvent[];
  readonly now: Date;

  constructor(ticket: Ticket, now: Date, appended: TicketEvent[] = []) {
    this.ticket = ticket;
    this.now = now;
    this.appended = appended;
  }

  /** An event that happened earlier, and waited for this commit, brings its own `at`. */
  append(...bodies: (EventBody & { at?: string })[]): void {
    for (const body of bodies) {
      const event = { at: this.now.toISOString(), ...body, seq: this.ticket.seq + 1 };
      this.appended.push(event);
      this.ticket = apply(this.ticket, event);
    }
  }
}

/** Read through its own `tickets` and `ledger`: the store's would wait for it to end. */
export class Transaction {
  readonly tickets: TicketReader;
  readonly ledger: Ledger;
  readonly attachments: Attachments;
  readonly values: DeskValues;
  readonly attempts: Attempts;
  readonly audit: Audit;
  readonly #db: Db;
  readonly #clock: Clock;
  readonly #logs: TicketLog[] = [];

  constructor(db: Db, clock: Clock) {
    this.tickets = new TicketReader(db);
    this.ledger = new Ledger(db);
    this.attachments = new Attachments(db);
    this.values = new DeskValues(db);
    this.attempts = new Attempts(db);
    this.audit = new Audit(db);
    this.#db = db;
    this.#clock = clock;
  }

  open(id: string, body: Extract<EventBody, { type: "ticket_opened" }>): TicketLog {
    const now = this.#clock.now();
    const event = { ...body, seq: 1, at: now.toISOString() };
    return this.#track(new TicketLog(openTicket(id, event), now, [event]));
  }

  async log(id: string): Promise<TicketLog> {
    // An update that changes nothing takes the row's lock on any database.
    const locking = "update tickets set shape = shape where id = $1 returning id, shape, state";
    const [row] = await execute<Snapshot>(this.#db, locking, id);
    if (!row) throw ticketNotFound();
    return this.#track(new TicketLog(await this.tickets.restore(row), this.#clock.now()));
  }

  /** Take it before deciding anything from other tickets' offers, and after the ticket's log. */
  lockMoney(): Promise<void> {
    return lock(this.#db, "money");
  }

  /** Throws unless the lease is still held, and then keeps it from being taken until the commit. */
  fence(lease: Lease): Promise<void> {
    return lease.confirm(this.#db);
  }

  /** Writes what was appended, and returns the logs that grew. */
  async flush(): Promise<TicketLog[]> {
    const grown = this.#logs.filter((log) => log.appended.length > 0);
    for (const log of grown) await append(this.#db, log.ticket, log.appended);
    return grown;
  }

  #track(log: TicketLog): TicketLog {
    this.#logs.push(log);
    return log;
  }
}

/** The same for a ticket that does not exist and for another customer's. */
export function ticketNotFound(): DeskError {
  return new DeskError("ticket_not_found", "There is no such ticket.");
}
