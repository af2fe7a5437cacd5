import { makeOffers } from "../../actions/offer.ts";
import { wordOffers, wordReminder } from "../../actions/tell.ts";
import { type Draft, proposalsOf, type Question } from "../../domain/events.ts";
import type { Offer } from "../../domain/offer.ts";
import { say } from "../../domain/phrases.ts";
import { sentences } from "../../domain/voice.ts";
import type { TicketLog, Transaction } from "../../store/transaction.ts";
import { type Uses, voiceOf, type Wording } from "../dependencies.ts";
import type { MessagePart } from "./send.ts";

/** What the agents have to say, ready to be sent at once or to wait for an operator. */
export type Reply = Pick<Draft, "passages" | "question">;

export interface Delivered {
  parts: MessagePart[];
  offers: Offer[];
}

/** Makes a reply's offers, and returns its parts with the question last. */
export async function deliver(
  uses: Wording & Uses<"newId">,
  log: TicketLog,
  tx: Transaction,
  { passages, question }: Reply,
): Promise<Delivered> {
  if (!question) return { parts: passages, offers: [] };
  const voice = voiceOf(uses, log.ticket);
  const ask = (text: string, asks: Question): MessagePart[] => [
    ...passages,
    { role: "agent", author: question.author, text, asks },
  ];
  if (question.about === "person") {
    return { parts: ask(say(voice.language, "wantPerson"), { about: "person" }), offers: [] };
  }
  const { openOffers: before, question: last } = log.ticket;
  const made = await makeOffers(log, tx, proposalsOf({ question }), () => uses.newId("off"));
  const { offers, replaced } = made;
  const [offerId = "", ...more] = offers.map(({ id }) => id);
  const seen = replaced.length === 0 && offers.every(({ id }) => before.includes(id));
  const again = seen ? 1 + ((last?.about === "offer" && last.again) || 0) : undefined;
  const text = sentences(
    voice,
    replaced.length > 0 && say(voice.language, "offerReplaces"),
    again ? wordReminder(offers, again, voice) : wordOffers(offers, voice),
  );
  return {
    parts: ask(text, { about: "offer", offerId, again, ...(more.length > 0 && { more }) }),
    offers,
  };
}
