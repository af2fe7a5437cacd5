import type { AttachedFile, Attachment, WithFiles } from "../domain/attachment.ts";
import { DAY_MS, later } from "../domain/clock.ts";
import { execute, insert } from "./statement.ts";
import type { Db } from "./tables.ts";

/** Content is kept as base64 in short rows, so that whatever reads rows in batches stays small. */
const PART_BYTES = 48 * 1024;

/** How long an upload waits for the message that will carry it. */
const UPLOAD_LIFETIME_MS = DAY_MS;

const COLUMNS = "id, name, type, bytes";

export type StoredFile = Attachment & { content: Buffer };

/**
 * The files of messages. One begins as an upload, which only its `holder` can put in a message, and
 * from then on belongs to that message's ticket, and is deleted with it.
 */
export class Attachments {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Call it in a transaction. */
  async add(file: AttachedFile, holder: string, now: Date, ticketId?: string): Promise<Attachment> {
    const { content: bytes, ...attachment } = file;
    const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const ticket_id = ticketId ?? null;
    const row = { ...attachment, ticket_id, holder, created_at: now.toISOString() };
    await insert(this.#db, "attachments", [row]);
    const parts = Array.from({ length: Math.ceil(content.length / PART_BYTES) }, (_, position) => ({
      attachment_id: file.id,
      position,
      ticket_id,
      data: content.toString("base64", position * PART_BYTES, (position + 1) * PART_BYTES),
    }));
    await insert(this.#db, "attachment_parts", parts);
    return attachment;
  }

  /** Gives an upload to a ticket, if it is still this holder's to give. */
  async claim(id: string, holder: string, ticketId: string): Promise<Attachment | undefined> {
    const [claimed] = await execute<Attachment>(
      this.#db,
      `update attachments set ticket_id = $1 where id = $2 and holder = $3 and ticket_id is null
       returning ${COLUMNS}`,
      ticketId,
      id,
      holder,
    );
    if (!claimed) return undefined;
    const query = "update attachment_parts set ticket_id = $1 where attachment_id = $2";
    await execute(this.#db, query, ticketId, id);
    return claimed;
  }

  /** Oldest first. */
  ofTicket(ticketId: string, { notFrom = "" } = {}): Promise<Attachment[]> {
    const query = `select ${COLUMNS} from attachments where ticket_id = $1 and holder != $2
      order by created_at, id`;
    return execute<Attachment>(this.#db, query, ticketId, notFrom);
  }

  async read(ticketId: string, id: string): Promise<StoredFile | undefined> {
    const query = `select ${COLUMNS} from attachments where ticket_id = $1 and id = $2`;
    const [attachment] = await execute<Attachment>(this.#db, query, ticketId, id);
    if (!attachment) return undefined;
    const parts = await execute<{ data: string }>(
      this.#db,
      "select data from attachment_parts where attachment_id = $1 order by position",
      id,
    );
    const content = Buffer.concat(parts.map(({ data }) => Buffer.from(data, "base64")));
    // It may have been erased between the two reads.
    return content.length === attachment.bytes ? { ...attachment, content } : undefined;
  }

  /** A message's files with their content, as a sender needs them. */
  async ofMessage(ticketId: string, { attachments = [] }: WithFiles): Promise<StoredFile[]> {
    const files = await Promise.all(attachments.map(({ id }) => this.read(ticketId, id)));
    return files.flatMap((file) => file ?? []);
  }

  /** Deletes the uploads that no message has come for. */
  dropLapsed(now: Date): Promise<void> {
    return this.#dropUploads("created_at <= $1", later(now, -UPLOAD_LIFETIME_MS));
  }

  dropUploadsOf(holder: string): Promise<void> {
    return this.#dropUploads("holder = $1", holder);
  }

  async #dropUploads(condition: string, value: string): Promise<void> {
    const query = `delete from attachments where ticket_id is null and ${condition} returning id`;
    for (const { id } of await execute<{ id: string }>(this.#db, query, value)) {
      await execute(this.#db, "delete from attachment_parts where attachment_id = $1", id);
    }
  }
}
