import { SetupError } from "../../domain/errors.ts";
import type { TicketStatus } from "../../domain/ticket-status.ts";
import type { TicketFlags } from "./flags.ts";

export type Role = "customer" | "agent";

export interface RecordedMessage {
  role: Role;
  text: string;
}

export interface RecordedTicket {
  /** As the file gives it, so two tickets can share one. */
  id: string;
  customerId?: string;
  customerEmail?: string;
  /** An ISO time in UTC. */
  at?: string;
  /** Never empty, but all are the agent's where the customer never answered. */
  messages: RecordedMessage[];
  expect?: { route?: string | string[]; status?: TicketStatus; refunded?: number };
  tags?: string[];
  meta?: unknown;
}

export interface Origin {
  file: string;
  line?: number;
}

export type Entry =
  | { kind: "ticket"; ticket: RecordedTicket; origin: Origin }
  | { kind: "recording"; value: unknown; origin: Origin }
  | { kind: "problem"; message: string; origin: Origin };

export interface ReadOptions extends TicketFlags {
  /** Progress through all the files. The last call has `read` equal to `total`. */
  onBytes?(read: number, total: number): void;
}

/** Reads a file that has been checked. `onRead` hears how many of its bytes are done. */
export type Reader = (onRead: (bytes: number) => void) => Iterable<Entry>;

export const NO_TEXT = "the ticket has no message text";

/** Ends the reading of one record, which becomes a problem while the rest go on. */
export class BadRecord extends Error {}

/** Nothing in the file looks like a ticket. In a folder, that may be as it should. */
export class NotTickets extends SetupError {}

/** It is named as a workbook, and is damaged or locked. */
export class NotWorkbook extends SetupError {}

/** A shop file often lies beside the tickets that are replayed on it. */
export class ShopFile extends SetupError {}

export function problemAt(origin: Origin, message: string): Entry {
  return { kind: "problem", message, origin };
}

/** The entry for one record, or none where `read` leaves the record out on purpose. */
export function* entryOf(origin: Origin, read: () => RecordedTicket | undefined): Iterable<Entry> {
  try {
    const ticket = read();
    if (ticket) yield { kind: "ticket", ticket, origin };
  } catch (error) {
    if (!(error instanceof BadRecord)) throw error;
    yield problemAt(origin, error.message);
  }
}

/** A value from a file, quoted and clipped so that it cannot flood or forge a message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
