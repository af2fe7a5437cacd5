import type { BackEnd } from "../domain/back-end.ts";
import { DeskError } from "../domain/errors.ts";
import type { OfferChange } from "../domain/events.ts";
import { isInFlight, type Offer, STATUS_IN_WORDS } from "../domain/offer.ts";
import type { Policy } from "../domain/settings.ts";
import type { Account } from "../domain/shop.ts";
import type { Ledger } from "../store/ledger.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Result, StepContext } from "./action.ts";
import { actionOf } from "./list.ts";
import { isReserved, withRequired } from "./permission.ts";

// The second half of the lifecycle, in which the desk acts: recheck, perform and look up. Every step
// is committed before the next begins, so each function here can run again after a crash.

/** The first try, and one more that starts by asking what became of the first. */
const TRIES = 2;

export interface Executor {
  store: Pick<Store, "ledger" | "change">;
  backEnd: BackEnd;
  policy: Policy;
}

/**
 * Takes an accepted offer as far as it can go now, and returns it as it then stands. If the shop
 * cannot be reached, the offer stays where it was.
 */
export async function carryOut(executor: Executor, offerId: string): Promise<Offer> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    const offer = await requireOffer(executor.store.ledger, offerId);
    const advanced = await unlessUnavailable(advance(executor, offer));
    if (advanced) return advanced;
  }
  return requireOffer(executor.store.ledger, offerId);
}

/** Carries on with an offer, and then brings it into line with the shop if that has changed its word. */
export async function followUp(executor: Executor, offerId: string): Promise<Offer> {
  const offer = await carryOut(executor, offerId);
  const result = await findReversal(executor.backEnd, offer);
  if (!result) return offer;
  return record(
    executor,
    offer,
    offer.status === "failed" ? { ...result, cause: "paid_late" } : result,
  );
}

/** A payment can fail weeks after it succeeded, and one that was given up can still turn up. */
export async function findReversal(backEnd: BackEnd, offer: Offer): Promise<Result | undefined> {
  const failed = offer.status === "failed";
  if ((!failed && offer.status !== "succeeded") || offer.payingAt === undefined) return undefined;
  const result = await actionOf(offer.terms).lookUp(offer, stepContext(backEnd, offer));
  return result && (result.status === "failed") !== failed ? result : undefined;
}

export interface Settlement {
  operator: string;
  outcome: "succeeded" | "failed";
}

/** An operator ends an offer that is stuck. If a last look-up finds its end, that stands instead. */
export async function settleByHand(
  executor: Executor,
  offerId: string,
  { operator, outcome }: Settlement,
): Promise<Offer> {
  const offer = await requireOffer(executor.store.ledger, offerId);
  if (offer.settledBy !== undefined && offer.status === outcome) return offer;
  if (isInFlight(offer.status)) {
    const context = stepContext(executor.backEnd, offer);
    const found = await unlessUnavailable(actionOf(offer.terms).lookUp(offer, context));
    if (found && found.status !== "pending") return record(executor, offer, found);
  } else if (offer.status !== "accepted" || outcome !== "failed") {
    throw new DeskError(
      "already_decided",
      `This ${STATUS_IN_WORDS[offer.status]}, so it cannot be ${outcome === "failed" ? "given up" : "marked as done"}.`,
    );
  }
  const settled = await move(executor, offer, (_, now) => ({
    status: outcome,
    ...(outcome === "failed" && { cause: "given_up" }),
    settledBy: operator,
    settledAt: now.toISOString(),
  }));
  return settled.offer;
}

async function advance(executor: Executor, offer: Offer): Promise<Offer> {
  const context = stepContext(executor.backEnd, offer);
  if (offer.status === "accepted") return begin(executor, offer, context);
  if (offer.status === "paying") return resume(executor, offer, context);
  if (offer.status !== "pending") return offer;
  const found = await actionOf(offer.terms).lookUp(offer, context);
  return found && found.status !== "pending" ? record(executor, offer, found) : offer;
}

