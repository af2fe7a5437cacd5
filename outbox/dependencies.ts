import type { Logger } from "pino";
import type { Clock, NewId } from "../domain/clock.ts";
import type { Escalation } from "../domain/escalation.ts";
import type { Language } from "../domain/language.ts";
import type { ReceivedMail } from "../domain/mail.ts";
import type { TextOptions } from "../domain/operator.ts";
import type { RatingRequest } from "../domain/rating.ts";
import type { Settings } from "../domain/settings.ts";
import type { Shop } from "../domain/shop.ts";
import type { Ticket } from "../domain/ticket.ts";
import type { Caller, ChatRequest, Progress } from "../domain/wire.ts";
import type { Store } from "../store/store.ts";

export interface OutboxDependencies {
  store: Store;
  clock: Clock;
  logger: Logger;
}

/** What an integration may use of the running desk, which it cannot import. */
export interface Dependencies extends OutboxDependencies {
  shop: Shop;
  settings: Settings;
  newId: NewId;
  /** Where staff reach the desk. */
  publicUrl?: string;
  customers: {
    chat(
      caller: Caller,
      request: ChatRequest,
      report: (step: Progress) => void,
      mail?: ReceivedMail,
    ): Promise<unknown>;
    accept(caller: Caller, ticketId: string, offerId: string): Promise<unknown>;
    decline(caller: Caller, ticketId: string, offerId: string): Promise<unknown>;
    rate(caller: Caller, ticketId: string, request: RatingRequest): Promise<unknown>;
  };
  operators: {
    take(ticketId: string, operator: string): Promise<unknown>;
    reply(
      ticketId: string,
      operator: string,
      text: string,
      options?: TextOptions,
    ): Promise<unknown>;
    release(
      ticketId: string,
      operator: string,
      options?: { evenIfPaused?: boolean },
    ): Promise<unknown>;
    resolve(ticketId: string, operator: string): Promise<unknown>;
  };
  /** Asks the shop again about a refund of which it has sent news. */
  recheckRefund(refundId: string): Promise<void>;
  /** With no ticket, the desk's first. */
  languageOf(ticket?: Ticket): Language;
  /** Opens a ticket under this id, unless it is open already. */
  openTicket(ticketId: string, caller: Caller): Promise<void>;
  /** Escalates a ticket and tells the customer, unless a person has it already. */
  handToPerson(ticketId: string, cause: Pick<Escalation, "reason" | "detail">): Promise<void>;
}
