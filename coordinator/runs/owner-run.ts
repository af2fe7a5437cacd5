import type { Action, Quote } from "../../actions/action.ts";
import { offersNamed } from "../../actions/list.ts";
import type { Conclusion, Guarded, HandoffContext, OwnerContext } from "../../agents/context.ts";
import type { Referral } from "../../agents/submissions.ts";
import { NAME_ORDER, NEEDS_CODE, SIGN_IN } from "../../agents/tools/guests.ts";
import { DESK_TELLS } from "../../agents/tools/offers.ts";
import type { Section } from "../../domain/articles.ts";
import type { Offer, Terms } from "../../domain/offer.ts";
import { findMentions, findRecord, type Reference, referenceTo } from "../../domain/reference.ts";
import { type FoundOrder, nameOf, type OrderQuery } from "../../domain/shop.ts";
import type { TransferPayload } from "../../domain/transfer.ts";
import { buildView, type Sources } from "../../filters/view.ts";
import { mayProve, sendCode } from "../guests/code.ts";
import { findGuestOrder } from "../guests/find-order.ts";
import { HandedOut, Slipped, Stopped } from "../interruptions.ts";
import { takeCitations } from "../reply-check/citations.ts";
import { vet } from "../reply-check/vet.ts";
import { answerBroadly } from "../supervisor/answer-broadly.ts";
import type { Turn } from "../turn/turn.ts";
import type { Inspected } from "./inspect-response.ts";
import { Run } from "./run.ts";
import { spokenOf } from "./spoken-of.ts";
import { defer, type Traffic, transfer } from "./transfer.ts";

/** Prose that has passed the checks. */
export interface Vetted {
  text: string;
  sections: Section[];
  /** The records that it speaks of. */
  about: Reference[];
}

/** What a run leaves besides the turn's outcomes. */
export interface RunResult {
  written?: Vetted;
  referral?: Referral;
}

/** Runs a specialist for the lead. */
export type Consult = (agent: string, payload: TransferPayload) => Promise<RunResult>;

/** A run of the agents that serve the customer: the ticket's owner, or a specialist that it asks. */
export class OwnerRun extends Run implements OwnerContext, HandoffContext {
  readonly #id: string;
  readonly #consult: Consult;
  #sources: Sources;
  /** The present agent's, so far. */
  #traffic: Traffic = { toolCalls: [], prose: 0, reasoning: 0 };
  /** How many transfers the turn had made at the last response. */
  #hop = 0;
  /** A specialist's answer is waiting for the lead to pass it on. */
  #owesRelay = false;
  /** The agents that a specialist has named, and the lead has yet to ask. */
  readonly #referredTo = new Set<string>();
  /** Answers that were given beside a tool. They are sent only if the run ends soundly. */
  #asides: string[] = [];
  #referral: Referral | undefined;
  /** A tool has handed a request of the last response back to the model. */
  #leftOpen = false;

  constructor(turn: Turn, sources: Sources, consult: Consult) {
    super(turn, sources.consultation?.agent ?? turn.log.ticket.owner);
    this.#id = turn.log.newId("run");
    this.#consult = consult;
    this.#sources = sources;
    this.#begin(sources);
  }

  get sources(): Sources {
    return this.#sources;
  }

  async mayConfirm(): Promise<boolean> {
    const { offers, outcomes } = this.turn;
    if (offers.question?.about !== "offer" || outcomes.has("report")) return false;
    return (await offers.consent()) === "opens_with_yes";
  }

  customerWrote(words: string): boolean {
    const { history, message } = this.#sources;
    return [...history, message].some(
      (it) => it.type === "message_received" && it.text.includes(words),
    );
  }

  findOrder(query: OrderQuery): Promise<FoundOrder> {
    return findGuestOrder(this.turn, query);
  }

  /** A guest who has named an order, and asks for more than its status, is mailed a code. */
  override async withoutProof({ needsCustomer, access }: Guarded): Promise<object> {
    const { log, outcomes, mailsCodes } = this.turn;
    const { found } = log.ticket;
    if (needsCustomer !== "orders") return SIGN_IN;
    if (!found) return NAME_ORDER;
    if (!mailsCodes) return SIGN_IN;
    if (access === "read") return NEEDS_CODE;
    if (mayProve(this.turn.message, log.ticket)) {
      const sent = await log.act((ticketLog, tx) => sendCode(ticketLog, tx, found.buyer));
      outcomes.add({ kind: "phrase", name: sent ? "codeSent" : "codeLimit" });
    } else {
      outcomes.add({ kind: "phrase", name: "mailAnew" });
    }
    this.concluded = true;
    return DESK_TELLS;
  }

  override establish(refs: Reference[]): void {
    this.turn.log.establish(refs);
  }

  override noteResponse({ prose, reasoning, laterTransfers }: Inspected): void {
    this.#hop = this.turn.log.ticket.turn.transfers.length;
    this.#leftOpen = false;
    this.#traffic.prose += prose;
    this.#traffic.reasoning += reasoning;
    for (const { to, payload } of laterTransfers) defer(this.turn, to, payload);
  }

  override noteToolCall(tool: string, input: unknown): void {
    super.noteToolCall(tool, input);
    this.#traffic.toolCalls.push(tool);
  }

