import { DAY_MS } from "../../domain/clock.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Buyer } from "../../domain/guest.ts";
import { type ReceivedMail, WHOLE_MAIL_CHARS } from "../../domain/mail.ts";
import type { Ticket } from "../../domain/ticket.ts";
import { commitMessage } from "../../outbox/commit-message.ts";
import type { Dependencies } from "../../outbox/dependencies.ts";
import { KeyedQueue } from "../../store/keyed-queue.ts";
import { Mails } from "../../store/mails.ts";
import { addressIn } from "./address.ts";
import { takeBounce } from "./bounce.ts";
import { findBuyer } from "./buyer.ts";
import { defaultSubject, fixedWords } from "./letter.ts";
import { type Earlier, newWords } from "./new-words.ts";
import type { EmailOptions } from "./options.ts";
import type { RawMail } from "./raw-mail.ts";
import { type IncomingMail, readMail } from "./read-mail.ts";
import { bareSubject } from "./subject.ts";
import { checkToken, keyedHash, type Proof, withoutTokens } from "./tokens.ts";

const MAILS_PER_SENDER = 15;
const TOKENS_TRIED = 3;
const EARLIER_MESSAGES = 20;

type Held = ReceivedMail["held"];

/**
 * Turns each mail into a message, once. A mail joins a ticket only with a token that was sent to its
 * sender. Any other opens a ticket of its own, which is answered at the sender's address alone.
 */
export class Inbox {
  readonly #options: EmailOptions;
  readonly #dependencies: Dependencies;
  readonly #copies = new KeyedQueue();

  constructor(options: EmailOptions, dependencies: Dependencies) {
    this.#options = options;
    this.#dependencies = dependencies;
  }

  /** Resolves once the mail is on disk, and its turn runs on. If it rejects, give the mail again later. */
  async receive(raw: RawMail): Promise<void> {
    const { store, clock, logger } = this.#dependencies;
    const mail = await readMail(raw, addressIn(this.#options.from).toLowerCase());
    const id = keyedHash(store.guestKey, "received", mail.fingerprint);
    await this.#copies.run(id, async () => {
      const lease = await store.leases?.take(`mail ${id}`);
      if (store.leases && !lease) {
        throw new DeskError("overloaded", "Another instance is storing this mail.");
      }
      try {
        if (await new Mails(store.db).has(id)) return;
        await this.#take(id, mail);
        await store.atomically((db) => new Mails(db).add(id, clock.now()));
        logger.info({ mailId: id, kind: mail.kind.is }, "mail received");
      } finally {
        await lease?.release();
      }
    });
  }

  async #take(id: string, mail: IncomingMail): Promise<void> {
    const { is } = mail.kind;
    if (is === "bounce") return takeBounce(mail.start, this.#dependencies);
    // In the conversation, an out-of-office reply would come between an offer and its answer.
    if (is === "own" || is === "auto_reply") return;
    await this.#store(id, mail, await this.#proofOf(mail));
  }

  async #proofOf({ tokens, from }: IncomingMail): Promise<Proof | undefined> {
    for (const token of tokens.slice(0, TOKENS_TRIED)) {
      const proof = await checkToken(token, this.#dependencies);
      // Whoever gets a copy of a reply has its token too.
      if (proof && proof.address === from) return proof;
    }
    return undefined;
  }

  async #store(id: string, mail: IncomingMail, proof: Proof | undefined): Promise<void> {
    const { store, settings } = this.#dependencies;
    const ticket = proof?.ticket;
    // The same for each copy of a mail, so that its message id is known again after a crash.
    const guest = { customerId: `guest_${keyedHash(store.guestKey, "guest", id)}`, guest: true };
    const caller = ticket ? { customerId: ticket.customerId, guest: ticket.guest } : guest;
    const messageId = `mail:${id}`;
    if (await store.tickets.turn(caller.customerId, messageId)) return;

