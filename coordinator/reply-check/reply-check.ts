import { languageByWords } from "../../domain/detect-language.ts";
import type { Slip, SlipKind } from "../../domain/escalation.ts";
import type { Language, ReplyPatterns, Stage, Subject } from "../../domain/language.ts";
import type { OfferStatus } from "../../domain/offer.ts";
import { normalise } from "../../domain/patterns.ts";
import {
  type Facts,
  isSpecific,
  namesAmount,
  restatesOwnTool,
  showsAction,
  showsCancellation,
  showsRefund,
} from "./backing.ts";
import { citesUnread, withoutMarkers } from "./citations.ts";
import { type Claim, findClaims, sentencesOf, stalls } from "./claims.ts";
import { isMalformed } from "./reply-form.ts";

export type { Facts } from "./backing.ts";
export { takeCitations } from "./citations.ts";

const QUOTED_CHARS = 200;

const NOTES = {
  empty_reply: "Your reply had no words. Answer the customer, or call a tool.",
  malformed_reply:
    "Your reply was withheld: it held markup, JSON, a tool's name or your own workings, or it repeated itself or ran too long. Call a tool if you need one. Otherwise write a short answer in plain words.",
  unbacked_citation:
    "Your reply was withheld: it cited an article that you have not read in this turn. Search the articles, and cite only what comes back.",
  unbacked_refund:
    "Your reply was withheld: it stated, promised or offered a refund that the records do not show. To offer one, call offer_refund, or transfer to the agent that has it. To report one, look it up, name its order, and give its amount and status as they stand.",
  unbacked_cancellation:
    "Your reply was withheld: it spoke of a cancellation that the records do not show. Nothing is cancelled until the customer accepts an offer. Make the offer with its tool, transfer to the agent that can, or report the record as it stands.",
  unbacked_action:
    "Your reply was withheld: it said that something was or will be done, and the records do not show it. Nothing is done until the customer accepts an offer. Call the tool for it if you have one. Otherwise say that you cannot, or call escalate_to_human.",
  promised_person:
    "Your reply was withheld: it said that a person has this or will act, and nobody was called. Call escalate_to_human, or answer without that promise.",
  announced_transfer:
    "Your reply was withheld: it spoke of a transfer that has not happened. Call the transfer tool without announcing it, or answer the customer yourself.",
  stalled:
    "Your reply was withheld: it left the customer waiting, and nothing happens after you reply. You own this ticket. Call the tool that you need now, then answer, or ask for what is missing.",
} satisfies Partial<Record<SlipKind, string>>;

type Problem = keyof typeof NOTES;
type Test = (claim: Claim, facts: Facts) => boolean;

const UNDER_WAY: OfferStatus[] = ["accepted", "paying", "pending", "succeeded"];
const REQUESTED: OfferStatus[] = [...UNDER_WAY, "awaiting_approval"];
const OFFERED: OfferStatus[] = [...REQUESTED, "offered"];

/** The statuses of which it is true to say each stage. */
const STATUSES: Record<Stage, OfferStatus[]> = {
  priced: OFFERED,
  requested: [...REQUESTED, "rejected", "failed"],
  awaitingApproval: ["awaiting_approval"],
  approved: ["paying", "pending", "succeeded"],
  pending: ["accepted", "awaiting_approval", "paying", "pending"],
  underWay: UNDER_WAY,
  paid: ["succeeded"],
};

/** For each subject, the slip that a claim is unless the test passes. The first to fail is told. */
const RULES: Record<Subject, [Problem, Test]> = {
  refund: ["unbacked_refund", backsRefund],
  cancellation: ["unbacked_cancellation", whenFirm(showsCancellation)],
  action: ["unbacked_action", whenFirm(showsAction)],
  person: ["promised_person", whenFirm(backsReview)],
  transfer: ["announced_transfer", whenFirm(backsTransfer)],
  deed: ["unbacked_action", whenFirm(showsAction)],
  outcome: ["unbacked_action", whenFirm(backsOutcome)],
};

/**
 * Why a model's final prose must not reach the customer, if it must not. Had the model made a
 * transfer, an offer or an escalation, code would be speaking instead, so prose that announces one
 * is false. This is a heuristic: it reads English and Spanish by their words, not their sense.
 */
