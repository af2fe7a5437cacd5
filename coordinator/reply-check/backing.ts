import { cancelSubscription, renews } from "../../actions/cancel-subscription.ts";
import { actionOf, describe } from "../../actions/list.ts";
import type { Section } from "../../domain/articles.ts";
import { decimalsOf } from "../../domain/money.ts";
import { isHolding, isRefund, type Offer, type OfferStatus } from "../../domain/offer.ts";
import { findMentions, parseReference, type ReferenceKind } from "../../domain/reference.ts";
import type { Account } from "../../domain/shop.ts";
import type { Ticket } from "../../domain/ticket.ts";
import type { Claim } from "./claims.ts";
import { sumsOf } from "./evidence.ts";

/** All that a reply may rest on. */
export interface Facts {
  ticket: Ticket;
  /** This customer's ledger, over all tickets, latest first. */
  offers: Offer[];
  /** `EMPTY_ACCOUNT` if it was not read in this turn. */
  account: Account;
  /** The help articles that the agent read in this turn. */
  sections: Section[];
  /** The names in the roster. */
  agents: string[];
  /** The names, descriptions and results of the shop's own tools that the agent called. */
  ownTools?: string;
  /** The names and options of the products that the agent found. */
  catalogue?: string[];
  /** The same reply hands the ticket to a person. */
  escalating?: boolean;
}

/** Something that the ledger or the shop shows, and the ids by which a reply might name it. */
interface Evidence {
  ids: (string | undefined)[];
  ticketId?: string;
}

interface RefundEvidence extends Evidence {
  status: OfferStatus;
  /** In major units, as a reply writes them. `parts` are the figures that explain the amount. */
  amount: number;
  parts: number[];
  /** The names of the lines that it is for. Empty if it is not for particular lines. */
  goods: string[];
}

/** Whether there is a refund, at one of these stages, of the thing and the amount that are claimed. */
export function showsRefund(claim: Claim, facts: Facts, stages: readonly OfferStatus[]): boolean {
  const all = refundsOf(facts);
  const staged = all.filter(({ status }) => stages.includes(status));
  const ids = idsIn(claim, facts, all);
  const amounts = amountsIn(claim);
  if (!ids.every((id) => staged.some((refund) => isNamed(refund, id)))) return false;
  const goods = goodsIn(claim, facts);
  if (!goods.every((name) => staged.some((it) => covers(it, name, facts)))) return false;

  const named = staged.filter((refund) => ids.some((id) => isNamed(refund, id)));
  const current = onTopic(staged, facts.ticket, ["order", "charge", "invoice", "subscription"]);
  if (amounts.length === 0) return ids.length > 0 || current.length > 0;
  if (ids.length > 0) return explains(named, amounts);
  return explains(
    pricesAtIssue(facts).some((it) => amounts.includes(it)) ? current : staged,
    amounts,
  );
}

/** Whether the order or subscription that the claim is about is cancelled, or set to end. */
export function showsCancellation(claim: Claim, facts: Facts): boolean {
  const { offers, account, ticket } = facts;
  const orders: Evidence[] = [
    ...account.orders
      .filter(({ status }) => status === "cancelled")
      .map(({ id }) => ({ ids: [id] })),
    ...offers
      .filter(isRefund)
      .filter(
        (it) =>
          it.orderCancelled ||
          (it.itemsCancelled && !claim.patterns.order.test(claim.clause)) ||
          (it.terms.basis === "cancellation" && it.status === "succeeded"),
      )
      .map(({ terms, ticketId }) => ({ ids: [terms.orderId, terms.chargeId], ticketId })),
  ];
  const subscriptions: Evidence[] = [
    ...account.subscriptions
      .filter(({ status, cancelAtPeriodEnd }) => status === "cancelled" || cancelAtPeriodEnd)
      .map(({ id }) => ({ ids: [id] })),
    ...offers
      .filter(
        ({ terms, status }) => terms.kind === cancelSubscription.kind && status === "succeeded",
      )
      .map((it) => ({ ids: [parseReference(describe(it).subject).id], ticketId: it.ticketId }))
      // It may have been resumed since.
      .filter(({ ids }) => !account.subscriptions.some((it) => ids.includes(it.id) && renews(it))),
  ];
  const all = [...orders, ...subscriptions];
  const ids = idsIn(claim, facts, all);
  if (ids.length > 0) return ids.every((id) => all.some((evidence) => isNamed(evidence, id)));
  const { patterns, clause } = claim;
  if (patterns.order.test(clause)) return onTopic(orders, ticket, ["order"]).length > 0;
  if (patterns.subscription.test(clause))
    return onTopic(subscriptions, ticket, ["subscription"]).length > 0;
  return onTopic(all, ticket, ["order", "subscription"]).length > 0;
}

