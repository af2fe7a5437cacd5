import { type Attachment, type IncomingFile, REFUSALS } from "../../domain/attachment.ts";
import { HOUR_MS } from "../../domain/clock.ts";
import { DeskError, type ErrorCode } from "../../domain/errors.ts";
import type { Caller } from "../../domain/wire.ts";
import type { StoredFile } from "../../store/attachments.ts";
import { ticketNotFound } from "../../store/transaction.ts";
import type { Uses } from "../dependencies.ts";
import { requireOwn } from "../turn/receive.ts";
import { staffOf } from "./attach.ts";
import { checkFile } from "./check-file.ts";

const UPLOADS_AN_HOUR = 30;

const CODES: Partial<Record<keyof typeof REFUSALS, ErrorCode>> = {
  too_large: "body_too_large",
  unsupported_type: "unsupported_media_type",
};

/** Takes the files that a message is going to carry, and gives back those that one did. */
export class Files {
  readonly #uses: Uses<"store" | "clock" | "newId">;

  constructor(uses: Uses<"store" | "clock" | "newId">) {
    this.#uses = uses;
  }

  /** `countedAs` shares the hourly limit, as guests at one address do. */
  async upload(caller: Caller, file: IncomingFile, countedAs?: string): Promise<Attachment> {
    const { store, clock } = this.#uses;
    const name = `uploads ${countedAs ?? caller.customerId}`;
    const limit = { name, most: UPLOADS_AN_HOUR, windowMs: HOUR_MS };
    if (!(await store.transact((tx) => tx.attempts.add(limit, clock.now())))) {
      throw new DeskError("rate_limited", `The limit is ${UPLOADS_AN_HOUR} files an hour.`);
    }
    return this.#keep(caller.customerId, file);
  }

  async uploadForStaff(ticketId: string, file: IncomingFile): Promise<Attachment> {
    if (!(await this.#uses.store.tickets.get(ticketId))) throw ticketNotFound();
    return this.#keep(staffOf(ticketId), file);
  }

  async read(caller: Caller, ticketId: string, id: string): Promise<StoredFile> {
    requireOwn(caller, await this.#uses.store.tickets.get(ticketId));
    return this.readForStaff(ticketId, id);
  }

  /** For staff: all that the customer has sent in a ticket. */
  fromCustomer(ticketId: string): Promise<Attachment[]> {
    return this.#uses.store.attachments.ofTicket(ticketId, { notFrom: staffOf(ticketId) });
  }

  async readForStaff(ticketId: string, id: string): Promise<StoredFile> {
    const file = await this.#uses.store.attachments.read(ticketId, id);
    if (file) return file;
    throw new DeskError("attachment_not_found", "There is no such file.");
  }

  async #keep(holder: string, file: IncomingFile): Promise<Attachment> {
    const { store, clock, newId } = this.#uses;
    const checked = await checkFile(file);
    if ("cause" in checked) {
      const { cause } = checked;
      const problem = `The file was not kept: ${REFUSALS[cause]}.`;
      throw new DeskError(CODES[cause] ?? "invalid_request", problem);
    }
    return store.transact(async ({ attachments }) => {
      await attachments.dropLapsed(clock.now());
      return attachments.add({ id: newId("att"), ...checked }, holder, clock.now());
    });
  }
}
