import { isSameProposal, quoteRefund } from "../../actions/offers.ts";
import type { Quote, RefundRequest } from "../../actions/quote.ts";
import type { Conclusion } from "../../agents/context.ts";
import type { Referral, Submission } from "../../agents/submissions.ts";
import type { OfferStatus } from "../../domain/offer.ts";
import { findRecord, type Reference, referenceTo } from "../../domain/reference.ts";
import type { TransferPayload } from "../../domain/transfer.ts";
import type { Sources } from "../../filters/view.ts";
import { Stopped } from "../interruptions.ts";
import { answerBroadly } from "../supervisor/answer-broadly.ts";
import type { Turn, Written } from "../turn/turn.ts";
import { notAllowed, Run } from "./run.ts";
import { defer, transfer } from "./transfer.ts";

/** What a run leaves besides the turn's outcomes. */
export interface Ending {
  written?: Written;
  referral?: Referral;
}

/** Runs a specialist for the lead. */
export type Consult = (agent: string, payload: TransferPayload) => Promise<Ending>;

const DESK_TELLS = { result: "the_desk_tells_the_customer" };

/** A run of the agents that serve the customer: the ticket's owner, or a specialist that it asks. */
export class OwnerRun extends Run {
  readonly #id: string;
  readonly #consult: Consult;
  #sources: Sources;
  /** A specialist's answer is waiting for the lead to pass it on. */
  #owesRelay = false;
  /** The agents that a specialist has named, and the lead has yet to ask. */
  readonly #referredTo = new Set<string>();
  /** Answers that were given beside a tool. They are sent only if the run ends soundly. */
  readonly #asides: string[] = [];
  #referral: Referral | undefined;

  constructor(turn: Turn, sources: Sources, consult: Consult) {
    super(turn, sources.consultation?.agent ?? turn.ticket.owner);
    this.#id = turn.parts.newId("run");
    this.#consult = consult;
    this.#sources = sources;
    this.#begin(sources);
  }

  override get sources(): Sources {
    return this.#sources;
  }

  override get mayConfirm(): boolean {
    const { question, consent, outcomes } = this.turn;
    return (
      question?.about === "offer" &&
      !outcomes.some(({ kind }) => kind === "report") &&
      consent === "opens_with_yes"
    );
  }

  override establish(refs: Reference[]): void {
    this.turn.establish(refs);
  }

  override async quoteRefund(request: RefundRequest): Promise<Quote> {
    const { settings, clock, store } = this.turn.parts;
    const account = await this.account();
    const offers = await this.offers();
    const subject = findRecord(account, request.ref);
    if (subject) this.establish([referenceTo(subject)]);
    return quoteRefund(
      request,
      { account, offers, policy: settings.refunds, now: clock.now() },
      store.ledger,
    );
  }

  override conclude(conclusion: Conclusion): boolean {
    const { turn } = this;
    const offered = turn.outcomes.find((outcome) => outcome.kind === "offer");
    if (conclusion.kind !== "offer" || !offered) {
      turn.decide(conclusion);
    } else if (!isSameProposal(offered.proposal, conclusion.proposal)) {
      // An agent that has concluded does not speak again, so the desk says it for them.
      if (this.concluded) turn.decide({ kind: "phrase", name: "oneAtATime" });
      return false;
    }
    this.concluded = true;
    return true;
  }

  override async confirmOffer({ keepGoing }: { keepGoing: boolean }): Promise<OfferStatus> {
    const { question } = this.turn;
    // The tool is hidden from the model without consent. This holds even if it is called anyway.
    if (question?.about !== "offer" || !this.mayConfirm) return notAllowed();
    this.concluded ||= !keepGoing;
    return this.turn.answerOffer(question.offerId, "yes");
  }

  override async transfer(from: string, to: string, payload: TransferPayload): Promise<void> {
    this.#stopIfEscalated();
    const run = { id: this.#id, traffic: this.traffic };
    this.#begin(await transfer(this.turn, { from, to, payload, hop: this.hop, run }));
    this.agent = to;
  }

  override async consult(agent: string, payload: TransferPayload): Promise<object> {
    const { written, referral } = await this.#consult(agent, payload);
    this.#stopIfEscalated();
    this.#referredTo.delete(agent);
    if (referral) this.#referredTo.add(referral.to);
    this.#owesRelay ||= written !== undefined;
    this.#concludeUnlessOwing();
    if (referral) return { result: "referred", referral };
    if (!written) return DESK_TELLS;
    this.sections.push(...written.sections);
    return { result: "answered", answer: written.text };
  }

  override async research(): Promise<object> {
    const { turn } = this;
    // A run that starts again after a slip must not answer the same questions twice.
    if (turn.outcomes.some((it) => it.kind === "reply" && it.researched)) {
      return { result: "already_answered", next: "Deal only with the requests for action." };
    }
    const specialists: object[] = [];
    for (const { to, payload } of await answerBroadly(turn)) {
      if (turn.parts.settings.topology === "handoff") defer(turn, to, payload);
      else specialists.push(await this.consult(to, payload));
    }
    this.#concludeUnlessOwing();
    return { ...DESK_TELLS, next: "Do not answer the questions again.", specialists };
  }

  override async submit(submission: Submission): Promise<object> {
    if (submission.kind === "aside") this.#asides.push(submission.text);
    else if (submission.kind === "referral") {
      // An offer in the same response has settled the request already.
      if (!this.concluded) this.#referral = submission.referral;
      this.concluded = true;
    } else return notAllowed();
    return { result: "taken" };
  }

  /** What the run leaves, given its last text. Throws the slip if its words may not be sent. */
  async ending(last: string): Promise<Ending> {
    const text = [...new Set([...this.#asides, this.concluded ? "" : last])].join("\n\n").trim();
    const silent = this.concluded && text === "";
    const written = silent ? undefined : await this.turn.vet({ text, sections: this.sections });
    return { written, referral: this.#referral };
  }

  #concludeUnlessOwing(): void {
    this.concluded = !this.#owesRelay && this.#referredTo.size === 0;
  }

  #begin(sources: Sources): void {
    this.#sources = sources;
    this.concluded = false;
    this.traffic = { toolCalls: [], prose: 0, reasoning: 0 };
    this.sections = sources.records.filter((source) => source.kind === "article");
  }

  /** Once a tool has called a person, nothing else in the same response goes ahead. */
  #stopIfEscalated(): void {
    const escalation = this.turn.outcomes.find((outcome) => outcome.kind === "escalation");
    if (escalation) throw new Stopped(escalation.reason, escalation.detail);
  }
}
