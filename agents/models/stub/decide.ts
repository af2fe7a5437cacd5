import { SIGNED_IN_MARK } from "../../../domain/guest.ts";
import { wishForPerson } from "../../../domain/intent/person.ts";
import type { Source } from "../../../filters/source.ts";
import { loadLanguages } from "../../../languages/index.ts";
import type { Roster } from "../../roster.ts";
import { createRouter, PERSON_TOPIC } from "../../router.ts";
import { asksIn } from "./asks.ts";
import { serveSeveral } from "./broad.ts";
import {
  declines,
  furtherRequest,
  mayConfirm,
  offersPicked,
  offerWanted,
  restatesOffer,
  signsOff,
  TOPICS,
} from "./consent.ts";
import { CUES } from "./cues.ts";
import { holding, ordersAtHand } from "./find.ts";
import { followUp, remark } from "./follow-up.ts";
import { idsIn, namedIn } from "./ids.ts";
import { possibleGoods } from "./mentions.ts";
import { call, type Skill } from "./move.ts";
import { handOver, ownPart, ownTopic, reachableOwner, withoutRegrouping } from "./ownership.ts";
import type { ParsedPrompt } from "./parsed-prompt.ts";
import { isBare, type Request } from "./reading.ts";
import { lastRequestOn, readRequest } from "./request.ts";
import { helperSkill } from "./research.ts";
import { questionIn } from "./sentences.ts";
import { hasToolFor, serve } from "./serve.ts";
import { escalate, greet } from "./skills/help.ts";
import { offerAgain } from "./skills/offer.ts";
import { refundStatus } from "./skills/refund-status.ts";

/** What a customer who gives nothing but an id most likely wants to know. */
const TOPIC_OF: Partial<Record<Source["kind"], string>> = {
  charge: "charge",
  invoice: "invoice",
  subscription: "subscription",
};

/** The stub's whole turn. Its tools tell it which part it plays. */
export function decide(prompt: ParsedPrompt, roster: Roster): Skill {
  return helperSkill(prompt, roster) ?? converse(withoutRegrouping(prompt, roster), roster);
}

/** Answers a yes or no, or else serves the request or hands it over. */
function* converse(prompt: ParsedPrompt, roster: Roster): Skill {
  const { say, conversation } = prompt;
  const said = conversation.at(-1);
  if (!said) return say.tellMore;
  const { text } = said;
  const router = createRouter(roster);
  const request = readRequest(conversation, router);
  const asked = questionIn(said.after);
  const standsAlone = request.basis === "sure" && request.topic !== "greeting";
  const [opening = ""] = text.split(/(?<=[.!?])\s/);
  const agrees = CUES.yes(text) && !CUES.reservation(opening);

  const wasAskedForProof = CUES.signIn(said.after) || CUES.code(said.after);
  if (text === SIGNED_IN_MARK && !wasAskedForProof) return say.signedIn;
  if (!text && said.hasFiles && !request.details) return say.gotFile;

  const wish = wishForPerson(text, loadLanguages());
  if (wish === "wanted" && !mayConfirm(prompt)) return yield* escalate(prompt);
  if (wish === "refused" && request.topic === PERSON_TOPIC) return say.tellMore;
  if (agrees && mayConfirm(prompt) && restatesOffer(prompt, opening)) {
    const more = furtherRequest(prompt, text, router);
    const only = offersPicked(prompt, opening);
    yield* call("confirm_offer", { moreToAnswer: more !== undefined, only });
    return more ? yield* pursue(prompt, roster, more) : say.noted;
  }
  if (asked === "wantPerson" && agrees && !standsAlone && !signsOff(text)) {
    return yield* escalate(prompt);
  }
  if (declines(text) && !standsAlone) return say.allRight;

  const remarked = prompt.handed ? undefined : remark(prompt, request, text);
  if (remarked) return remarked;
  const following = followUp(prompt, request, said);
  if (following) return yield* following;

  const wanted = offerWanted(prompt, request);
  if (wanted && wanted.kind !== "refund" && wanted.kind !== "subscription_cancellation") {
    // The case file does not hold all of its terms, so the request that led to it is served again.
    const earlier = lastRequestOn(TOPICS[wanted.kind] ?? [], conversation, router);
    if (earlier) return yield* pursue(prompt, roster, { ...earlier, basis: "sure" });
  } else if (wanted) {
    const topic = wanted.kind === "refund" ? "return" : "cancel_subscription";
    const owner = prompt.handed ? undefined : reachableOwner(prompt, roster, topic);
    return yield* owner ? handOver(prompt, roster, owner, topic) : offerAgain(prompt, wanted);
  }
  const wantsPerson = standsAlone && request.topic === PERSON_TOPIC;
  const asks =
    wantsPerson || request.answers.length > 0 || request.details ? [] : asksIn(text, router);
  const several = asks.length > 0 ? serveSeveral(prompt, roster, asks) : undefined;
  return yield* several ?? pursue(prompt, roster, ownPart(prompt, roster, asks) ?? request);
}

