import type { ImapFlow } from "imapflow";
import { DeskError } from "../../domain/errors.ts";
import type { OutboxDependencies } from "../../outbox/dependencies.ts";
import { type MailboxPlace, Mails } from "../../store/mails.ts";
import { Chore } from "../../store/postgres/chore.ts";
import { type Connect, explain, imapConnector } from "./imap.ts";
import type { ImapOptions } from "./options.ts";
import { MAIL_BYTES, type RawMail } from "./raw-mail.ts";
import { keyedHash } from "./tokens.ts";

const POLL_MS = 15_000;

/**
 * Reads a mailbox: what is unread, and what has come since the last look, which a person may have
 * opened first. A mail is marked read only once `receive` has committed it.
 */
export class Mailbox {
  readonly #dependencies: OutboxDependencies;
  readonly #connect: Connect;
  readonly #receive: (mail: RawMail) => Promise<void>;
  readonly #id: string;
  readonly #looking: Chore;
  #client?: ImapFlow;
  #failure?: string;
  #closed = false;

  constructor(
    options: ImapOptions & { timeoutMs?: number },
    dependencies: OutboxDependencies,
    receive: (mail: RawMail) => Promise<void>,
  ) {
    const { username, hostname, pathname } = new URL(options.url);
    this.#id = keyedHash(dependencies.store.guestKey, "mailbox", username, hostname, pathname);
    this.#dependencies = dependencies;
    this.#connect = imapConnector(options, options.timeoutMs);
    this.#receive = receive;
    this.#looking = new Chore(() => this.#look(), options.pollMs ?? POLL_MS);
    void this.#looking.run();
  }

  /** Waits for the mail in hand, and not for the server. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#client?.close();
    await this.#looking.stop();
    this.#client?.close();
  }

  async #look(): Promise<void> {
    try {
      if (!this.#client?.usable) {
        this.#client = await this.#connect();
        this.#client.on("exists", () => void this.#looking.run());
      }
      await this.#read(this.#client);
      this.#failure = undefined;
    } catch (error) {
      this.#client?.close();
      const { message } = explain(error);
      if (message !== this.#failure && !this.#closed) {
        this.#dependencies.logger.error({ cause: message }, "the mailbox cannot be read");
      }
      this.#failure = message;
    }
  }

  async #read(client: ImapFlow): Promise<void> {
    const place = await this.#placeIn(client);
    // Some servers show new mail only after a command that has no other effect.
    await client.noop();
    const wanted = { or: [{ seen: false }, { uid: `${place.lastUid + 1}:*` }], deleted: false };
    const uids = await client.search(wanted, { uid: true });
    if (!uids) throw new Error("The search failed.");
    let unbroken = true;
    for (const uid of uids.sort((a, b) => a - b)) {
      if (this.#closed) return;
      unbroken = (await this.#take(client, uid, place)) && unbroken;
      if (unbroken && uid > place.lastUid) await this.#save({ ...place, lastUid: uid });
    }
  }

  /** Whether the mail is dealt with. One that is not stays as it is, and holds up no other. */
  async #take(client: ImapFlow, uid: number, { lastUid }: MailboxPlace): Promise<boolean> {
    const [range, byUid] = [String(uid), { uid: true }];
    const about = await client.fetchOne(range, { flags: true }, byUid);
    // A range that ends in `*` always holds the last mail, however old.
    if (!about || (uid <= lastUid && about.flags?.has("\\Seen"))) return true;
    const fetched = await client.fetchOne(range, { source: { maxLength: MAIL_BYTES + 1 } }, byUid);
    const bytes = fetched ? fetched.source : undefined;
    if (!bytes) return false;
    try {
      await this.#receive({ bytes, cutShort: bytes.length > MAIL_BYTES });
    } catch (err) {
      const level = err instanceof DeskError ? "warn" : "error";
      this.#dependencies.logger[level]({ err, uid }, "a mail is left for the next look");
      return false;
    }
    await client.messageFlagsAdd(range, ["\\Seen"], byUid);
    return true;
  }

  /** In a mailbox that is new to the desk, or has been reset, what is already read is left alone. */
  async #placeIn({ mailbox }: ImapFlow): Promise<MailboxPlace> {
    if (!mailbox) throw new Error("The folder is not open.");
    const uidValidity = String(mailbox.uidValidity);
    const stored = await new Mails(this.#dependencies.store.db).place(this.#id);
    if (stored?.uidValidity === uidValidity) return stored;
    const place = { uidValidity, lastUid: mailbox.uidNext - 1 };
    await this.#save(place);
    return place;
  }

  #save(place: MailboxPlace): Promise<void> {
    return this.#dependencies.store.atomically((db) => new Mails(db).setPlace(this.#id, place));
  }
}
