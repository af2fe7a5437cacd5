import type { Slip, SlipKind } from "../domain/escalation.ts";
import type { ClaimName, Languages } from "../domain/language.ts";
import type { OfferStatus } from "../domain/offer.ts";
import { normalise } from "../domain/patterns.ts";
import { type Facts, isSpecific, namesAmount, showsCancellation, showsRefund } from "./backing.ts";
import { citesUnread, withoutMarkers } from "./citations.ts";
import { type Claim, findClaims, sentencesOf, stalls } from "./claims.ts";
import { isForeign, isMalformed } from "./reply-form.ts";

export type { Facts } from "./backing.ts";
export { takeCitations } from "./citations.ts";

const NOTES = {
  empty_reply: "Your reply had no words. Answer the customer, or call a tool.",
  malformed_reply:
    "Your reply was withheld: it held markup, JSON, a tool's name or your own workings, or it repeated itself or ran too long. Call a tool if you need one. Otherwise write a short answer in plain words.",
  wrong_language: "Your reply was withheld: it was in a language that this desk does not use.",
  unbacked_citation:
    "Your reply was withheld: it cited an article that you have not read in this turn. Search the articles, and cite only what comes back.",
  unbacked_refund:
    "Your reply was withheld: it stated, promised or offered a refund that the records do not show. To offer one, call offer_refund, or transfer to the agent that has it. To report one, look it up, name its order, and give its amount and status as they stand.",
  unbacked_cancellation:
    "Your reply was withheld: it spoke of a cancellation that the records do not show. Nothing is cancelled until the customer accepts an offer. Make the offer with its tool, transfer to the agent that can, or report the record as it stands.",
  unbacked_action:
    "Your reply was withheld: it spoke of something that no agent can do, such as sending goods, vouchers or e-mail, or changing an account. Say that you cannot, or call escalate_to_human.",
  promised_person:
    "Your reply was withheld: it said that a person has this or will act, and nobody was called. Call escalate_to_human, or answer without that promise.",
  announced_transfer:
    "Your reply was withheld: it spoke of a transfer that has not happened. Call the transfer tool without announcing it, or answer the customer yourself.",
  stalled:
    "Your reply was withheld: it left the customer waiting, and nothing happens after you reply. You own this ticket. Call the tool that you need now, then answer, or ask for what is missing.",
} satisfies Partial<Record<SlipKind, string>>;

type Fault = keyof typeof NOTES;
type Test = (claim: Claim, facts: Facts) => boolean;

const UNDER_WAY: OfferStatus[] = ["accepted", "paying", "pending", "succeeded"];
const REQUESTED: OfferStatus[] = [...UNDER_WAY, "awaiting_approval"];
const OFFERED: OfferStatus[] = [...REQUESTED, "offered"];

/** For each claim, the slip that it is unless the test passes. The first to fail is reported. */
const RULES: Record<ClaimName, [Fault, Test]> = {
  refundPaid: ["unbacked_refund", refundAt(["succeeded"])],
  refundApproved: ["unbacked_refund", refundAt(["paying", "pending", "succeeded"])],
  refundUnderWay: ["unbacked_refund", refundAt(UNDER_WAY)],
  refundPending: [
    "unbacked_refund",
    refundAt(["accepted", "awaiting_approval", "paying", "pending"]),
  ],
  refundAwaitingApproval: ["unbacked_refund", refundAt(["awaiting_approval"])],
  refundRequested: ["unbacked_refund", refundAt([...REQUESTED, "rejected", "failed"])],
  refundPromised: ["unbacked_refund", mayPromiseRefund],
  refundOffered: ["unbacked_refund", mayOfferRefund],
  cancelled: ["unbacked_cancellation", showsCancellation],
  cancellationPromised: [
    "unbacked_cancellation",
    (it, facts) => it.hedged || showsCancellation(it, facts),
  ],
  actionDone: ["unbacked_action", () => false],
  actionPromised: ["unbacked_action", isHedged],
  personCalled: ["promised_person", () => false],
  personPromised: ["promised_person", isHedged],
  reviewPromised: [
    "promised_person",
    (it, facts) => it.hedged || showsRefund(it, facts, ["awaiting_approval"]),
  ],
  transferredToMe: ["announced_transfer", matchesHandover],
  transferredTo: ["announced_transfer", namesOwner],
  transferAnnounced: ["announced_transfer", () => false],
  transferPromised: ["announced_transfer", isHedged],
};

