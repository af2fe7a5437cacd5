import type { Router } from "../../router.ts";
import { type Ask, asksIn, isQuestion } from "./asks.ts";
import { CUES } from "./cues.ts";
import { idsIn } from "./ids.ts";
import { goodsWords } from "./mentions.ts";
import type { Said } from "./parsed-prompt.ts";
import { CHAT, isBare, isRefund, type Request, requestIn } from "./reading.ts";
import { type Question, questionIn } from "./sentences.ts";

const REMEMBERED = 8;
const FRAGMENT_WORDS = 9;
const CHOICES: (Question | undefined)[] = ["whichRecord", "whichItem", "checkId"];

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

export function requestOf({ alone, topic }: Ask): Request {
  return { topic, basis: "sure", text: alone, answers: [] };
}

/** Of a message with several parts, the one that a later message is likeliest to follow up. */
function stillOpen(request: Request, router: Router): Request {
  const asks = asksIn(request.text, router);
  const open = asks.find((ask) => !isQuestion(ask)) ?? asks.find(({ topic }) => topic !== "help");
  return open ? { ...requestOf(open), answers: request.answers } : request;
}
