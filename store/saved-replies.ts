import type { SavedReply } from "../domain/saved-replies.ts";
import { execute } from "./statement.ts";
import type { Db } from "./tables.ts";

export async function readSavedReplies(db: Db): Promise<SavedReply[]> {
  const query = `select id, title, text, saved_by as "savedBy", saved_at as "savedAt"
    from saved_replies`;
  return (await execute<SavedReply>(db, query)).sort((a, b) => a.title.localeCompare(b.title));
}

export async function writeSavedReply(db: Db, reply: SavedReply): Promise<void> {
  const query = `insert into saved_replies (id, title, text, saved_by, saved_at)
    values ($1, $2, $3, $4, $5)
    on conflict (id) do update set title = $2, text = $3, saved_by = $4, saved_at = $5`;
  await execute(db, query, reply.id, reply.title, reply.text, reply.savedBy, reply.savedAt);
}

export async function deleteSavedReply(db: Db, id: string): Promise<void> {
  await execute(db, "delete from saved_replies where id = $1", id);
}
