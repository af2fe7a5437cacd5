import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { describe } from "../../actions/list.ts";
import { isOvertaken, issueOffer, offerOf } from "../../actions/offer.ts";
import { wordOffers } from "../../actions/tell.ts";
import { operatorOffer } from "../../actions/view.ts";
import type { BackEnd } from "../../domain/back-end.ts";
import { DeskError } from "../../domain/errors.ts";
import {
  givenByStaff,
  type MoneyLimit,
  requireWithinLimit,
  whyOverLimit,
  worthOf,
} from "../../domain/money-limit.ts";
import type { Offer } from "../../domain/offer.ts";
import type { OperatorOffer } from "../../domain/operator.ts";
import {
  type ActionList,
  type ActionQuote,
  type ActionRequest,
  actionRequestSchema,
  type ProductList,
} from "../../domain/operator-actions.ts";
import { parseRequest } from "../../domain/request.ts";
import { shopCustomerOf, type Ticket } from "../../domain/ticket.ts";
import { type TicketLog, type Transaction, ticketNotFound } from "../../store/transaction.ts";
import { type Uses, voiceOf } from "../dependencies.ts";
import { send, tell } from "../messages/send.ts";
import { withdrawOffers } from "../messages/withdraw.ts";
import {
  doablesOf,
  onSameRecord,
  type Priced,
  parseInput,
  price,
  quoteIdOf,
} from "./action-quotes.ts";
import { holdAnswers, inPlainWords, offerIdOf, recordsOf } from "./by-hand.ts";
import { finish, type OffersUses } from "./operator-offers.ts";
import { take } from "./take.ts";

/** How far back a request that is sent again is recognised. */
const REQUESTS_READ = 200;

type ActionsUses = OffersUses & Uses<"roster" | "clock">;
type Requested = z.infer<typeof actionRequestSchema> & { action: string };

/** Any action that the agents can offer, asked for by an operator. It has the same lifecycle. */
export class OperatorActions {
  readonly #uses: ActionsUses;

  constructor(uses: ActionsUses) {
    this.#uses = uses;
  }

