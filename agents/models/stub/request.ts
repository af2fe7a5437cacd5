import { PERSON_TOPIC, type Router } from "../../router.ts";
import { FILLER, plain } from "../../words.ts";
import { CUES } from "./cues.ts";
import { idsIn, withoutIds } from "./ids.ts";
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
const REFUNDS = ["return", "cancel_order"];

export function readRequest(conversation: Said[], router: Router): Request {
  const nothing: Request = { topic: "other", basis: "none", text: "", answers: [] };
  return conversation
    .slice(-REMEMBERED)
    .reduce((previous, said) => advance(previous, said, router), nothing);
}

function advance(previous: Request, said: Said, router: Router): Request {
  const { text } = said;
  const own = requestIn(text, router);
  const to = questionIn(said.after);
  const fragment = CUES.fragment(text) && text.split(/\s+/).length <= FRAGMENT_WORDS;
  const sure = own.basis === "sure";

  if (to && CHOICES.includes(to) && previous.text) {
    const same = own.topic === previous.topic || [own, previous].every(isRefund);
    const short = fragment && !CUES.refund(text) && !CUES.cancel(text);
    if (!sure || same || short || (own.topic === "greeting" && idsIn(text).length > 0)) {
      const topic = sure && same && !short ? own.topic : previous.topic;
      return {
        ...previous,
        topic,
        basis: "follows",
        answers: [...previous.answers, { ...said, to }],
      };
    }
  }
  const leans = fragment || (own.basis !== "guess" && idsIn(text).length > 0) || isBare(text);
  if (sure || !leans || CHAT.includes(previous.topic)) return own;
  return { ...own, topic: previous.topic, basis: "follows" };
}

function isRefund({ topic }: Request): boolean {
  return REFUNDS.includes(topic);
}

/** One message, read by itself. */
export function requestIn(text: string, router: Router): Request {
  const { topic, confident, confidence } = router.route(text);
  const request = { text, answers: [] };
  // A record's id makes "can I return…?" a request, and no longer a question about policy.
  const general = !confident || (CHAT.includes(topic) && idsIn(text).length > 0);
  const cued = general && topic !== PERSON_TOPIC ? cuedTopic(text, topic) : undefined;
  if (cued) return { ...request, topic: cued, basis: "sure" };
  if (confident) return { ...request, topic: sharpen(topic, text), basis: "sure" };
  const guessed = confidence >= WORTH_A_GUESS && !isBare(text);
  return { ...request, topic, basis: guessed ? "guess" : "none" };
}

/** Long lists of goods dilute the router's evidence, but leave these words standing. */
function cuedTopic(text: string, routed: string): string | undefined {
  if (CUES.twice(text) && CUES.charge(text)) return "duplicate_charge";
  const named = idsIn(text).length > 0;
  if (CUES.policy(text) && !named) return undefined;
  if (CUES.cancel(text) && CUES.subscription(text)) return "cancel_subscription";
  if (CUES.cancel(text) && (named || CUES.order(text))) return "cancel_order";
  if (!CUES.refund(text)) return undefined;
  return CUES.progress(text) || (routed === "refund_status" && !named) ? "refund_status" : "return";
}

/** The router is sure of the agent, and may still be torn between that agent's topics. */
function sharpen(topic: string, text: string): string {
  if (topic === "subscription" && CUES.cancel(text) && !CUES.policy(text)) {
    return "cancel_subscription";
  }
  return topic === "return" && CUES.progress(text) ? "refund_status" : topic;
}

/** Whether the text has no words of substance, such as "well?", "yes please" or an id alone. */
export function isBare(text: string): boolean {
  return (plain(withoutIds(text)).match(/\p{L}+/gu) ?? []).every((word) => FILLER.has(word));
}

/** The customer's words in this request, latest first. */
export function textsOf({ text, answers }: Request): string[] {
  return [text, ...answers.map((answer) => answer.text)].reverse();
}