/** Whether the claim names an action, which is done for what it is about. */
export function showsAction(claim: Claim, facts: Facts): boolean {
  const said = wordsOf(claim.sentence).split(" ");
  const isSaid = (word: string): boolean => said.some((it) => it.startsWith(word.slice(0, 4)));
  const done = facts.offers
    .filter((offer) => offer.status === "succeeded" && !isRefund(offer))
    .filter((offer) => callings(offer).some((name) => wordsOf(name).split(" ").every(isSaid)))
    .map((offer) => ({
      ids: [parseReference(describe(offer).subject).id],
      ticketId: offer.ticketId,
    }));
  const ids = idsIn(claim, facts, done);
  if (ids.length > 0) return ids.every((id) => done.some((it) => isNamed(it, id)));
  return onTopic(done, facts.ticket, ["order", "charge", "invoice", "subscription"]).length > 0;
}

function callings(offer: Offer): string[] {
  return actionOf(offer.terms).calledBy ?? (offer.result?.text ? [describe(offer).title] : []);
}

/** "Your store credit is $20" claims no deed, and is true if the shop's own tool speaks of credit. */
export function restatesOwnTool({ describes }: Claim, { ownTools }: Facts): boolean {
  const known = wordsOf(ownTools ?? "");
  const words = wordsOf(describes ?? "").split(" ");
  return words.some((word) => word.length > 3 && word !== "your" && known.includes(word));
}

/** Whether the claim names a sum or a record. */
export function isSpecific(claim: Claim, facts: Facts): boolean {
  return namesAmount(claim) || idsIn(claim, facts, []).length > 0;
}

export function namesAmount(claim: Claim): boolean {
  return amountsIn(claim).length > 0;
}

function refundsOf({ offers, account }: Facts): RefundEvidence[] {
  const idsOfCharge = (id: string): Evidence["ids"] => {
    const charge = account.charges.find((it) => it.id === id);
    const order = account.orders.find((it) => it.chargeId === id);
    const invoice = account.invoices.find((it) => it.id === charge?.invoiceId);
    return [id, charge?.orderId, order?.id, charge?.invoiceId, invoice?.subscriptionId];
  };
  const paying = offers.filter(isHolding).filter(({ terms }) => terms.amount > 0);
  const ledger = paying.map((offer) => {
    const { id, providerId, ticketId, status, terms } = offer;
    const { amount, captured, lines, currency } = terms;
    const { fee, shipping, bonus = 0 } = describe(offer);
    const parts = [
      fee,
      amount + fee,
      bonus,
      amount + bonus,
      shipping,
      captured,
      ...lines.map((line) => line.amount),
    ];
    return {
      ids: [id, providerId, terms.orderId, ...idsOfCharge(terms.chargeId)],
      ticketId,
      status,
      amount: major(amount, currency),
      parts: parts.map((part) => major(part, currency)),
      goods: lines.map(({ name }) => name),
    };
  });
  const shop = account.charges
    .filter(({ refundedAmount }) => refundedAmount > 0)
    .map(({ id, refundedAmount, amount, currency }) => ({
      ids: idsOfCharge(id),
      status: "succeeded" as const,
      amount: major(refundedAmount, currency),
      parts: [major(amount, currency)],
      goods: [],
    }));
  return [...ledger, ...shop];
}

function major(amount: number, currency: string): number {
  return amount / 10 ** decimalsOf(currency);
}

/** What the ticket's own records cost: an old refund of the same sum must not pass for theirs. */
function pricesAtIssue({ ticket, account }: Facts): number[] {
  return account.charges
    .filter(
      ({ id, orderId }) =>
        ticket.refs.includes(`charge:${id}`) || ticket.refs.includes(`order:${orderId}`),
    )
    .map(({ amount, currency }) => major(amount, currency));
}