/** Commits the intent, and only then performs. */
async function begin(executor: Executor, accepted: Offer, context: StepContext): Promise<Offer> {
  const action = actionOf(accepted.terms);
  const { policy } = executor;
  const mayPrepare = accepted.decidedBy !== undefined || !isReserved(accepted.terms, policy);
  const prepared = mayPrepare && (await action.prepare?.(accepted, context));
  const offer = prepared ? (await move(executor, accepted, () => prepared)).offer : accepted;
  if (offer.status !== "accepted") return offer;

  const account = await context.account();
  const intent = await move(executor, offer, async (tx, now) => {
    await tx.lockMoney();
    const offers = await otherOffers(tx.ledger, offer);
    const cause = action.recheck?.(offer, account, offers);
    if (cause) return { status: "failed", cause };
    const paying = { status: "paying", payingAt: now.toISOString() } as const;
    if (offer.decidedBy !== undefined) return paying;
    const facts = { account, offers, ledger: tx.ledger, policy, now };
    const approval = await action.approval?.(offer, facts);
    const approvalRules = withRequired((approval ?? offer).approvalRules, offer.terms, policy);
    const decided = (approval || approvalRules !== offer.approvalRules) && {
      ...approval,
      approvalRules,
    };
    return { ...(approvalRules.length > 0 ? { status: "awaiting_approval" } : paying), ...decided };
  });
  if (!intent.moved || intent.offer.status !== "paying") return intent.offer;
  return record(executor, intent.offer, await action.perform(intent.offer, context));
}

/**
 * The shop was perhaps asked before, and may yet act on that. So the outcome stays unknown until a
 * look-up or a second try finds it: neither a failed recheck nor a refusal says what became of the
 * first. The account is read first, so that it cannot show a payment that the look-up missed.
 */
async function resume(executor: Executor, offer: Offer, context: StepContext): Promise<Offer> {
  const action = actionOf(offer.terms);
  const account = await context.account();
  const found = await action.lookUp(offer, context);
  if (found) return record(executor, offer, found);
  if (action.recheck?.(offer, account, await otherOffers(executor.store.ledger, offer)))
    return offer;
  const result = await action.perform(offer, context);
  return result.status === "failed" ? offer : record(executor, offer, result);
}

async function record(executor: Executor, offer: Offer, result: OfferChange): Promise<Offer> {
  const change: OfferChange =
    result.status === "failed" ? { ...result, cause: "shop_refused" } : result;
  return (await move(executor, offer, () => change)).offer;
}

/** Compare-and-set on the offer's status: of two that race to move it, only one does. */
function move(
  { store }: Executor,
  from: Offer,
  decide: (tx: Transaction, now: Date) => OfferChange | Promise<OfferChange>,
): Promise<{ offer: Offer; moved: boolean }> {
  return store.change(from.ticketId, async (log, tx) => {
    const offer = await requireOffer(tx.ledger, from.id);
    if (offer.status !== from.status) return { offer, moved: false };
    const change = await decide(tx, log.now);
    log.append({ type: "offer_changed", offerId: offer.id, change });
    return { offer: { ...offer, ...change }, moved: true };
  });
}

function stepContext(backEnd: BackEnd, { customerId }: Offer): StepContext {
  let account: Promise<Account> | undefined;
  return { backEnd, account: () => (account ??= backEnd.account(customerId)) };
}

export async function requireOffer(ledger: Ledger, offerId: string): Promise<Offer> {
  const offer = await ledger.get(offerId);
  if (!offer) throw new DeskError("offer_not_found", "There is no such offer.");
  return offer;
}

async function otherOffers(ledger: Ledger, offer: Offer): Promise<Offer[]> {
  return (await ledger.ofCustomer(offer.customerId)).filter(({ id }) => id !== offer.id);
}

async function unlessUnavailable<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DeskError && error.code === "shop_unavailable") return undefined;
    throw error;
  }
}
