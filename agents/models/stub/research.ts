import { languageByWords } from "../../../domain/detect-language.ts";
import { FINDING_CHARS, MAX_FINDINGS } from "../../../domain/research.ts";
import type { Source } from "../../../filters/source.ts";
import { loadLanguages } from "../../../languages/index.ts";
import { partsOf } from "../../requests.ts";
import type { Roster } from "../../roster.ts";
import { createRouter } from "../../router.ts";
import type { CheckFile } from "../../second-reader.ts";
import type { BriefInput, FindingsInput } from "../../submissions.ts";
import type { AnswerFile, PlanFile, WorkerFile } from "../../supervisor.ts";
import { type Ask, gather, isQuestion, LOOK_UPS } from "./asks.ts";
import { idsIn, namedIn } from "./ids.ts";
import { type Call, call, callAll, callTo, nextMove, type Skill } from "./move.ts";
import { handoffOf, ownerOf } from "./ownership.ts";
import { isObject, type ParsedPrompt } from "./parsed-prompt.ts";
import { requestIn } from "./reading.ts";
import { requestOf } from "./request.ts";
import { sentencesFor } from "./sentences.ts";
import { serve } from "./serve.ts";
import { describeCharge } from "./skills/charges.ts";
import { describeInvoice } from "./skills/invoices.ts";
import { describeOrder } from "./skills/order-status.ts";
import { describePlan } from "./skills/subscriptions.ts";

const BRIEFED_RECORDS = 3;

/** What an operator needs to know of the rules, by the customer's topic. */
const POLICIES = new Map([
  ["return", "What is the return policy?"],
  ["cancel_order", "What is the order cancellation policy?"],
  ["refund_status", "How are refunds paid?"],
  ["duplicate_charge", "What is the policy on duplicate charges?"],
  ["failed_payment", "Why do payments fail?"],
  ["cancel_subscription", "What is the subscription cancellation policy?"],
  ["order_status", "How long does shipping take?"],
]);

/** The skill of a supervisor, a worker or a writer, if the request is one of theirs. */
export function helperSkill(prompt: ParsedPrompt, roster: Roster): Skill | undefined {
  const { callable, conversation } = prompt;
  const file = <T>(): T => JSON.parse(conversation.at(-1)?.text ?? "{}");
  if (callable.has("brief_worker")) return plan(prompt, roster, file());
  if (callable.has("post_findings")) return work(prompt, roster, file());
  if (callable.has("report_check")) return readAgain(prompt, file());
  return callable.has("submit_answer") ? write(prompt, file()) : undefined;
}

function* plan(prompt: ParsedPrompt, roster: Roster, file: PlanFile): Skill {
  const { request, missed = [request], conversation = [], agents } = file;
  const customerMessages = conversation.flatMap(({ from, text }) =>
    from === "customer" ? text : [],
  );
  // Only an operator's briefing has nobody to hand a request to.
  const calls =
    agents.length === 0 && roster.agents.length > 1
      ? briefingOn(roster, file, customerMessages).map((brief) => callTo("brief_worker", brief))
      : gather(missed.flatMap(partsOf), createRouter(roster)).map((ask) => planFor(roster, ask));
  yield* callAll(prompt, calls);
  return prompt.say.noted;
}

/** It cannot judge a claim. It leaves English and Spanish to the patterns, and passes nothing else. */
function* readAgain({ say }: ParsedPrompt, { reply }: CheckFile): Skill {
  const ok = languageByWords(reply, loadLanguages()) !== undefined;
  yield* call("report_check", { ok, problem: ok ? null : "The stub cannot read this language." });
  return say.noted;
}

function planFor(roster: Roster, ask: Ask): Call {
  const { text: covers, alone, topic } = ask;
  if (isQuestion(ask)) return callTo("brief_worker", briefOn(covers, alone, topic, idsIn(covers)));
  const { to, ...payload } = handoffOf(roster, ownerOf(roster, topic)?.name ?? "", ask);
  return callTo("hand_over", { covers, agent: to, ...payload });
}

function briefOn(covers: string, objective: string, topic: string, refs: string[]): BriefInput {
  const tools = [...(LOOK_UPS.get(topic) ?? [])];
  const outputFormat = "What the source says, in its own words.";
  return { covers, objective, outputFormat, tools, boundaries: "This question only.", refs };
}

