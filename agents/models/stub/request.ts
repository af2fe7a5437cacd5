import { PERSON_TOPIC, type Router } from "../../router.ts";
import { FILLER, plain, wordSet } from "../../words.ts";
import { CUES } from "./cues.ts";
import { idsIn, withoutIds } from "./ids.ts";
import { goodsWords } from "./mentions.ts";
import type { Said } from "./scene.ts";
import { type Question, questionIn } from "./sentences.ts";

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
}

const REMEMBERED = 8;
const FRAGMENT_WORDS = 9;
const WORTH_A_GUESS = 0.4;
const CHOICES: (Question | undefined)[] = ["whichRecord", "whichItem", "checkId"];
/** Topics with no record, on which a bare id or a fragment cannot follow up. */
const CHAT = ["greeting", "help", "other", "payment_method", PERSON_TOPIC];
const VAGUE = wordSet("problem issue question help problema pregunta duda ayuda");
const REFUNDS = ["return", "cancel_order"];

export function readRequest(conversation: Said[], router: Router): Request {
  const nothing: Request = { topic: "other", basis: "none", text: "", answers: [] };
  const recent = conversation.slice(-REMEMBERED);
  // "Actually, go ahead" takes up the request that came before a "no".
  const empty = ({ text }: Said): boolean => isBare(text) && idsIn(text).length === 0;
  const last = recent.at(-1);
  const resumes = last && empty(last) && CUES.afterAll(last.text) && !CUES.reservation(last.text);
  const declined = resumes && CUES.no(recent.at(-2)?.text ?? "");
  return (declined ? recent.slice(0, -2) : recent).reduce(
    (previous, said) => advance(previous, said, router),
    nothing,
  );
}

function advance(previous: Request, said: Said, router: Router): Request {
  const { text } = said;
  const own = requestIn(text, router);
  const to = questionIn(said.after);
  const { length } = text.split(/\s+/);
  const fragment = CUES.fragment(text) && length <= FRAGMENT_WORDS;
  const hasId = idsIn(text).length > 0;
  const sure = own.basis === "sure";
  const bothRefunds = isRefund(own) && isRefund(previous);

  // "I want to cancel", and then "my subscription".
  if (previous.topic === "cancel_order" && own.topic === "subscription" && length <= 3) {
    return { ...own, topic: "cancel_subscription" };
  }
  if (to && CHOICES.includes(to) && previous.text) {
    const picks =
      !sure ||
      (own.topic === "greeting" && hasId) ||
      (fragment && !CUES.refund(text) && !CUES.cancel(text));
    const restates =
      (own.topic === previous.topic || bothRefunds) && !(to === "whichItem" && hasId);
    const answers = [...previous.answers, { ...said, to }];
    if (picks) return { ...previous, basis: "follows", answers };
    if (restates) return { ...previous, topic: own.topic, basis: "follows", answers };
  }
  // "Refund it then", on hearing that it cannot be exchanged.
  if (to === "wantPerson" && sure && bothRefunds && !hasId && goodsWords(text).length === 0) {
    return { ...own, text: `${previous.text}. ${text}` };
  }
  const leans = fragment || (own.basis !== "guess" && hasId) || isBare(text);
  if (sure || !leans || CHAT.includes(previous.topic)) return own;
  return { ...own, topic: previous.topic, basis: "follows" };
}

function isRefund({ topic }: Pick<Request, "topic">): boolean {
  return REFUNDS.includes(topic);
}

/** One message, read by itself. */
export function requestIn(text: string, router: Router): Request {
  const { topic, confident, confidence } = router.route(text);
  const request = { text, answers: [] };
  // A record's id makes "can I return…?" a request, and no longer a question about policy.
  const general = !confident || (CHAT.includes(topic) && idsIn(text).length > 0);
  const wantsPerson = topic === PERSON_TOPIC && confident;
  const routed = confidence >= WORTH_A_GUESS ? topic : "other";
  const cued = general && !wantsPerson ? cuedTopic(text, routed) : undefined;
  if (cued) return { ...request, topic: cued, basis: "sure" };
  if (confident) return { ...request, topic: sharpen(topic, text), basis: "sure" };
  const guessed = confidence >= WORTH_A_GUESS && !isBare(text);
  return { ...request, topic, basis: guessed ? "guess" : "none" };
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

/** The customer's words in this request, latest first. */
export function textsOf({ text, answers }: Request): string[] {
  return [text, ...answers.map((answer) => answer.text)].reverse();
}

const CLAUSE_BREAK = /(?<=[.;?!]) |,? (?:and also|and|also|y también|y|también) /i;
const MOST_CLAUSES = 8;
/** "I was charged twice, and I want a refund" is one request, so a charge never stands apart. */
const INSEPARABLE = [...CHAT, "charge", "duplicate_charge"];

/** The message's parts. Those that are whole requests by themselves have a topic. */
export function clausesOf(text: string, router: Router): { text: string; topic?: string }[] {
  const clauses = text.split(CLAUSE_BREAK);
  if (clauses.length === 1 || clauses.length > MOST_CLAUSES) return [{ text }];
  return clauses.map((clause) => {
    const { topic, basis } = requestIn(clause, router);
    const named = idsIn(clause).length > 0 || goodsWords(clause).length > 0;
    const whole = named || !(isRefund({ topic }) || topic === "order_status");
    const separate = basis === "sure" && whole && !INSEPARABLE.includes(topic);
    return { text: clause, topic: separate ? topic : undefined };
  });
}
