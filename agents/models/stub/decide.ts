import type { Source } from "../../../filters/source.ts";
import type { Roster } from "../../roster.ts";
import { createRouter, PERSON_TOPIC } from "../../router.ts";
import { declines, furtherRequest, mayConfirm, offerWanted, signsOff } from "./consent.ts";
import { CUES } from "./cues.ts";
import { idsIn, namedIn } from "./ids.ts";
import { call, type Skill } from "./move.ts";
import { handOver, ownerOf, ownPart, ownTopic, reachableOwner } from "./ownership.ts";
import { isBare, type Request, readRequest } from "./request.ts";
import type { Scene } from "./scene.ts";
import { questionIn } from "./sentences.ts";
import { explainCharges, explainFailure, settleDuplicate } from "./skills/charges.ts";
import { escalate, greet, help, offTopic } from "./skills/help.ts";
import { explainInvoices } from "./skills/invoices.ts";
import { offerAgain } from "./skills/offer.ts";
import { orderStatus } from "./skills/order-status.ts";
import { useOwnTool } from "./skills/own-tool.ts";
import { refund } from "./skills/refund.ts";
import { refundStatus } from "./skills/refund-status.ts";
import { cancelSubscription, explainSubscriptions } from "./skills/subscriptions.ts";

const SKILLS = new Map<string, (scene: Scene, request: Request) => Skill>([
  ["order_status", orderStatus],
  ["help", help],
  ["other", offTopic],
  ["charge", explainCharges],
  ["invoice", explainInvoices],
  ["failed_payment", explainFailure],
  ["payment_method", help],
  ["subscription", explainSubscriptions],
  ["cancel_subscription", cancelSubscription],
  ["return", refund],
  ["cancel_order", refund],
  ["refund_status", refundStatus],
]);

/** What a customer who gives nothing but an id most likely wants to know. */
const TOPIC_OF: Partial<Record<Source["kind"], string>> = {
  charge: "charge",
  invoice: "invoice",
  subscription: "subscription",
};

/** The stub's whole turn: answer a yes or no, or else serve the request or hand it over. */
export function* decide(scene: Scene, roster: Roster): Skill {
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

  const wanted = offerWanted(scene, request);
  if (wanted) {
    const topic = wanted.kind === "refund" ? "return" : "cancel_subscription";
    const owner = scene.handed ? undefined : reachableOwner(scene, roster, topic);
    return yield* owner ? handOver(scene, roster, owner, topic) : offerAgain(scene, wanted);
  }
  return yield* pursue(scene, roster, scene.handed ? ownPart(scene, roster, request) : request);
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
  if (fresh && !hasId && !handed) {
    if (topic === "greeting" && basis !== "none") return greet(scene, text);
    if (isBare(text) && !(basis === "follows" && CUES.fragment(text))) {
      return yield* nudged(scene, request);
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

function serve(scene: Scene, roster: Roster, request: Request): Skill {
  const { topic } = request;
  if (topic === "duplicate_charge") {
    return settleDuplicate(scene, request, ownerOf(roster, "return")?.name);
  }
  const tools = ownerOf(roster, topic)?.tools ?? [];
  const skill = SKILLS.get(topic === "greeting" || topic === PERSON_TOPIC ? "help" : topic);
  return skill ? skill(scene, request) : useOwnTool(scene, request, tools);
}

/** "Well?" asks after this ticket's refund, if it has one. */
function* nudged(scene: Scene, request: Request): Skill {
  if (CUES.acknowledges(request.text)) return scene.say.allRight;
  const underWay = scene.offers.some(
    ({ kind, thisTicket, status }) =>
      kind === "refund" && thisTicket && status !== "declined" && status !== "expired",
  );
  if (!underWay || !scene.callable.has("list_refunds")) return scene.say.tellMore;
  return yield* refundStatus(scene, request);
}