function* pursue(prompt: ParsedPrompt, roster: Roster, request: Request): Skill {
  const { handed } = prompt;
  const { text, basis } = request;
  const fresh = request.answers.length === 0 && !request.details;
  const hasId = idsIn(text).length > 0 || namedIn(text, prompt.records).length > 0;
  let { topic } = request;

  if (topic === PERSON_TOPIC && basis !== "none") {
    // No agent gets the ticket back from a person, so a mere guess asks first.
    return basis === "sure" || CUES.person(text) ? yield* escalate(prompt) : prompt.say.wantPerson;
  }
  if (handed?.reason === "refund_status" && isBare(text))
    return yield* refundStatus(prompt, request);
  if (fresh && !hasId && !handed) {
    if (topic === "greeting" && basis !== "none") return greet(prompt, text);
    if (isBare(text) && !(basis === "follows" && CUES.fragment(text))) {
      return yield* nudged(prompt, roster, request);
    }
  }
  if (hasId && (basis === "none" || topic === "greeting")) {
    const [named] = namedIn(text, prompt.records);
    topic = (named && TOPIC_OF[named.kind]) ?? "order_status";
  } else if (basis === "none" && !handed) topic = "other";

  if (topic === "cancel_order" && cancelsNoOrder(prompt, request)) topic = "cancel_subscription";

  const owner = reachableOwner(prompt, roster, topic);
  if (owner && !hasToolFor(prompt, roster, topic)) {
    const routes = prompt.agent === roster.agents[0].name;
    if (!handed && (basis === "sure" || routes || request.details)) {
      return yield* handOver(prompt, roster, owner, topic);
    }
    topic = handed || basis === "follows" || hasId ? ownTopic(prompt, roster, topic) : "help";
  }
  return yield* serve(prompt, roster, { ...request, topic });
}

/** What is to be cancelled has a name, and no order holds it. It may be a plan. */
function cancelsNoOrder(prompt: ParsedPrompt, { text, answers }: Request): boolean {
  const byName = possibleGoods(text).length > 0 && !CUES.order(text) && idsIn(text).length === 0;
  if (!byName || answers.length > 0) return false;
  if (prompt.handed) return prompt.handed.reason === "subscription";
  const orders = ordersAtHand(prompt);
  return prompt.caseFile?.orders !== undefined && holding(orders, text).length === 0;
}

/** "Well?" asks after this ticket's refund, if it has one. */
function* nudged(prompt: ParsedPrompt, roster: Roster, request: Request): Skill {
  if (CUES.acknowledges(request.text)) return prompt.say.allRight;
  const underWay = prompt.offers.some(
    ({ kind, thisTicket, status }) =>
      kind === "refund" && thisTicket && status !== "declined" && status !== "expired",
  );
  if (!underWay) return prompt.say.tellMore;
  const owner = reachableOwner(prompt, roster, "refund_status");
  return yield* owner
    ? handOver(prompt, roster, owner, "refund_status")
    : refundStatus(prompt, request);
}
