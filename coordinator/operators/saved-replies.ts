import { DeskError } from "../../domain/errors.ts";
import { parseRequest } from "../../domain/request.ts";
import {
  type SavedReply,
  type SavedReplyList,
  type SavedReplyRequest,
  savedReplyRequestSchema,
} from "../../domain/saved-replies.ts";
import { deleteSavedReply, readSavedReplies, writeSavedReply } from "../../store/saved-replies.ts";
import type { Uses } from "../dependencies.ts";
import { acceptTyped } from "../safe-text.ts";

const MAX_REPLIES = 500;

type RepliesUses = Uses<"store" | "settings" | "clock" | "newId">;

/** Texts that the whole team can start a reply from. */
export class SavedReplies {
  readonly #uses: RepliesUses;

  constructor(uses: RepliesUses) {
    this.#uses = uses;
  }

  async list(): Promise<SavedReplyList> {
    return { replies: await readSavedReplies(this.#uses.store.db) };
  }

  /** With an `id`, it rewrites that reply. */
  async save(request: SavedReplyRequest, id?: string): Promise<SavedReply> {
    const { store, settings, clock, newId } = this.#uses;
    const { title, text, operator } = parseRequest(savedReplyRequestSchema, request);
    const reply = {
      id: id ?? newId("rpl"),
      title,
      text: acceptTyped(text, settings.limits.messageChars, "send"),
      savedBy: operator,
      savedAt: clock.now().toISOString(),
    };
    await store.atomically(async (db) => {
      const all = await readSavedReplies(db);
      const others = all.filter((it) => it.id !== id);
      if (id !== undefined && others.length === all.length) {
        throw new DeskError("not_found", "There is no such saved reply. It may have been deleted.");
      }
      if (others.some((it) => it.title.toLowerCase() === title.toLowerCase())) {
        throw new DeskError("not_possible", "Another saved reply has that title.");
      }
      if (others.length >= MAX_REPLIES) {
        throw new DeskError("not_possible", `The limit is ${MAX_REPLIES} saved replies.`);
      }
      await writeSavedReply(db, reply);
    });
    return reply;
  }

  async delete(id: string): Promise<SavedReplyList> {
    await this.#uses.store.atomically((db) => deleteSavedReply(db, id));
    return this.list();
  }
}
