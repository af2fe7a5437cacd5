import { sum } from "../../domain/money.ts";
import type { Method } from "../../domain/offer.ts";
import { type PhraseName, say } from "../../domain/phrases.ts";
import { type Account, type Charge, canPay, type PaymentMethod } from "../../domain/shop.ts";
import { sayAmount, type Voice } from "../../domain/voice.ts";
import { type QuoteContext, type Refusal, unclear } from "../action.ts";

const NAMES = {
  original: "methodOriginal",
  card: "methodCard",
  paypal: "methodPaypal",
  gift_card: "methodGiftCard",
  store_credit: "methodStoreCredit",
  other: "methodOther",
} as const satisfies Record<Method["kind"], PhraseName>;

export const NO_SUCH_METHOD = unclear(
  "The customer has no such payment method, or several of that kind. Use an id from paymentMethods. No new one can be added here.",
);

/** One of the customer's methods, by its id, or by its kind if they have only one of that kind. */
export function findMethod(
  { customer }: Account,
  named: string | undefined,
): PaymentMethod | undefined {
  const all = customer?.paymentMethods ?? [];
  const [only, another] = all.filter(({ kind }) => kind === named);
  return all.find(({ id }) => id === named) ?? (another ? undefined : only);
}

/** Two of a kind that have no labels are told apart by their ids. */
export function methodOf(account: Account, { id, kind, label }: PaymentMethod): Method {
  return { id, kind, label: label ?? (findMethod(account, kind) ? undefined : id) };
}

export function originalMethod(account: Account, { paymentMethodId }: Charge): Method {
  const known = findMethod(account, paymentMethodId);
  return known ? methodOf(account, known) : { kind: "original", id: paymentMethodId };
}

/** Refuses a gift card that cannot cover this beside the same reply's other offers. */
export function unlessCovered(
  method: Method,
  amount: number,
  currency: string,
  { account, alongside }: Pick<QuoteContext, "account" | "alongside">,
): Refusal | undefined {
  const known = findMethod(account, method.id);
  const others = sum(alongside, ({ terms }) => (terms.method?.id === method.id && terms.due) || 0);
  if (!known || canPay(known, amount + others, currency)) return undefined;
  const words = (voice: Voice): string =>
    say(voice.language, "balanceTooLow", {
      method: wordMethod(method, voice),
      balance: sayAmount(voice, known.balance ?? 0, known.currency ?? currency),
      amount: sayAmount(voice, amount + others, currency),
    });
  return { kind: "refusal", why: "balanceTooLow", words, fallsShort: false };
}

export function wordMethod({ kind, label }: Method, { language }: Voice): string {
  return say(language, NAMES[kind]) + (label ? ` (${label})` : "");
}

/** What a yes may call it. One that the shop does not name is most often a card. */
export function aboutMethod({ kind }: Method = { kind: "original" }): string[] {
  if (kind === "other") return [];
  return [kind === "original" ? "card" : kind];
}

export function methodFact(method: Method | undefined): string | undefined {
  return (
    method && [method.kind.replace("_", " "), method.label ?? method.id].filter(Boolean).join(", ")
  );
}

export function forgetMethod(method: Method | undefined): Method | undefined {
  return method && { ...method, label: undefined };
}