function explains(refunds: RefundEvidence[], amounts: number[]): boolean {
  // A refund of the desk's is on its charge too, and must not be counted twice.
  const ours = refunds.filter(({ ticketId }) => ticketId);
  const once = refunds.filter(
    (it) => it.ticketId || !ours.some(({ ids }) => ids.includes(it.ids[0])),
  );
  const paid = [
    ...refunds.map(({ amount }) => amount),
    ...sumsOf(once.map(({ amount }) => amount)),
  ];
  const figures = [...paid, ...refunds.flatMap(({ parts }) => parts)];
  const isAmong = (known: number[], said: number): boolean =>
    known.some((it) => Math.abs(it - said) < 1e-6);
  return amounts.some((it) => isAmong(paid, it)) && amounts.every((it) => isAmong(figures, it));
}

/** What a claim that names nothing can mean: this ticket's matter, or any if it has none yet. */
function onTopic<T extends Evidence>(evidence: T[], ticket: Ticket, kinds: ReferenceKind[]): T[] {
  const topics = ticket.refs.map(parseReference).filter(({ kind }) => kind && kinds.includes(kind));
  if (topics.length === 0) return evidence;
  return evidence.filter(
    ({ ids, ticketId }) => ticketId === ticket.id || topics.some(({ id }) => ids.includes(id)),
  );
}

/** What the claim's clause names, or failing that its sentence. */
function namedBy<T>({ clause, sentence }: Claim, read: (text: string) => T[]): T[] {
  const near = read(clause);
  return near.length > 0 ? near : read(sentence);
}

// An id that no record has must count as named too, or an invented order would pass as unnamed.
const ID_SHAPE = /#[a-z]{0,4}-?\d{3,}|\b[a-z]{2,5}-\d{3,}\b|\b[a-z]{2,5}_[a-z\d_]+/g;

function idsIn(claim: Claim, { account }: Facts, evidence: Evidence[]): string[] {
  const known = evidence.flatMap(({ ids }) => ids.flatMap((id) => id?.toLowerCase() ?? []));
  return namedBy(claim, (text) => {
    const tokens = text.split(/[^\w-]/);
    const mentioned = findMentions(account, text).map(({ record }) => record);
    const records = mentioned.map(({ id }) => id);
    const names = [...records, ...mentioned.flatMap((it) => ("name" in it && it.name) || [])];
    const shaped = (text.match(ID_SHAPE) ?? []).filter(
      (id) => !names.some((name) => squash(name).includes(squash(id))),
    );
    return [...records, ...shaped, ...known.filter((id) => /\D/.test(id) && tokens.includes(id))];
  });
}

/** The customer's goods that the clause names in full. */
function goodsIn({ clause }: Claim, { account }: Facts): string[] {
  const said = ` ${wordsOf(clause)} `;
  const names = new Set(account.orders.flatMap(({ items }) => items.map(({ name }) => name)));
  const found = [...names].filter((name) => said.includes(` ${wordsOf(name)} `));
  // "Desk Lamp" does not also name a "Lamp".
  return found.filter((name) => !found.some((it) => it !== name && it.includes(name)));
}

function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/s$/, "")).join(" ");
}

function covers({ ids, goods }: RefundEvidence, name: string, { account }: Facts): boolean {
  const held = account.orders.flatMap(({ id, items }) => (ids.includes(id) ? items : []));
  const names = goods.length > 0 ? goods : held.map((item) => item.name);
  return names.some((it) => wordsOf(it).includes(wordsOf(name)));
}

function squash(id: string): string {
  return id.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function isNamed({ ids }: Evidence, said: string): boolean {
  return ids.some((id) => id && [squash(id), id.replace(/^\D+/, "")].includes(squash(said)));
}

const FIGURE =
  /(\p{Sc} ?|\b(?:usd|eur|gbp) ?)?(?<![\w.,#-])(\d+(?:[.,]\d+)*)(?= ?(\p{Sc}|\p{L}+\$?)?)/gu;

function amountsIn(claim: Claim): number[] {
  return namedBy(claim, (text) =>
    [...text.matchAll(FIGURE)].flatMap(([, sign, figure = "", unit = ""]) => {
      const cents = /^\d+[.,]\d\d$/.test(figure);
      const marked = /\p{Sc}|^(?:usd|eur|gbp)$/u.test(unit) || claim.patterns.currency.test(unit);
      return sign || marked || cents
        ? Number(figure.replace(/[.,](?=\d{3})/g, "").replace(",", "."))
        : [];
    }),
  );
}