/** The ticket's records, the look-up that the operator's question needs, and the policy. */
function briefingOn(roster: Roster, { request, refs }: PlanFile, messages: string[]): BriefInput[] {
  const router = createRouter(roster);
  const records = refs.filter((ref) => !ref.startsWith("article:"));
  const named = records.length > 0 ? records : [request, ...messages].flatMap(idsIn);
  const requests = messages.map((text) => requestIn(text, router));
  const policy = requests.map(({ topic }) => POLICIES.get(topic)).findLast(Boolean);
  const asked = requestIn(request, router);
  const topic = asked.topic === "duplicate_charge" ? "charge" : asked.topic;
  const needsLookUp = asked.basis === "sure" && topic !== "help" && LOOK_UPS.has(topic);
  return [
    ...(needsLookUp ? [briefOn(request, request, topic, idsIn(request))] : []),
    ...[...new Set(named)]
      .slice(-BRIEFED_RECORDS)
      .map((ref) => briefOn(request, `What does ${ref} show?`, "", [ref])),
    briefOn(request, policy ?? messages.at(-1) ?? request, "help", []),
  ];
}

/** Plays the skill that an agent would, and posts the sources that its reply would speak of. */
function* work(
  blank: ParsedPrompt,
  roster: Roster,
  { brief, language, sources }: WorkerFile,
): Skill {
  const records = sources.filter(({ kind }) => kind !== "article");
  const prompt = { ...blank, say: sentencesFor(language), records };
  const [topic] = [...LOOK_UPS].find(([, it]) => `${it}` === `${brief.tools.toSorted()}`) ?? [];
  let found: Source[] = records;
  if (topic === "help") found = sources.filter(({ confident }) => confident).slice(0, 1);
  else if (topic) {
    const ask = { text: brief.covers, alone: brief.objective, topic };
    const move = nextMove(prompt, serve(prompt, roster, requestOf(ask)));
    if (move.kind === "call") yield move;
    else found = spokenOf(move.text, [...records, ...prompt.results.flatMap(sourcesIn)]);
  }
  const findings = found.flatMap((source) => findingsOn(prompt, source)).slice(0, MAX_FINDINGS);
  yield* call("post_findings", { briefId: brief.id, findings });
  return prompt.say.noted;
}

function sourcesIn({ output }: ParsedPrompt["results"][number]): Source[] {
  const listed = isObject(output) && (output.records ?? output.sections);
  return Array.isArray(listed) ? listed : [];
}

function spokenOf(reply: string, sources: Source[]): Source[] {
  // Each line is about one record, and may mention others. An id that was not found is not one.
  const charges = sources.filter((source) => source.kind === "charge");
  const subjects = reply.split("\n").flatMap((line) => {
    const charge = charges.find((it) => line.includes(it.amount) && line.includes(it.chargedOn));
    return charge ?? namedIn(line, sources).slice(0, 1);
  });
  const others = sources.filter((source) =>
    source.kind === "subscription"
      ? reply.includes(source.plan)
      : reply.includes(`[${source.ref}]`),
  );
  return [...new Map([...subjects, ...others].map((source) => [source.ref, source])).values()];
}

/** A long text is posted as runs of whole sentences, each within the cap. */
function findingsOn(prompt: ParsedPrompt, source: Source): FindingsInput["findings"] {
  const claims: string[] = [];
  for (const sentence of describe(prompt, source).split(/(?<=[.!?])\s+|\n+/)) {
    const longer = `${claims.at(-1)} ${sentence}`;
    if (claims.length > 0 && longer.length <= FINDING_CHARS) claims.splice(-1, 1, longer);
    else claims.push(sentence);
  }
  return claims.map((claim) => ({ claim, ref: source.ref }));
}

function describe(prompt: ParsedPrompt, source: Source): string {
  switch (source.kind) {
    case "order":
      return describeOrder(prompt, source);
    case "charge":
      return describeCharge(prompt, source);
    case "invoice":
      return describeInvoice(prompt, source);
    case "subscription":
      return describePlan(prompt, source);
    case "article":
    case "message":
      return source.text;
    case "lookup":
      return JSON.stringify(source.data);
  }
}

function* write({ say }: ParsedPrompt, { briefs }: AnswerFile): Skill {
  const parts = briefs.map(({ id, findings }) => ({
    briefId: id,
    text: findings.map(({ claim }) => claim).join(" "),
  }));
  yield* call("submit_answer", { parts });
  return say.noted;
}