    const whole = mail.text.slice(0, WHOLE_MAIL_CHARS);
    const words = newWords({ ...mail, text: whole }, ticket && (await this.#earlier(ticket)));
    const { messageChars } = settings.limits;
    const tooMany = await this.#count(mail, proof);
    const sender = tooMany ? {} : await this.#buyerOf(mail, ticket);
    // A contact form names the customer in Reply-To. That is no more than an address that a guest leaves.
    const contact = !ticket && !tooMany && !sender.buyer && !sender.held ? mail.replyTo : undefined;
    const held =
      tooMany ??
      unanswerable(mail, contact) ??
      unreadable(mail, words, messageChars) ??
      sender.held;

    const message = words.slice(0, messageChars).toWellFormed();
    const request = { message, messageId, ticketId: ticket?.id, files: mail.files };
    await commitMessage(this.#dependencies, caller, request, {
      address: contact ?? mail.from,
      subjectLine: mail.subject,
      thread: mail.thread,
      // Of a mail that could not be taken apart, staff get the source.
      whole: whole || (mail.problem || !mail.from ? withoutTokens(mail.start) : ""),
      answers: proof?.message.number,
      buyer: sender.buyer,
      held,
    });
  }

  /**
   * Past the cap a mail gets no answer, which ends any loop. Replies are counted apart, so that forged
   * mail cannot use up a customer's. The thread is counted for a robot that changes its address.
   */
  async #count({ from, thread }: IncomingMail, proof: Proof | undefined): Promise<Held> {
    const { store } = this.#dependencies;
    const most = this.#options.mailsPerSender ?? MAILS_PER_SENDER;
    const names = proof ? [`reply ${from}`] : [`sender ${from}`, `thread ${thread[0] ?? from}`];
    const within = await store.transact(async ({ attempts }) => {
      const now = this.#dependencies.clock.now();
      for (const name of names) {
        if (!(await attempts.add({ name: `mail ${name}`, most, windowMs: DAY_MS }, now)))
          return false;
      }
      return true;
    });
    return within ? undefined : silent(`Its sender has written more than ${most} mails in a day.`);
  }

  async #buyerOf(mail: IncomingMail, ticket?: Ticket): Promise<{ buyer?: Buyer; held?: Held }> {
    const { from, subject, text } = mail;
    if (!from || (ticket && (!ticket.mailedFrom || ticket.proven))) return {};
    try {
      const named = `${subject}\n${text.slice(0, WHOLE_MAIL_CHARS)}`;
      return { buyer: await findBuyer(this.#dependencies.shop, from, named) };
    } catch (error) {
      if (!(error instanceof DeskError)) throw error;
      const detail = "The shop did not say whether the sender of this mail has ordered.";
      return { held: { reason: "shop_unavailable", detail } };
    }
  }

  async #earlier(ticket: Ticket): Promise<Earlier> {
    const { store, settings, languageOf } = this.#dependencies;
    const { id, messages: last } = ticket;
    const messages = await store.tickets.messages(id, last - EARLIER_MESSAGES, last);
    const language = languageOf(ticket);
    const sent = messages.filter((it) => it.type === "message_sent");
    const received = messages.flatMap((it) => (it.type === "message_received" && it.mail) || []);
    return {
      texts: [
        ...sent.flatMap(({ text, citations = [] }) => [text, ...citations.map((it) => it.title)]),
        ...fixedWords(this.#options, settings, language),
      ],
      subjects: [
        defaultSubject(settings, language),
        ...received.map(({ subjectLine }) => bareSubject(subjectLine)),
      ],
    };
  }
}

function unanswerable({ kind, from }: IncomingMail, contact: string | undefined): Held {
  if (contact) return silent(`It is from ${from ?? "nobody"}, and asks for answers at ${contact}.`);
  if (kind.is === "automatic") return silent(`It seems to be automatic: it has ${kind.sign}.`);
  return from ? undefined : silent("It has no single sender with a plain address.");
}

function unreadable({ problem, files }: IncomingMail, words: string, maxChars: number): Held {
  const causes = [
    problem,
    words.length > maxChars && `The mail has more than ${maxChars} new characters.`,
    !words && files.length === 0 && "The desk found no new words in the mail.",
  ];
  const detail = causes.find(Boolean);
  return detail ? { reason: "unreadable_message", detail } : undefined;
}

function silent(why: string): Held {
  return { reason: "mail_held", detail: `The desk sent no answer to this mail. ${why}` };
}