export function checkReply(
  text: string,
  facts: Facts,
  languages: readonly Language[],
): Slip | undefined {
  const [kind, clause] = problemOf(text, facts, languages);
  const problem =
    clause && `These words were the cause: ${clause.slice(0, QUOTED_CHARS).toWellFormed()}`;
  return kind && { kind, note: NOTES[kind], withheld: text, ...(problem && { problem }) };
}

function problemOf(
  text: string,
  facts: Facts,
  languages: readonly Language[],
): [problem?: Problem, clause?: string] {
  if (isMalformed(text)) return ["malformed_reply"];
  const prose = withoutNames(withoutMarkers(text), facts);
  const sentences = sentencesOf(normalise(prose));
  if (sentences.length === 0) return ["empty_reply"];

  const own = withoutQuotations(sentences, facts);
  const claims = own.flatMap((sentence) =>
    readersOf(sentence, languages).flatMap((patterns) => findClaims(sentence, patterns)),
  );
  for (const [subject, [problem, holds]] of Object.entries(RULES)) {
    const unbacked = claims.find((claim) => claim.subject === subject && !holds(claim, facts));
    if (unbacked) return [problem, unbacked.clause];
  }
  if (citesUnread(text, facts.sections)) return ["unbacked_citation"];
  const patterns = readersOf(prose, languages);
  return own.length > 0 && stalls(sentences, patterns) ? ["stalled"] : [];
}

/** A name in the catalogue, such as "Home Assistant" or "Team Jersey", is a thing and claims nothing. */
function withoutNames(text: string, { catalogue = [] }: Facts): string {
  return catalogue
    .filter((name) => /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+){1,2}$/u.test(name))
    .reduce((rest, name) => rest.replaceAll(name, "product"), text);
}

/** One language would see its subjects in the words of another, and miss their negations. */
function readersOf(text: string, languages: readonly Language[]): ReplyPatterns[] {
  const language = languageByWords(text, languages);
  return patternsOf(language ? [language] : languages);
}

function patternsOf(languages: readonly Language[]): ReplyPatterns[] {
  return languages.flatMap(({ reply }) => reply ?? []);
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

/** An offer or a hedged promise needs no backing. */
function whenFirm(test: Test): Test {
  return (claim, facts) =>
    ["offered", "hedged"].includes(claim.force) ||
    restatesOwnTool(claim, facts) ||
    test(claim, facts);
}

/** A condition or an offer needs none either, but for a sum or a record that code has not priced. */
function backsRefund(claim: Claim, facts: Facts): boolean {
  const { force, stage, patterns, sentence } = claim;
  if (restatesOwnTool(claim, facts)) return true;
  const shows = (statuses: OfferStatus[]): boolean => showsRefund(claim, facts, statuses);
  switch (force) {
    case "offered":
      return patterns.choice.test(sentence) || !isSpecific(claim, facts) || shows(OFFERED);
    case "hedged":
      return !namesAmount(claim) || shows(OFFERED);
    case "promised":
      return shows(
        stage === "awaitingApproval" || stage === "priced" ? STATUSES[stage] : UNDER_WAY,
      );
    case "stated":
      return shows(STATUSES[stage ?? "underWay"]);
  }
}

/** Unless one is being called now, all that a person has while an agent speaks is a refund to approve. */
function backsReview(claim: Claim, facts: Facts): boolean {
  if (facts.escalating) return true;
  return claim.stage === "awaitingApproval" && showsRefund(claim, facts, ["awaiting_approval"]);
}

function backsOutcome(claim: Claim, facts: Facts): boolean {
  return showsRefund(claim, facts, UNDER_WAY) || showsCancellation(claim, facts);
}

/** "Billing passed this to me" is true if billing did, and "you are with billing" if billing says it. */
function backsTransfer({ clause, patterns }: Claim, facts: Facts): boolean {
  const { handover, owner } = facts.ticket;
  if (!handover) return false;
  if (patterns.passedToMe.test(clause)) {
    return agentsIn(clause, facts).every((it) => it === handover.transfer.from || it === owner);
  }
  const [, destination] = clause.split(patterns.passedTo);
  return destination !== undefined && (agentsIn(destination, facts)[0] ?? owner) === owner;
}

function agentsIn(text: string, { agents }: Facts): string[] {
  const words = text.split(/[^\p{L}\p{N}_]/u);
  return words.flatMap((word) => agents.filter((name) => word === name || word === `${name}s`));
}
