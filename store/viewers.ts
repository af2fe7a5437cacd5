import { later } from "../domain/clock.ts";
import { execute, placeholders } from "./statement.ts";
import type { Db } from "./tables.ts";

/** A console says every ten seconds that it is still there. */
const PRESENT_MS = 25_000;

export async function setViewer(
  db: Db,
  { ticketId, operator, open }: { ticketId: string; operator: string; open: boolean },
  now: Date,
): Promise<void> {
  await execute(
    db,
    "delete from ticket_viewers where (ticket_id = $1 and operator = $2) or expires_at <= $3",
    ticketId,
    operator,
    now.toISOString(),
  );
  if (!open) return;
  const query = "insert into ticket_viewers (ticket_id, operator, expires_at) values ($1, $2, $3)";
  await execute(db, query, ticketId, operator, later(now, PRESENT_MS));
}

/** Who has each of these tickets open, by name. */
export async function readViewers(
  db: Db,
  ticketIds: string[],
  now: Date,
): Promise<Map<string, string[]>> {
  const viewers = new Map<string, string[]>(ticketIds.map((id) => [id, []]));
  if (ticketIds.length === 0) return viewers;
  const rows = await execute<{ ticket_id: string; operator: string }>(
    db,
    `select ticket_id, operator from ticket_viewers
     where ticket_id in (${placeholders(ticketIds)}) and expires_at > $${ticketIds.length + 1}
     order by operator`,
    ...ticketIds,
    now.toISOString(),
  );
  for (const row of rows) viewers.get(row.ticket_id)?.push(row.operator);
  return viewers;
}
