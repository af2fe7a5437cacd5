import { describe } from "../../actions/list.ts";
import type { SectionMatch } from "../../domain/articles.ts";
import { type BackEnd, backEndFrom, callOn } from "../../domain/back-end.ts";
import type { Message } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import { findRecord, parseReference } from "../../domain/reference.ts";
import { type Account, EMPTY_ACCOUNT } from "../../domain/shop.ts";
import type { Voice } from "../../domain/voice.ts";
import { articleSource, recordSource, type Source } from "../../filters/source.ts";
import type { Style } from "../../filters/style.ts";
import type { StoredFile } from "../../store/attachments.ts";
import type { Uses } from "../dependencies.ts";
import { accountOf } from "../guests/account-of.ts";
import type { MessagePart } from "../messages/send.ts";
import { logAnswers } from "../offers/log-answers.ts";
import { forModels, safeText } from "../safe-text.ts";
import { type Opening, type Received, readOffers } from "./opening.ts";
import { withShopLinks } from "./shop-links.ts";
import type { TurnLog } from "./turn-log.ts";

const LOGGED_QUERY_CHARS = 1_000;

export function loggedQuery(query: string): string {
  return safeText(query, LOGGED_QUERY_CHARS);
}

/** All that a turn can read: this customer's records and offers, the conversation and the articles. */
export class Records {
  /** Its answers are noted in the turn's log. */
  readonly backEnd: BackEnd;
  /** Oldest first, with this turn's messages and any that wait behind them. */
  readonly conversation: Message[];
  readonly style: Style;
  readonly #uses: Uses<"store" | "articles">;
  readonly #log: TurnLog;
  readonly #message: Received;
  readonly #shopAnswers: unknown[] = [];
  #account: Promise<Account> | undefined;
  #offers: Promise<Offer[]> | undefined;

  constructor(
    uses: Uses<"store" | "articles" | "clock">,
    backEnd: BackEnd,
    log: TurnLog,
    { message, voice, conversation, offers }: Opening & { message: Received; voice: Voice },
  ) {
    const { language, settings, timeZone = settings.hours.timeZone } = voice;
    // Agents write in the customer's language even if the desk has no phrases for it.
    const locale =
      language.code === message.language || settings.languages.length > 0
        ? language.locale
        : message.language;
    this.style = { locale, timeZone, now: uses.clock.now() };
    this.conversation = conversation;
    this.#offers = Promise.resolve(offers);
    const logged = logAnswers(backEnd, (toEvent) => log.note(toEvent(log.ticket)));
    this.backEnd = backEndFrom(async (call, input) => {
      const answer = await callOn(logged, call, input);
      this.#shopAnswers.push(answer);
      return answer;
    });
    this.#uses = uses;
    this.#log = log;
    this.#message = message;
  }

  /** Read once a turn, and only if something needs it. */
  account(): Promise<Account> {
    this.#account ??= accountOf(this.#log.ticket, this.backEnd);
    return this.#account;
  }

  /** An agent that saw no record has no record to speak of. */
  async accountIfRead(): Promise<Account> {
    return (await this.#account?.catch(() => undefined)) ?? EMPTY_ACCOUNT;
  }

  /** After a write, so that the next look sees it. */
  forgetAccount(): void {
    this.#account = undefined;
  }

  forgetOffers(): void {
    this.#offers = undefined;
  }

  /** This ticket's open offers, and then all that the customer has accepted, latest first. */
  offers(): Promise<Offer[]> {
    this.#offers ??= readOffers(this.#log.ticket, this.#uses.store.ledger);
    return this.#offers;
  }

  async searchArticles(query: string, language: string): Promise<SectionMatch[]> {
    const { articles } = this.#uses;
    if (!articles.searchByMeaning) return articles.search(query, language);
    const matches = await articles.searchByMeaning(query, language);
    const found = matches.map(({ ref, confident }) => ({ ref, confident }));
    this.#log.note({ type: "articles_found", query: loggedQuery(query), found });
    return matches;
  }

  /** The section that can be quoted as the answer, with no model to judge it. */
  sectionAnswering(question: string, language: string): SectionMatch | undefined {
    return this.#uses.articles.search(question, language).find(({ confident }) => confident);
  }

  /** Those of them that an agent may read: a guest's code reaches only some of the customer's orders. */
  async visibleOffers(): Promise<Offer[]> {
    const { id, proven } = this.#log.ticket;
    const offers = await this.offers();
    if (!proven) return offers;
    const account = await this.account();
    return offers.filter((it) => it.ticketId === id || findRecord(account, describe(it).subject));
  }

  /** What a reference names for this customer, as it stands now. */
  async read(ref: string): Promise<Source | undefined> {
    const { kind, id } = parseReference(ref);
    if (kind === "message") return this.#readMessage(Number(id));
    if (kind === "article") {
      const section = this.#uses.articles.read(`article:${id}`);
      return section && articleSource(section);
    }
    const account = await this.account();
    const found = findRecord(account, ref);
    return found && recordSource(found, account, this.style);
  }

  withLinks(part: MessagePart): MessagePart {
    return withShopLinks(part, this.#shopAnswers, this.#uses.articles);
  }

  async files(ids: string[]): Promise<StoredFile[]> {
    const { attachments } = this.#uses.store;
    const files = await Promise.all(ids.map((id) => attachments.read(this.#log.ticket.id, id)));
    return files.filter((file) => file !== undefined);
  }

  /** Only what people wrote is a source. An agent's reply is a retelling. */
  async #readMessage(number: number): Promise<Source | undefined> {
    const { messages, unanswered } = this.#log.ticket;
    if (!Number.isInteger(number) || number < 1 || number > messages) return undefined;
    // A message that came in behind this turn's has a turn of its own to come.
    if (number > this.#message.number && unanswered.includes(number)) return undefined;
    const [message] =
      number === this.#message.number
        ? [this.#message]
        : await this.#uses.store.tickets.messages(this.#log.ticket.id, number, number);
    if (!message) return undefined;
    const from = message.type === "message_received" ? "customer" : message.role;
    if (from !== "customer" && from !== "operator") return undefined;
    return { kind: "message", ref: `message:${number}`, from, text: forModels(message).text };
  }
}
