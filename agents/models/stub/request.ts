import { CODE_MARK, SIGNED_IN_MARK } from "../../../domain/guest.ts";
import { PERSON_TOPIC, type Router } from "../../router.ts";
import { addressText, withoutAddress } from "./addresses.ts";
import { type Ask, asksIn, isQuestion } from "./asks.ts";
import { faultIn } from "./changes.ts";
import { CUES } from "./cues.ts";
import { emailIn, idsIn, orderNumberIn, withoutIds } from "./ids.ts";
import { goodsWords } from "./mentions.ts";
import { methodIn } from "./methods.ts";
import { optionWords, withoutOptions } from "./options.ts";
import type { Said } from "./parsed-prompt.ts";
import { CHAT, isBare, isRefund, type Request, requestIn } from "./reading.ts";
import { DETAILS, type Question, questionIn } from "./sentences.ts";

const REMEMBERED = 8;
const FRAGMENT_WORDS = 9;
const DETAIL_WORDS = 12;
const CHOICES: (Question | undefined)[] = ["whichRecord", "whichItem", "checkId", "whatIsWrong"];

/** What the customer wants now, in the light of the conversation. */
export function readRequest(conversation: Said[], router: Router): Request {
  const nothing: Request = { topic: "other", basis: "none", text: "", answers: [] };
  const recent = conversation.slice(-REMEMBERED);
  // "Actually, go ahead" takes up the request that came before a "no".
  const empty = ({ text }: Said): boolean => isBare(text) && idsIn(text).length === 0;
  const last = recent.at(-1);
  const resumes = last && empty(last) && CUES.afterAll(last.text) && !CUES.reservation(last.text);
  const declined = resumes && CUES.no(recent.at(-2)?.text ?? "");
  return (declined ? recent.slice(0, -2) : recent).reduce(
    (previous, said) => advance(stillOpen(previous, router), said, router),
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
  if (
    previous.topic === "cancel_subscription" &&
    CUES.resume(text) &&
    !hasId &&
    length <= FRAGMENT_WORDS
  ) {
    if (!CUES.cancel(text) && !CUES.refund(text))
      return { ...own, topic: "resume_subscription", basis: "sure" };
  }
  if (previous.text && isDetail(previous, own, said)) {
    // A guest's second try at the order's number takes the place of their first.
    const first =
      to === "whichOrder" && orderNumberIn(text) ? withoutIds(previous.text) : previous.text;
    return {
      ...previous,
      text: first,
      basis: "follows",
      details: [...(previous.details ?? []), said],
    };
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
  // "Refund it then", on hearing that it cannot be exchanged, or "exchange it instead".
  const turns = to === "wantPerson" || [own.topic, previous.topic].includes("exchange");
  if (turns && sure && bothRefunds && !hasId && namesNoGoods(text) && !CUES.order(text)) {
    const goods = previous.topic === "exchange" ? withoutOptions(previous.text) : previous.text;
    return { ...own, text: `${goods}. ${text}`, answers: previous.answers };
  }
  const leans = fragment || (own.basis !== "guess" && hasId) || isBare(text);
  if (sure || !leans || CHAT.includes(previous.topic)) return own;
  return { ...own, topic: previous.topic, basis: "follows" };
}

/** Whether the message fills in or amends the request before it, and asks for nothing new. */
function isDetail({ topic }: Request, own: Request, { text, after, hasFiles }: Said): boolean {
  const to = questionIn(after);
  const sure = own.basis === "sure";
  const wantsCode =
    CUES.code(after) && !CHAT.includes(topic) && (CUES.code(text) || CUES.replace(text));
  if (text.includes(CODE_MARK) || text === SIGNED_IN_MARK || wantsCode) return true;
  const showsDamage = hasFiles && isRefund({ topic }) && (!text || CUES.photo(after));
  if (showsDamage && idsIn(text).length === 0 && !(sure && own.topic === PERSON_TOPIC)) return true;
  if (to === "whichOrder") return !sure || own.topic === topic || isProof(text);
  if (idsIn(withoutAddress(text)).length > 0) return false;
  if (to === "whatIsWrong") return !CUES.refund(text) && (!sure || faultIn(text) !== undefined);
  if (to && CHOICES.includes(to)) return false;
  if (topic === "address" && addressText(text) && !CUES.forGood(text)) return true;
  if (DETAILS.some((it) => it === to) && !sure) return true;
  if (!namesNoGoods(text) || text.split(/\s+/).length > DETAIL_WORDS) return false;
  const option = optionWords(text).length > 0 || CUES.option(text) || to === "whichVariant";
  if (topic === "product") return option && own.topic !== "exchange";
  if (topic === "exchange") return !CUES.refund(text) && (option || methodIn(text) !== undefined);
  const elsewhere = sure && !isRefund(own) && own.topic !== "payment_method" && text.includes("?");
  return isRefund({ topic }) && methodIn(text) !== undefined && !elsewhere && !CUES.twice(text);
}

function isProof(text: string): boolean {
  return emailIn(text) !== undefined && !CUES.refund(text) && !CUES.cancel(text);
}

function namesNoGoods(text: string): boolean {
  return goodsWords(withoutOptions(text)).length === 0;
}

/** The latest request on one of these topics, as it stood before the conversation moved on. */
export function lastRequestOn(
  topics: string[],
  conversation: Said[],
  router: Router,
): Request | undefined {
  return conversation
    .slice(-REMEMBERED)
    .map((_, at, recent) => readRequest(recent.slice(0, at + 1), router))
    .findLast(({ topic, text }) => topics.includes(topic) && !CUES.yes(text) && !isBare(text));
}

export function requestOf({ alone, topic }: Ask): Request {
  return { topic, basis: "sure", text: alone, answers: [] };
}

/** Of a message with several parts, the one that a later message is likeliest to follow up. */
function stillOpen(request: Request, router: Router): Request {
  const asks = asksIn(request.text, router);
  const open = asks.find((ask) => !isQuestion(ask)) ?? asks.find(({ topic }) => topic !== "help");
  return open ? { ...request, ...requestOf(open), answers: request.answers } : request;
}