  async quote<Request>(
    action: Action<Terms, Request>,
    request: Request,
    ref?: string,
  ): Promise<Quote> {
    const subject = ref && findRecord(await this.account(), ref);
    if (subject) this.establish([referenceTo(subject)]);
    const quote = await this.turn.offers.quote(action, request);
    const isOnOrder = quote.kind === "refusal" && subject && subject.kind === "order";
    return isOnOrder ? { ...quote, order: nameOf(subject.record) } : quote;
  }

  conclude(conclusion: Conclusion): void {
    const { offers, outcomes } = this.turn;
    if (conclusion.kind !== "offer") outcomes.add(conclusion);
    else if (!offers.propose(conclusion.proposal))
      outcomes.add({ kind: "phrase", name: "oneAtATime" });
    this.concluded = !this.#leftOpen;
  }

  leaveOpen(): void {
    this.#leftOpen = true;
    this.concluded = false;
  }

  async confirmOffers(only: string[] | null, keepGoing: boolean): Promise<Offer[]> {
    // The tool is hidden from the model without consent. This holds even if it is called anyway.
    if (!(await this.mayConfirm())) {
      throw new Slipped({ kind: "unknown_tool", note: "You cannot use that tool now." });
    }
    const asked = await this.turn.offers.asked();
    const chosen = only ? offersNamed(only, asked) : asked;
    if (chosen.length === 0) return [];
    this.concluded ||= !keepGoing;
    return this.turn.offers.answer(
      chosen.map(({ id }) => id),
      "yes",
    );
  }

  async transfer(from: string, to: string, payload: TransferPayload): Promise<void> {
    this.#stopIfAskedForPerson();
    await this.send(await this.#vetted(""));
    const run = { id: this.#id, traffic: this.#traffic };
    this.#begin(await transfer(this.turn, { from, to, payload, hop: this.#hop, run }));
    this.agent = to;
    if (this.#isRemote(to)) throw new HandedOut();
  }

  async consult(agent: string, payload: TransferPayload): Promise<object> {
    const { written, referral } = await this.#consult(agent, payload);
    this.#stopIfAskedForPerson();
    this.#referredTo.delete(agent);
    if (referral) this.#referredTo.add(referral.to);
    this.#owesRelay ||= written !== undefined;
    this.#concludeUnlessOwing();
    if (referral) return { result: "referred", referral };
    if (!written) return DESK_TELLS;
    this.sections.push(...written.sections);
    return { result: "answered", answer: written.text };
  }

  async research(): Promise<object> {
    const { turn } = this;
    // A run that starts again after a slip must not answer the same questions twice.
    if (turn.outcomes.of("reply").some((it) => it.researched)) {
      return { result: "already_answered", next: "Deal only with the requests for action." };
    }
    const specialists: object[] = [];
    for (const { to, payload } of await answerBroadly(turn)) {
      if (turn.voice.settings.topology === "handoff" || this.#isRemote(to))
        defer(turn, to, payload);
      else specialists.push(await this.consult(to, payload));
    }
    this.#concludeUnlessOwing();
    return { ...DESK_TELLS, next: "Do not answer the questions again.", specialists };
  }

  tell(text: string): void {
    this.#asides.push(text);
  }

  refer(referral: Referral): void {
    // An offer in the same response has settled the request already.
    if (!this.concluded) this.#referral = referral;
    this.concluded = true;
  }

  /** What the run leaves, given its last text. Throws the slip if its words may not be sent. */
  async result(last: string): Promise<RunResult> {
    const written = await this.#vetted(this.concluded ? "" : last);
    return { written, referral: this.#referral };
  }

  /** Adds the present agent's words to the reply. */
  async send(written: Vetted | undefined): Promise<void> {
    if (!written) return;
    const { log, outcomes, records } = this.turn;
    const { text, sections, about } = written;
    // A reply about one record settles what the ticket is about. A list of choices does not.
    const mentions = findMentions(await records.accountIfRead(), text).map(referenceTo);
    if (mentions.length === 1) log.establish(mentions);
    const words = { ...takeCitations(text, sections), about: about[0] && about };
    outcomes.add({ kind: "reply", ...words, asks: /[?？؟]/.test(text) });
  }

  async #vetted(last: string): Promise<Vetted | undefined> {
    const { turn, sections, results, agent } = this;
    const text = [...new Set([...this.#asides, last])].join("\n\n").trim();
    if (text === "" && last === "") return undefined;
    const { instructions } = turn.agents.team.get(agent)?.spec ?? {};
    const given = { instructions, ...buildView(this.#sources).evidence };
    await vet(turn, { text, sections, results, given });
    return { text, sections, about: spokenOf(text, this.#sources, results) };
  }

  #isRemote(agent: string): boolean {
    return this.turn.agents.team.get(agent)?.spec.remote !== undefined;
  }

  #concludeUnlessOwing(): void {
    this.concluded = !this.#owesRelay && this.#referredTo.size === 0;
  }

  #begin(sources: Sources): void {
    this.#sources = sources;
    this.concluded = false;
    this.#traffic = { toolCalls: [], prose: 0, reasoning: 0 };
    this.#asides = [];
    this.results = [];
    const read = [...sources.records, ...(sources.discussed ?? [])];
    this.sections = read.filter((source) => source.kind === "article");
  }

  /** For a customer who wants a person, nothing else in the same response goes ahead. */
  #stopIfAskedForPerson(): void {
    const asked = this.turn.outcomes
      .of("escalation")
      .find((it) => it.reason === "customer_request");
    if (asked) throw new Stopped(asked.reason, asked.detail);
  }
}
