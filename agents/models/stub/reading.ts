import { defaultRoster } from "../../default-roster.ts";
import { PERSON_TOPIC, type Router } from "../../router.ts";
import { FILLER, plain, wordSet } from "../../words.ts";
import { changeTopic } from "./changes.ts";
import { CUES } from "./cues.ts";
import { idsIn, withoutIds } from "./ids.ts";
import { asksForGoods, goodsWords } from "./mentions.ts";
import type { Said } from "./parsed-prompt.ts";
import type { Question } from "./sentences.ts";

export interface Answer extends Said {
  to: Question;
}

/** What the customer wants now: the message that asked for it, and their answers since. */
export interface Request {
  topic: string;
  /** `follows` leans on the conversation, and so belongs to whoever has been holding it. */
  basis: "sure" | "guess" | "none" | "follows";
  text: string;
  answers: Answer[];
  /** What they have added that picks no record: a variant, an address, a way to pay, their proof. */
  details?: Said[];
}

const WORTH_A_GUESS = 0.4;
/** Topics with no record, on which a bare id or a fragment cannot follow up. */
export const CHAT = ["greeting", "help", "other", "payment_method", "product", PERSON_TOPIC];
const VAGUE = wordSet("problem issue question help problema pregunta duda ayuda");
const REFUNDS = ["return", "cancel_order", "exchange"];

export function isRefund({ topic }: Pick<Request, "topic">): boolean {
  return REFUNDS.includes(topic);
}

/** One message, read by itself. */
export function requestIn(written: string, router: Router): Request {
  const message = withoutRefusal(written);
  const text = router.gistOf(message);
  const { topic, confident, confidence } = router.route(message);
  const request = { text, answers: [] };
  const routed = confidence >= WORTH_A_GUESS ? topic : "other";
  const settled = confident && (topic === PERSON_TOPIC || !(topic in defaultRoster.topics));
  const change = settled ? undefined : changeTopic(text, routed);
  if (change) return { ...request, topic: change, basis: "sure" };
  if (asksForQuote(text)) return { ...request, topic: "return", basis: "sure" };
  // A record's id makes "can I return…?" a request, and no longer a question about policy.
  const general = !confident || (CHAT.includes(topic) && idsIn(text).length > 0);
  const wantsPerson = topic === PERSON_TOPIC && confident;
  const cued = general && !wantsPerson ? cuedTopic(text, routed) : undefined;
  if (cued) return { ...request, topic: cued, basis: "sure" };
  if (confident) return { ...request, topic: sharpen(topic, text), basis: "sure" };
  const guessed = confidence >= WORTH_A_GUESS && !isBare(text);
  return { ...request, topic, basis: guessed ? "guess" : "none" };
}

/** In "I do not want a refund, where is it?" the request is what is left. */
function withoutRefusal(message: string): string {
  if (!CUES.noRefund(message)) return message;
  const rest = message
    .split(/(?<=[,.;!])\s/)
    .filter((clause) => !CUES.noRefund(clause))
    .join(" ");
  const asks = rest.includes("?") && !asksForGoods(rest);
  return !isBare(rest) && (asks || CUES.whereabouts(rest) || CUES.cancel(rest)) ? rest : message;
}

/** "How much would I get back for the lamp?" is about their goods, and "how much is a return?" is not. */
export function asksForQuote(text: string): boolean {
  const back = CUES.refund(text) || /\bback\b/i.test(text);
  const theirs = idsIn(text).length > 0 || goodsWords(text).length > 0;
  return CUES.howMuch(text) && back && theirs && !CUES.policy(text) && !CUES.progress(text);
}

/** Long lists of goods dilute the router's evidence, but leave these words standing. */
function cuedTopic(text: string, routed: string): string | undefined {
  if (CUES.twice(text) && CUES.charge(text)) return "duplicate_charge";
  const named = idsIn(text).length > 0;
  if (named ? CUES.rules(text) : CUES.policy(text)) return undefined;
  if (CUES.cancel(text) && CUES.subscription(text)) return "cancel_subscription";
  if (CUES.cancel(text) && (named || CUES.order(text))) return "cancel_order";
  if (!CUES.refund(text)) {
    const unclaimed = CHAT.includes(routed) || routed === "order_status";
    return unclaimed && CUES.whereabouts(text) ? "order_status" : undefined;
  }
  return CUES.progress(text) || (routed === "refund_status" && CUES.waiting(text))
    ? "refund_status"
    : "return";
}

/** The router is sure of the agent, and may still be torn between that agent's topics. */
function sharpen(topic: string, text: string): string {
  if (topic === "subscription" && CUES.cancel(text) && !CUES.policy(text)) {
    return "cancel_subscription";
  }
  if (topic === "resume_subscription" && !CUES.resume(text)) return sharpen("subscription", text);
  if (topic === "address" && !CUES.moves(text)) return "help";
  if (topic === "charge" && CUES.failed(text)) return "failed_payment";
  if (topic === "return" && CUES.progress(text)) return "refund_status";
  const asksAfter = CUES.progress(text) || CUES.waiting(text);
  return topic === "refund_status" && !asksAfter ? "return" : topic;
}

/** Whether the text has no words of substance, such as "well?", "yes please" or an id alone. */
export function isBare(text: string): boolean {
  return (plain(withoutIds(text)).match(/\p{L}+/gu) ?? []).every(
    (word) => FILLER.has(word) || VAGUE.has(word),
  );
}

/** All that the customer has said of this request, with its details last. */
export function wordsOf({ text, answers, details = [] }: Request): string[] {
  return [text, ...[...answers, ...details].map((said) => said.text)];
}

/** The words that may name its record, latest first. */
export function textsOf({ text, answers }: Request): string[] {
  return [text, ...answers.map((answer) => answer.text)].reverse();
}
