import type { Language, ReplyPatterns } from "../../domain/language.ts";
import { normalise } from "../../domain/patterns.ts";
import { parseReference, type Reference } from "../../domain/reference.ts";
import { calendarOf } from "../reply-check/calendar.ts";
import { sentencesOf } from "../reply-check/claims.ts";
import { type Fact, factsIn } from "../reply-check/hard-facts.ts";

interface Setting {
  languages: readonly Language[];
  /** What the ticket is about. */
  refs: readonly Reference[];
  /** The hosts that are the agent's own. */
  links: readonly string[];
}

/** A remote agent is the source for its own dates, terms, numbers, prices and links, and for no others. */
export function ownFacts(reply: string, setting: Setting): (fact: Fact) => boolean {
  const prices = pricesIn(reply, setting);
  return (fact) => {
    if (fact.kind === "link") return isOn(setting.links, fact.key);
    return !isAmount(fact) || prices.includes(fact.text);
  };
}

/** The amounts that it gives only as what something of its own costs. None, if it speaks of money owed. */
function pricesIn(reply: string, { languages, refs }: Setting): string[] {
  const patterns = languages.flatMap((it) => it.reply ?? []);
  const has = (text: string, pick: (it: ReplyPatterns) => RegExp): boolean =>
    patterns.some((it) => pick(it).test(normalise(text)));
  if (has(reply, (it) => it.subjects.refund) || has(reply, (it) => it.owed)) return [];

  const ids = refs.flatMap((ref) => (ref.startsWith("message:") ? [] : parseReference(ref).id));
  const givesPrice = (sentence: string): boolean =>
    has(sentence, (it) => it.price) &&
    !has(sentence, (it) => it.shop) &&
    !ids.some((id) => normalise(sentence).includes(normalise(id)));
  const sentences = sentencesOf(reply);
  const others = sentences.filter((it) => !givesPrice(it)).flatMap(amountsIn);
  return sentences.flatMap(amountsIn).filter((amount) => !others.includes(amount));
}

function amountsIn(sentence: string): string[] {
  return factsIn(sentence, calendarOf("en"))
    .filter(isAmount)
    .map(({ text }) => text);
}

function isAmount({ kind }: Fact): boolean {
  return kind === "money" || kind === "percent";
}

function isOn(hosts: readonly string[], link: string): boolean {
  const host = link
    .split(/[/?#\\]/)[0]
    ?.split("@")
    .at(-1);
  return hosts.some((it) => it.replace(/^www\./, "") === host);
}
