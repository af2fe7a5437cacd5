import { type Part, partsOf, subjectsOf } from "../../requests.ts";
import { PERSON_TOPIC, type Router } from "../../router.ts";
import { addressText } from "./addresses.ts";
import { CUES } from "./cues.ts";
import { idsIn } from "./ids.ts";
import { goodsWords } from "./mentions.ts";
import { isBare, isRefund, requestIn } from "./reading.ts";

/** A question or request that could have been a message by itself. */
export interface Ask {
  /** The customer's words. */
  text: string;
  /** The same, as it would be asked alone. */
  alone: string;
  topic: string;
}

/** The look-ups that answer each kind of question. Any other topic needs its own agent. */
export const LOOK_UPS: ReadonlyMap<string, readonly string[]> = new Map([
  ["help", ["search_articles"]],
  ["order_status", ["list_orders"]],
  ["charge", ["list_charges"]],
  ["failed_payment", ["list_charges", "search_articles"]],
  ["invoice", ["list_invoices"]],
  ["subscription", ["list_subscriptions"]],
]);

const GENERAL = ["help", "payment_method", "product", "other"];
/** With no record or goods of their own, these are about whatever came before them. */
const LEANING = ["return", "cancel_order", "order_status", "charge", "refund_status"];

export function isQuestion({ topic }: Ask): boolean {
  return LOOK_UPS.has(topic);
}

/** A message's independent questions and requests, or none unless it has several. */
export function asksIn(message: string, router: Router): Ask[] {
  const parts = partsOf(cutAfterAddress(withSharedVerb(message)));
  const asks = parts.length > 1 ? gather(parts, router) : [];
  if (asks.some(({ topic }) => topic === PERSON_TOPIC)) return [];
  // Beside a matter of the customer's own, a question on no known topic is likely about that matter.
  const personal = asks.some(({ topic }) => topic !== "help");
  const counts = ({ topic, alone, text }: Ask): boolean =>
    !personal || topic !== "help" || alone !== text || requestIn(text, router).basis === "sure";
  return asks.filter(counts).length > 1 ? asks : [];
}

/** "Cancel the stand and my plan" is two requests, for two agents. */
function withSharedVerb(message: string): string {
  return message.replace(
    /\bcancel ([^.,;!?]{1,60}?) and (?!cancel)([^.,;!?]{1,60})/i,
    (whole, one: string, other: string) =>
      CUES.subscription(one) !== CUES.subscription(other) &&
      (/^(?:my|the) /i.test(other) || idsIn(other).length > 0)
        ? `cancel ${one} and cancel ${other}`
        : whole,
  );
}

/** An order to do something, with no "I want", starts a part of its own after an address. */
function cutAfterAddress(message: string): string {
  if (!addressText(message)) return message;
  return message.replace(
    /,? (?:and|y) (?=(?:change|exchange|swap|cambi\w+) (?!.{0,20}(?:address|direcci)))/gi,
    ". ",
  );
}

/** Joins the parts that belong together: "It came broken. Can I return it?" is one request. */
export function gather(parts: Part[], router: Router): Ask[] {
  const asks: Ask[] = [];
  let remarks = "";
  for (const part of parts) {
    const { text, listed } = part;
    const topic = topicOf(part, router);
    const last = asks.at(-1);
    if (topic === "greeting") continue;
    if (topic === "help") {
      asks.push({ text, alone: listed ?? text, topic });
      continue;
    }
    const earlier = topic ? asks.findLast((ask) => belongsTo(ask, { text, topic })) : last;
    if (earlier && earlier.topic !== "help") {
      earlier.text += ` ${text}`;
      earlier.alone += ` ${text}`;
      const outweighs = topic === "exchange" || isQuestion(earlier);
      if (topic && outweighs && !LOOK_UPS.has(topic)) earlier.topic = topic;
    } else if (topic) {
      asks.push({ text: remarks + text, alone: remarks + text, topic });
      remarks = "";
    } else if (last && part.kind === "question") last.text += ` ${text}`;
    else remarks += `${text} `;
  }
  return asks;
}

/** Undefined for a part that only adds to another. */
function topicOf({ text, kind, listed }: Part, router: Router): string | undefined {
  const named = idsIn(text).length > 0;
  if (listed && !named && !CUES.mine(text)) return "help";
  const { topic, basis } = requestIn(text, router);
  if (topic === "greeting" && basis !== "none") return topic;
  if (isBare(text) && !named) return undefined;
  const leans = CUES.pointsBack(text);
  if (topic === "product" && basis === "sure" && !leans && CUES.stock(text)) return topic;
  if (basis === "sure" && !GENERAL.includes(topic)) {
    const general = kind === "question" && !named && !CUES.mine(text) && CUES.general(text);
    if (general && !leans && topic !== PERSON_TOPIC) return "help";
    const asks =
      kind !== "remark" || named || [PERSON_TOPIC, "exchange", "address"].includes(topic);
    return asks ? topic : undefined;
  }
  if (kind !== "question") return undefined;
  if (named) return "order_status";
  if (basis === "guess" && CUES.mine(text) && LOOK_UPS.has(topic)) return topic;
  const subjects = subjectsOf(text).length;
  const standsAlone = basis === "sure" ? subjects > 2 || !leans : subjects > 1 && !leans;
  return standsAlone ? "help" : undefined;
}

function belongsTo(earlier: Ask, part: Pick<Ask, "text" | "topic">): boolean {
  if (earlier.topic === "help") return false;
  const ids = idsIn(part.text);
  const sameRecord = ids.length > 0 && ids.every((id) => earlier.text.includes(id));
  if (isRefund(earlier) && isRefund(part)) return true;
  const topics = [earlier, part];
  if (topics.some(isRefund) && topics.some(({ topic }) => topic === "address")) return false;
  if (earlier.topic === part.topic) return !isQuestion(earlier) || ids.length === 0 || sameRecord;
  const leans = LEANING.includes(part.topic) && ids.length + goodsWords(part.text).length === 0;
  const aboutMoney = CUES.charge(part.text) && CUES.charge(earlier.text) && ids.length === 0;
  const apart = CUES.also(part.text) || (CUES.mine(part.text) && !isRefund(part));
  return sameRecord || aboutMoney || (leans && !apart);
}
