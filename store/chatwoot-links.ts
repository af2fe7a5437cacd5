import type { Kysely } from "kysely";
import type { Db } from "./tables.ts";

/** Ties a ticket to a Chatwoot conversation, which has one for each identity that writes in it. */
export interface Link {
  ticketId: string;
  /** Its path under `/api/v1/`. */
  conversation: string;
  caller: string;
  /** The browser or address that the conversation came from, if Chatwoot has said. */
  session?: string;
  /** The conversation's status when the desk last heard, and that time by Chatwoot's clock. */
  status: string;
  statusAt: number;
  /** The id of the latest reply from staff that the ticket holds. */
  staffMessage: number;
}

interface Tables {
  chatwoot_links: {
    ticket_id: string;
    conversation: string;
    caller: string;
    session: string | null;
    status: string;
    status_at: number | string;
    staff_message: number | string;
  };
}

export class ChatwootLinks {
  readonly #db: Kysely<Tables>;

  constructor(db: Db) {
    this.#db = db as unknown as Kysely<Tables>;
  }

  async ofTicket(ticketId: string): Promise<Link | undefined> {
    return (await this.#where("ticket_id", ticketId))[0];
  }

  ofConversation(conversation: string): Promise<Link[]> {
    return this.#where("conversation", conversation);
  }

  ofSession(session: string): Promise<Link[]> {
    return this.#where("session", session);
  }

  /** Stores a link unless its conversation and caller have one, and returns the one they then have. */
  async getOrCreate(link: Omit<Link, "staffMessage">): Promise<Link> {
    const { ticketId, conversation, caller, session, status, statusAt } = link;
    const row = { conversation, caller, session, status, status_at: statusAt, staff_message: 0 };
    const stored = await this.#db
      .insertInto("chatwoot_links")
      .values({ ticket_id: ticketId, ...row })
      .onConflict((clash) =>
        clash.columns(["conversation", "caller"]).doUpdateSet({ caller, session }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    return toLink(stored);
  }

  async update(ticketId: string, { status, statusAt, staffMessage }: Partial<Link>): Promise<void> {
    await this.#db
      .updateTable("chatwoot_links")
      .set({ status, status_at: statusAt, staff_message: staffMessage })
      .where("ticket_id", "=", ticketId)
      .execute();
  }

  async #where(column: "ticket_id" | "conversation" | "session", value: string): Promise<Link[]> {
    const query = this.#db.selectFrom("chatwoot_links").selectAll().where(column, "=", value);
    return (await query.execute()).map(toLink);
  }
}

function toLink({ ticket_id, status_at, staff_message, ...same }: Tables["chatwoot_links"]): Link {
  const [statusAt, staffMessage] = [Number(status_at), Number(staff_message)];
  return {
    ...same,
    session: same.session ?? undefined,
    ticketId: ticket_id,
    statusAt,
    staffMessage,
  };
}