  list(): ActionList {
    const actions = doablesOf(this.#uses.roster).map(({ name, description, own, parameters }) => ({
      ...{ name, description, own },
      parameters: z.toJSONSchema(parameters, { io: "input", unrepresentable: "any" }),
    }));
    return { actions };
  }

  /** For the variants that goods can be exchanged for. */
  async products(query: string): Promise<ProductList> {
    return { products: await inPlainWords(this.#uses.runner.backEnd.searchProducts(query)) };
  }

  /** What it would come to. It changes nothing. */
  async quote(
    ticketId: string,
    action: string,
    input: object,
    limit?: MoneyLimit,
  ): Promise<ActionQuote> {
    const priced = await this.#price(ticketId, action, input, this.#uses.runner.backEnd);
    const { proposal, exception, offers, ticket } = priced;
    const { terms } = proposal;
    const moved = { worth: worthOf(terms), currency: terms.currency };
    return {
      quoteId: quoteIdOf(proposal, offers),
      offer: describe(proposal),
      text: wordOffers([proposal], voiceOf(this.#uses, ticket)),
      approvalRules: proposal.approvalRules,
      refundedElsewhere: proposal.refundedElsewhere,
      exception,
      overLimit: whyOverLimit(limit, moved, givenByStaff(terms, offers)),
      earlier: onSameRecord(proposal, offers).map(operatorOffer),
    };
  }

  /** Carries it out, trying the shop before it answers, or offers it to the customer. */
  async request(
    ticketId: string,
    action: string,
    given: ActionRequest,
    limit?: MoneyLimit,
  ): Promise<OperatorOffer> {
    const uses = this.#uses;
    const request = { ...parseRequest(actionRequestSchema, given), action };
    const id = offerIdOf(ticketId, request.requestId);
    if (!(await uses.store.ledger.get(id))) {
      const answers = holdAnswers(uses.runner.backEnd);
      const priced = await this.#price(ticketId, action, request.input, answers.backEnd);
      await uses.store.change(ticketId, async (log, tx) => {
        await tx.lockMoney();
        if (await tx.ledger.get(id)) return;
        if (request.how === "offer" && (await tx.values.pausedBy())) {
          throw new DeskError(
            "not_possible",
            "No offer can be accepted while the agents are paused.",
          );
        }
        const offer = offerOf(id, log.ticket, priced.proposal, log.now);
        requireAllowed(request, priced, offer, await tx.ledger.ofCustomer(offer.customerId), limit);
        answers.logOn(log);
        await open(uses, log, tx, offer, request);
      });
    }
    await requireSameRequest(uses, ticketId, request);
    return operatorOffer(await finish(uses, ticketId, id));
  }

  async #price(
    ticketId: string,
    name: string,
    given: object,
    backEnd: BackEnd,
  ): Promise<Priced & { ticket: Ticket; offers: Offer[] }> {
    const { store, roster, settings, languages, clock } = this.#uses;
    const action = doablesOf(roster).find((it) => it.name === name);
    if (!action) throw new DeskError("not_found", "There is no such action.");
    const input = parseInput(action, given);
    const ticket = await store.tickets.get(ticketId);
    if (!ticket) throw ticketNotFound();
    const customerId = shopCustomerOf(ticket);
    if (customerId === undefined) {
      throw new DeskError("not_possible", "This guest has not proved that any order is theirs.");
    }
    const account = await recordsOf(ticket, backEnd);
    const offers = await store.ledger.ofCustomer(customerId);
    const context = {
      ...{ account, offers, ticketId, customerId, backEnd },
      ...{ policy: settings, now: clock.now(), ledger: store.ledger, alongside: [] },
      // The operator vouches for an address, as the customer's own words do for a model's.
      said: textsIn(input),
    };
    const staffVoice = { ...voiceOf(this.#uses, ticket), language: languages[0] };
    return { ...(await inPlainWords(price(action, input, context, staffVoice))), ticket, offers };
  }
}

/** Under an id that was used for something else, the caller would take that offer for their own. */
async function requireSameRequest(
  { store }: ActionsUses,
  ticketId: string,
  request: Requested,
): Promise<void> {
  const asked = ({ requestId, action, how, input }: Omit<Requested, "operator">): unknown =>
    JSON.parse(JSON.stringify({ requestId, action, how, input }));
  const logged = await store.tickets.latest(ticketId, ["action_requested"], REQUESTS_READ);
  const isSame = logged.some(
    (it) => it.type === "action_requested" && isDeepStrictEqual(asked(it), asked(request)),
  );
  if (!isSame) {
    throw new DeskError("invalid_request", "requestId: was already used for a different action");
  }
}

function requireAllowed(
  { how, quoteId }: Requested,
  { exception }: Priced,
  offer: Offer,
  accepted: Offer[],
  limit: MoneyLimit,
): void {
  if (isOvertaken(offer, accepted) || (quoteId && quoteId !== quoteIdOf(offer, accepted))) {
    throw new DeskError("changed", "This record has changed since you looked. Review it again.");
  }
  if (how === "now" && offer.terms.due) {
    throw new DeskError("not_possible", "The customer would be charged, so they must accept it.");
  }
  // An offer within policy is one that an agent could make, and the approval rules guard it.
  if (how === "now" || exception) {
    requireWithinLimit(limit, offer.terms, accepted);
  }
}

async function open(
  uses: ActionsUses,
  log: TicketLog,
  tx: Transaction,
  offer: Offer,
  { operator, action, input, how, requestId }: Requested,
): Promise<void> {
  // Taking the ticket later, as a reply does, would withdraw the offer.
  if (how === "offer" || log.ticket.resolved) await take(uses, log, tx, operator);
  const voice = voiceOf(uses, log.ticket);
  const { subject } = describe(offer);
  const isRival = (other: Offer): boolean => describe(other).subject === subject;
  const withdrawn = await withdrawOffers(voice, log, tx, isRival, "replaced");
  if (withdrawn) tell(log, voice, withdrawn);
  log.append({ type: "action_requested", operator, action, input, how, requestId });
  const { id: offerId, terms, refundedElsewhere } = offer;
  if (how === "now") {
    return issueOffer(log, offerId, { terms, refundedElsewhere, approvalRules: [] }, operator);
  }
  log.append({ type: "offer_made", offer });
  const text = wordOffers([offer], voice);
  send(log, [{ role: "operator", author: operator, text, asks: { about: "offer", offerId } }]);
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}