/**
 * Why a model's final prose must not reach the customer, if it must not. Had the model made a
 * transfer, an offer or an escalation, code would be speaking instead, so prose that announces one
 * is false. This is a heuristic: it knows the usual wordings of the configured languages.
 */
export function checkReply(text: string, facts: Facts, languages: Languages): Slip | undefined {
  const kind = faultOf(text, facts, languages);
  if (!kind) return undefined;
  const names = languages.map(({ name }) => name).join(" or ");
  const note = kind === "wrong_language" ? `${NOTES[kind]} Write in ${names}.` : NOTES[kind];
  return { kind, note, withheld: text };
}

function faultOf(text: string, facts: Facts, languages: Languages): Fault | undefined {
  if (isMalformed(text)) return "malformed_reply";
  const prose = withoutMarkers(text);
  const sentences = sentencesOf(normalise(prose));
  if (sentences.length === 0) return "empty_reply";

  const own = withoutQuotations(sentences, facts);
  const patterns = languages.map(({ reply }) => reply);
  const claims = own.flatMap((sentence) => patterns.flatMap((it) => findClaims(sentence, it)));
  for (const [name, [fault, holds]] of Object.entries(RULES)) {
    const asserted = claims.filter(
      (it) => it.name === name && (!it.asked || name === "refundOffered"),
    );
    if (!asserted.every((claim) => holds(claim, facts))) return fault;
  }
  if (citesUnread(text, facts.sections)) return "unbacked_citation";
  if (own.length > 0 && isForeign(prose, languages)) return "wrong_language";
  return own.length > 0 && stalls(sentences, patterns) ? "stalled" : undefined;
}

/** Only a whole sentence counts as quoted: a part of one may have lost its condition. */
function withoutQuotations(sentences: string[], { sections }: Facts): string[] {
  const spell = (text: string): string => text.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";
  const quotable = new Set(sections.flatMap(({ text }) => sentencesOf(normalise(text)).map(spell)));
  return sentences.flatMap((sentence) => {
    const openings = [...sentence.matchAll(/^|: |["“«]/g)].map(({ index }) => index);
    const quotation = openings.find((at) => quotable.has(spell(sentence.slice(at))));
    return sentence.slice(0, quotation) || [];
  });
}

function refundAt(stages: OfferStatus[]): Test {
  return (claim, facts) => showsRefund(claim, facts, stages);
}

function isHedged({ hedged }: Claim): boolean {
  return hedged;
}

/** A condition excuses a promise, but never a sum that code has not priced. */
function mayPromiseRefund(claim: Claim, facts: Facts): boolean {
  if (!claim.hedged) return showsRefund(claim, facts, UNDER_WAY);
  return !namesAmount(claim) || showsRefund(claim, facts, OFFERED);
}

function mayOfferRefund(claim: Claim, facts: Facts): boolean {
  if (claim.patterns.choice.test(claim.sentence) || !isSpecific(claim, facts)) return true;
  return showsRefund(claim, facts, OFFERED);
}

function agentsIn(text: string, { agents }: Facts): string[] {
  const words = text.split(/[^\p{L}\p{N}_]/u);
  return words.flatMap((word) => agents.filter((name) => word === name || word === `${name}s`));
}

/** "Billing passed this to me" is true if billing did. */
function matchesHandover({ clause }: Claim, facts: Facts): boolean {
  const transfer = facts.ticket.handover?.transfer;
  if (!transfer) return false;
  return agentsIn(clause, facts).every((name) => name === transfer.from || name === transfer.to);
}

/** "You have been transferred to billing" is true if billing says it. */
function namesOwner({ after }: Claim, facts: Facts): boolean {
  const { handover, owner } = facts.ticket;
  return handover !== undefined && (agentsIn(after, facts)[0] ?? owner) === owner;
}
