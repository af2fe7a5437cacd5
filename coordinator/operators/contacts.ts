import { setTimeout as pause } from "node:timers/promises";
import { later, MINUTE_MS } from "../../domain/clock.ts";
import type { Contact } from "../../domain/operator.ts";
import type { Account, Shop } from "../../domain/shop.ts";
import {
  readContacts,
  setContactDue,
  ticketsWithoutContact,
  writeContact,
} from "../../store/reports/contacts.ts";
import type { Uses } from "../dependencies.ts";
import { accountOf } from "../guests/account-of.ts";
import { safeText } from "../safe-text.ts";

const TICKETS_A_ROUND = 40;
const CALLS_AT_ONCE = 2;
const CONTACT_CHARS = 200;
const RETRY_MS = 5 * MINUTE_MS;

/** How long a list waits for the names of its newest tickets. */
const WAIT_MS = 250;

/** The shop serves customers too, so a backlog is read with a rest after each round. */
const REST_MS = 2_000;

type ContactsUses = Uses<"store" | "clock" | "logger">;

/** Reads customers' names and addresses from the shop when staff look, so that no turn waits for them. */
export class Contacts {
  readonly #uses: ContactsUses;
  readonly #shop: Pick<Shop, "account">;
  /** Set during a round. It resolves when a list should stop waiting. */
  #worthWaiting: Promise<unknown> | undefined;
  #restUntil = 0;

  constructor(uses: ContactsUses, shop: Pick<Shop, "account">) {
    this.#uses = uses;
    this.#shop = shop;
  }

  /** Asks the shop about the latest tickets that have no name. Says whether any is left to ask about. */
  async catchUp(): Promise<boolean> {
    const due = await this.#due(TICKETS_A_ROUND);
    if (due.length === 0) return false;
    const now = this.#uses.clock.now().getTime();
    if (!this.#worthWaiting && now >= this.#restUntil) {
      const isBacklog = due.length === TICKETS_A_ROUND;
      if (isBacklog) this.#restUntil = now + REST_MS;
      const round = this.#lookUp(due)
        .catch((err: unknown) => this.#uses.logger.warn({ err }, "names were not stored"))
        .finally(() => {
          this.#worthWaiting = undefined;
        });
      this.#worthWaiting = Promise.race([round, pause(WAIT_MS, undefined, { ref: false })]);
    }
    await this.#worthWaiting;
    return (await this.#due(1)).length > 0;
  }

  /** For whoever has just read the account, in which the name may have changed. */
  async refresh(ticketId: string, account: Account): Promise<void> {
    const { db, atomically } = this.#uses.store;
    const contact = contactIn(account);
    const known = (await readContacts(db, [ticketId])).get(ticketId);
    if (JSON.stringify(known) === JSON.stringify(contact)) return;
    await atomically((trx) => writeContact(trx, ticketId, contact));
  }

  #due(limit: number): Promise<string[]> {
    const { store, clock } = this.#uses;
    return ticketsWithoutContact(store.db, clock.now().toISOString(), limit);
  }

  async #lookUp(ticketIds: string[]): Promise<void> {
    const { store, clock } = this.#uses;
    const accounts = new Map<string, Promise<Account>>();
    const once: Pick<Shop, "account"> = {
      account: (id) => {
        const account = accounts.get(id) ?? this.#shop.account(id);
        accounts.set(id, account);
        return account;
      },
    };
    const found = new Map<string, Account | undefined>();
    const waiting = ticketIds.values();
    const work = async (): Promise<void> => {
      for (const id of waiting) {
        const ticket = await store.tickets.get(id);
        const account = ticket && (await accountOf(ticket, once).catch(() => undefined));
        found.set(id, account);
        // The shop may be down, and each call would then take its whole timeout.
        if (!account) return;
      }
    };
    await Promise.all(Array.from({ length: CALLS_AT_ONCE }, work));
    await store.atomically(async (db) => {
      for (const [id, account] of found) {
        if (account) await writeContact(db, id, contactIn(account));
        else await setContactDue(db, id, later(clock.now(), RETRY_MS));
      }
    });
  }
}

function contactIn({ customer }: Account): Contact | undefined {
  const [name, email] = [customer?.name, customer?.email].map(
    (text) => safeText(text ?? "", CONTACT_CHARS).trim() || undefined,
  );
  return name || email ? { name, email } : undefined;
}
