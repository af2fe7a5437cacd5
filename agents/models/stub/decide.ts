import type { Source } from "../../../filters/source.ts";
import type { Roster } from "../../roster.ts";
import { createRouter, PERSON_TOPIC } from "../../router.ts";
import { asksIn } from "./asks.ts";
import { serveSeveral } from "./broad.ts";
import { declines, furtherRequest, mayConfirm, offerWanted, signsOff } from "./consent.ts";
import { CUES } from "./cues.ts";
import { followUp, remark } from "./follow-up.ts";
import { idsIn, namedIn } from "./ids.ts";
import { call, type Skill } from "./move.ts";
import { handOver, ownPart, ownTopic, reachableOwner, withoutRegrouping } from "./ownership.ts";
import { isBare, type Request } from "./reading.ts";
import { readRequest } from "./request.ts";
import { helperSkill } from "./research.ts";
import type { Scene } from "./scene.ts";
import { questionIn } from "./sentences.ts";
import { serve } from "./serve.ts";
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
export function decide(scene: Scene, roster: Roster): Skill {
  return helperSkill(scene, roster) ?? converse(withoutRegrouping(scene, roster), roster);
}

/** Answers a yes or no, or else serves the request or hands it over. */
function* converse(scene: Scene, roster: Roster): Skill {
  const { say, conversation } = scene;
  const said = conversation.at(-1);
  if (!said) return say.tellMore;
  const { text } = said;
  const router = createRouter(roster);
  const request = readRequest(conversation, router);
  const asked = questionIn(said.after);
  const standsAlone = request.basis === "sure" && request.topic !== "greeting";
  const agrees = CUES.yes(text) && !CUES.reservation(text);

  if (agrees && mayConfirm(scene)) {
    const more = furtherRequest(scene, text, router);
    yield* call("confirm_offer", { moreToAnswer: more !== undefined });
    return more ? yield* pursue(scene, roster, more) : say.noted;
  }
  if (asked === "wantPerson" && agrees && !standsAlone && !signsOff(text)) {
    return yield* escalate(scene);
  }
  if (declines(text) && !standsAlone) return say.allRight;

  const remarked = scene.handed ? undefined : remark(scene, request, text);
  if (remarked) return remarked;
  const following = followUp(scene, request, said);
  if (following) return yield* following;

  const wanted = offerWanted(scene, request);
  if (wanted) {
    const topic = wanted.kind === "refund" ? "return" : "cancel_subscription";
    const owner = scene.handed ? undefined : reachableOwner(scene, roster, topic);
    return yield* owner ? handOver(scene, roster, owner, topic) : offerAgain(scene, wanted);
  }
  const wantsPerson = standsAlone && request.topic === PERSON_TOPIC;
  const asks = wantsPerson || request.answers.length > 0 ? [] : asksIn(text, router);
  const several = asks.length > 0 ? serveSeveral(scene, roster, asks) : undefined;
  return yield* several ?? pursue(scene, roster, ownPart(scene, roster, asks) ?? request);
}

function* pursue(scene: Scene, roster: Roster, request: Request): Skill {
  const { handed } = scene;
  const { text, basis } = request;
  const fresh = request.answers.length === 0;
  const hasId = idsIn(text).length > 0 || namedIn(text, scene.records).length > 0;
  let { topic } = request;

  if (topic === PERSON_TOPIC && basis !== "none") {
    // No agent gets the ticket back from a person, so a mere guess asks first.
    return basis === "sure" || CUES.person(text) ? yield* escalate(scene) : scene.say.wantPerson;
  }
  if (handed?.reason === "refund_status" && isBare(text))
    return yield* refundStatus(scene, request);
  if (fresh && !hasId && !handed) {
    if (topic === "greeting" && basis !== "none") return greet(scene, text);
    if (isBare(text) && !(basis === "follows" && CUES.fragment(text))) {
      return yield* nudged(scene, roster, request);
    }
  }
  if (hasId && (basis === "none" || topic === "greeting")) {
    const [named] = namedIn(text, scene.records);
    topic = (named && TOPIC_OF[named.kind]) ?? "order_status";
  } else if (basis === "none" && !handed) topic = "other";

  const owner = reachableOwner(scene, roster, topic);
  if (owner) {
    const routes = scene.agent === roster.agents[0].name;
    if (!handed && (basis === "sure" || routes)) {
      return yield* handOver(scene, roster, owner, topic);
    }
    topic = handed || basis === "follows" || hasId ? ownTopic(scene, roster, topic) : "help";
  }
  return yield* serve(scene, roster, { ...request, topic });
}

/** "Well?" asks after this ticket's refund, if it has one. */
function* nudged(scene: Scene, roster: Roster, request: Request): Skill {
  if (CUES.acknowledges(request.text)) return scene.say.allRight;
  const underWay = scene.offers.some(
    ({ kind, thisTicket, status }) =>
      kind === "refund" && thisTicket && status !== "declined" && status !== "expired",
  );
  if (!underWay) return scene.say.tellMore;
  const owner = reachableOwner(scene, roster, "refund_status");
  return yield* owner
    ? handOver(scene, roster, owner, "refund_status")
    : refundStatus(scene, request);
}
