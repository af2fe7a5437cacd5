import type { TicketEvent } from "../../domain/events.ts";
import { execute, insert } from "../statement.ts";
import type { Db } from "../tables.ts";

const TAGS_LISTED = 200;

export async function projectTags(db: Db, ticketId: string, events: TicketEvent[]): Promise<void> {
  const tagged = events.findLast((event) => event.type === "tagged");
  if (!tagged) return;
  await execute(db, "delete from ticket_tags where ticket_id = $1", ticketId);
  const rows = tagged.tags.map((tag) => ({ ticket_id: ticketId, tag }));
  if (rows.length > 0) await insert(db, "ticket_tags", rows);
}

/** The most used first. */
export async function listTags(db: Db): Promise<string[]> {
  const query = "select tag from ticket_tags group by tag order by count(*) desc, tag limit $1";
  return (await execute<{ tag: string }>(db, query, TAGS_LISTED)).map(({ tag }) => tag);
}
