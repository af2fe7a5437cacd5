import type { OfferSource } from "../../../filters/source.ts";
import type { Router } from "../../router.ts";
import { plain } from "../../words.ts";
import { addressText } from "./addresses.ts";
import { CUES } from "./cues.ts";
import { idsIn, namedIn } from "./ids.ts";
import { goodsWords } from "./mentions.ts";
import { optionWords } from "./options.ts";
import type { ParsedPrompt } from "./parsed-prompt.ts";
import { isBare, type Request, requestIn } from "./reading.ts";

/** The requests that lead to each kind of offer. */
export const TOPICS: Record<string, string[]> = {
  refund: ["return", "cancel_order", "duplicate_charge"],
  subscription_cancellation: ["cancel_subscription"],
  subscription_resumption: ["resume_subscription"],
  exchange: ["exchange"],
  replacement: ["exchange"],
  address_change: ["address"],
  payment_change: ["order_payment"],
};

const AND = /\b(?:and|also|y|también)\s/i;

/** The tool is withdrawn once it has been used, and the skill must still play past it. */
export function mayConfirm({ callable, results, handed }: ParsedPrompt): boolean {
  const used = results.some(({ name }) => name === "confirm_offer");
  return !handed && (used || callable.has("confirm_offer"));
}

/** Whether all the goods in a yes are on offer. What follows "and" is another matter. */
export function restatesOffer({ offers }: ParsedPrompt, yes: string): boolean {
  const offered = plain(JSON.stringify(offers.filter(({ thisTicket }) => thisTicket)));
  const own = ownPart(yes);
  if (altersOffer(offered, own)) return false;
  if (!CUES.refund(yes) && !CUES.cancel(yes)) return true;
  return goodsWords(own).every((word) => offered.includes(word.replace(/e?s$/, "")));
}

function ownPart(yes: string): string {
  return yes.split(AND)[0] ?? "";
}

/** The offers that a yes singles out, as in "Yes, change the address". Null if it is to them all. */
export function offersPicked(prompt: ParsedPrompt, yes: string): string[] | null {
  const open = openOffers(prompt);
  const namedBy = (text: string): OfferSource[] => {
    const refs: string[] = namedIn(text, prompt.records).map(({ ref }) => ref);
    const words = [...goodsWords(text), ...(CUES.refund(text) ? ["refund"] : [])];
    const fitOf = ({ kind, about, items }: OfferSource): number => {
      const terms = plain([kind, about, ...(items ?? []).map(({ name }) => name)].join(" "));
      const isGiven = (word: string): boolean => terms.includes(word.replace(/e?s$/, ""));
      return Number(refs.includes(about)) + words.filter(isGiven).length;
    };
    const best = Math.max(1, ...open.map(fitOf));
    return open.filter((offer) => fitOf(offer) === best);
  };
  if (namedBy(ownPart(yes)).length === 0) return null;
  const picked = new Set(yes.split(AND).flatMap(namedBy));
  return picked.size < open.length ? [...picked].map((it) => `${it.kind} ${it.about}`) : null;
}

/** "Yes, in black" is no yes to the blue one, nor is a yes with another address. */
function altersOffer(offered: string, yes: string): boolean {
  const options = optionWords(offered);
  const [street = ""] = plain(addressText(yes) ?? "").split(",");
  return (
    !offered.includes(street) ||
    (options.length > 0 && optionWords(yes).some((it) => !options.includes(it)))
  );
}

/** "OK, thanks" ends a conversation. It does not say yes to anything. */
export function signsOff(text: string): boolean {
  return CUES.acknowledges(text) && CUES.thanks(text);
}

export function declines(text: string): boolean {
  const brief = isBare(text) || text.split(/\s+/).length <= 3;
  return CUES.no(text) && brief && !CUES.fragment(text) && idsIn(text).length === 0;
}

/** What follows the yes in "Yes, and where is my other order?", unless it repeats the offer. */
export function furtherRequest(
  prompt: ParsedPrompt,
  text: string,
  router: Router,
): Request | undefined {
  const rest = text.replace(/^.{0,80}?(?:[.!;]|\b(?:and|also|y|también)\s)/is, "");
  const more = requestIn(rest, router);
  if (more.basis !== "sure" || more.topic === "greeting") return undefined;
  const named = namedIn(rest, prompt.records);
  const isRepeated = ({ kind, about, reason }: OfferSource): boolean =>
    named.every(({ ref }) => ref === about) &&
    (more.topic === "duplicate_charge"
      ? reason === more.topic
      : Boolean(TOPICS[kind]?.includes(more.topic)));
  return openOffers(prompt).some(isRepeated) && !CUES.also(text) ? undefined : more;
}

/** The earlier offer that this request says yes to, if it does. */
export function offerWanted(prompt: ParsedPrompt, request: Request): OfferSource | undefined {
  const { text, topic, basis, answers, details } = request;
  const altered = CUES.reservation(text) || CUES.also(text) || idsIn(text).length > 0;
  if (altered || answers.length > 0 || details || goodsWords(text).length > 0 || signsOff(text)) {
    return undefined;
  }
  const lapsed = prompt.offers.find(
    ({ thisTicket, status }) => thisTicket && (status === "declined" || status === "expired"),
  );
  const afterAll = CUES.afterAll(text);
  const offer = openOffer(prompt) ?? (afterAll ? lapsed : undefined);
  if (
    !offer ||
    !TOPICS[offer.kind] ||
    !(afterAll || CUES.yes(text.replace(/^(?:actually|well)\W+/i, "")))
  )
    return undefined;
  const changesTopic =
    basis === "sure" && ![...(TOPICS[offer.kind] ?? []), "greeting"].includes(topic);
  return changesTopic ? undefined : offer;
}

export function openOffer(prompt: ParsedPrompt): OfferSource | undefined {
  return openOffers(prompt)[0];
}

function openOffers({ offers }: ParsedPrompt): OfferSource[] {
  return offers.filter(({ thisTicket, status }) => thisTicket && status === "offered");
}
