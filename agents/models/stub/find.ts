import type { OrderSource } from "../../../filters/order-source.ts";
import type { Source } from "../../../filters/source.ts";
import { byPosition, preferring } from "./choice.ts";
import { CUES } from "./cues.ts";
import { idOf, idsIn, namedIn, nameOf } from "./ids.ts";
import { asksForGoods, mentionsIn, possibleGoods } from "./mentions.ts";
import { call, list, type Skill, stop } from "./move.ts";
import { isObject, type ParsedPrompt } from "./parsed-prompt.ts";
import { isRefund, type Request, textsOf } from "./reading.ts";
import { numbered } from "./sentences.ts";

const MOST_CHOICES = 6;
const MOST_TRIES = 3;

/**
 * The record that the request names by id, if it names any. An id that names nothing ends the skill
 * with a question, so that no other record is ever taken in its place.
 */
export function* findNamed(prompt: ParsedPrompt, request: Request): Skill<Source | undefined> {
  const { records, caseFile, say } = prompt;
  for (const text of textsOf(request)) {
    const named = namedIn(text, records);
    if (named.length > 0) return named.find(({ kind }) => kind === "order") ?? named[0];
    const [id] = idsIn(text);
    if (!id) continue;
    if (caseFile && !caseFile.signedIn) return yield* stop(say.signIn, say.wantPerson);
    // The desk puts whatever is named in the case file, unless it is a bare number or did not fit.
    if (!caseFile || caseFile.unread || /^\d+$/.test(id)) {
      const read = yield* call("read_reference", { ref: id });
      if (isObject(read) && "ref" in read) return read as unknown as Source;
    }
    const answered = request.answers.length > 0 && text !== request.answers.at(-1)?.text;
    if (answered) return undefined;
    return yield* stop(say.notFound(id), say.checkId);
  }
  return undefined;
}

/**
 * Narrows the records by each thing that the customer said, and asks if several are left. They are
 * latest first. It gives more than one only if the customer has said "both" or "all" to the question.
 */
export function* chooseRecords<T extends Source>(
  { say }: ParsedPrompt,
  request: Request,
  records: T[],
  how: { narrow(records: T[], text: string): T[]; label(record: T): string; preface?: string },
): Skill<T[]> {
  let left = byAge(how.narrow(records, request.text), request.text);
  let several = false;
  for (const { text, after, to } of request.answers) {
    if (to === "whichItem") {
      const named = namedIn(after, records);
      left = named.length > 0 ? named : left;
      continue;
    }
    const shown = to === "whichRecord" ? shownIn(after, records, how.label) : [];
    const placed = byPosition(text, shown);
    const takesAll = shown.length > 1 && CUES.all(text) && (shown.length === 2 || !CUES.both(text));
    const narrowed = byAge(how.narrow(left, text), text);
    const afresh = how.narrow(records, text);
    several = placed.length > 1 || (takesAll && narrowed.length === left.length);
    if (placed.length > 0) left = placed;
    else if (several) left = shown;
    else if (narrowed.length < left.length) left = narrowed;
    else if (afresh.length < records.length) left = afresh;
  }
  if ((left.length === 1 || several) && !how.preface) return left;
  const tries = request.answers.filter(({ to }) => to === "whichRecord").length;
  if (tries >= MOST_TRIES) return yield* stop(say.cannotTell, say.wantPerson);
  const choices = numbered(left.slice(0, MOST_CHOICES).map(how.label));
  const lead = [how.preface, say.whichRecord, left.length > MOST_CHOICES && say.andMore];
  return yield* stop(lead.filter(Boolean).join(" ") + choices);
}

function byAge<T>(latestFirst: T[], text: string): T[] {
  if (CUES.latest(text)) return latestFirst.slice(0, 1);
  return CUES.oldest(text) ? latestFirst.slice(-1) : latestFirst;
}

/** The records that a question listed, in its order. */
export function shownIn<T>(question: string, records: T[], label: (record: T) => string): T[] {
  const waiting = [...records];
  return question.split("\n").flatMap((line) => {
    const at = waiting.findIndex((it) => line.endsWith(`. ${label(it)}`));
    return at < 0 ? [] : waiting.splice(at, 1);
  });
}

/** What the ticket was last about. */
export function inFocus({ records }: ParsedPrompt): Source | undefined {
  return records.findLast(({ kind }) => kind !== "message" && kind !== "article");
}

/** The orders that a request with no id means. `likely` breaks ties between orders that fit. */
export function* findOrders(
  prompt: ParsedPrompt,
  request: Request,
  likely: (order: OrderSource) => boolean,
): Skill<OrderSource[]> {
  const { text, answers } = request;
  const known = prompt.records.findLast((record) => record.kind === "order");
  const choosing = answers.some(({ to }) => to !== "whichItem");
  const byDate = CUES.latest(text) || CUES.oldest(text);
  const turnsAway = choosing || CUES.another(text) || byDate || idsIn(text).length > 0;
  const focus = turnsAway ? undefined : known;
  const goods = possibleGoods(text).join(" ");
  const atHand = turnsAway ? [] : ordersAtHand(prompt);
  const apart = eachInOne(atHand, text);
  if (apart) return apart;
  if (focus && (!goods || holding([focus], text).length > 0)) return [focus];
  const [held, another] = holding(atHand, text);
  if (held && !another) return [held];

  const orders =
    (!goods && !turnsAway && stillToCome(prompt, likely)) ||
    (yield* listOrders(prompt, text, goods));
  const fits = holding(orders, text).length > 0;
  // Money never goes back on other goods than those named. A question may be about any order.
  const namesGoods = isRefund(request) && goods !== "" && !CUES.order(text) && !CUES.pronoun(text);
  const missing = !fits && (asksForGoods(text) || namesGoods) && answers.length === 0;
  if (focus && !fits && !missing && answers.length === 0) return [focus];
  const others = orders.filter(({ ref }) => !CUES.another(text) || ref !== known?.ref);
  return (
    (!choosing && eachInOne(orders, text)) ||
    (yield* chooseRecords(prompt, request, others.length > 0 ? others : orders, {
      narrow(among, said) {
        const held = holding(among, said);
        if (held.length > 0) return preferring(held, likely);
        return said === text && !byDate ? preferring(among, likely) : among;
      },
      label: (order) => `${nameOf(order)}: ${contentsOf(order)} (${order.placedOn})`,
      preface: missing ? prompt.say.noSuchItem : undefined,
    }))
  );
}

/** The one order that a request is about. Of several that fit, it is one with this status. */
export function* findOrder(
  prompt: ParsedPrompt,
  request: Request,
  likely: OrderSource["status"],
): Skill<OrderSource> {
  const named = yield* findNamed(prompt, request);
  if (named?.kind === "order") return named;
  const [order, another] = yield* findOrders(prompt, request, ({ status }) => status === likely);
  if (order && !another) return order;
  return yield* stop(prompt.say.cannotTell, prompt.say.wantPerson);
}

/** What the customer calls a record. Only an order that is at hand shows its name. */
export function calledBy(prompt: ParsedPrompt, ref: string): string {
  const order = [...prompt.records, ...ordersAtHand(prompt)].find((it) => it.ref === ref);
  return order?.kind === "order" ? nameOf(order) : idOf(ref);
}

/** The case file has the orders that hold what the latest message names. */
export function ordersAtHand({ caseFile, records }: ParsedPrompt): OrderSource[] {
  if (!caseFile?.orders) return [];
  return [...records, ...(caseFile.discussed ?? []), ...caseFile.orders].filter(
    (it) => it.kind === "order",
  );
}

/** It also has, first, the orders that have not arrived. They are all there if another follows them. */
function stillToCome(
  prompt: ParsedPrompt,
  likely: (order: OrderSource) => boolean,
): OrderSource[] | undefined {
  const orders = ordersAtHand(prompt);
  const whole = orders.length === prompt.caseFile?.orders?.length;
  const last = orders.at(-1);
  return whole && last?.status === "delivered" && !likely(last) && orders.some(likely)
    ? orders
    : undefined;
}

function* listOrders(prompt: ParsedPrompt, text: string, goods: string): Skill<OrderSource[]> {
  const { records, more } = yield* list<OrderSource>(prompt, "list_orders", { matching: null });
  if (records.length === 0) return yield* stop(prompt.say.none.order);
  if (more === 0 || !goods || holding(records, text).length > 0) return records;
  const older = yield* list<OrderSource>(prompt, "list_orders", { matching: goods });
  return [...records, ...holding(older.records, text)];
}

/** Several orders, if the text names goods from each and none of them could be from another. */
function eachInOne(orders: OrderSource[], text: string): OrderSource[] | undefined {
  const holders = mentionsIn(
    text,
    orders.flatMap(({ items }) => items),
  )
    .filter(({ kept }) => !kept)
    .map(({ lines }) => orders.filter(({ items }) => lines.some((it) => items.includes(it))));
  const all = [...new Set(holders.flat())];
  return all.length > 1 && holders.every(({ length }) => length === 1) ? all : undefined;
}

/** The orders that hold the most of the goods that the text names. */
export function holding(orders: OrderSource[], text: string): OrderSource[] {
  const mentions = mentionsIn(
    text,
    orders.flatMap(({ items }) => items),
  );
  const scores = orders.map(
    ({ items }) => mentions.filter(({ lines }) => lines.some((it) => items.includes(it))).length,
  );
  const best = Math.max(1, ...scores);
  return orders.filter((_, index) => scores[index] === best);
}

export function contentsOf({ items }: OrderSource): string {
  return items
    .map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name))
    .join(", ");
}

/** Reads a record that was picked from a list, so that "cancel it" can find it next turn. */
export function* remember(prompt: ParsedPrompt, { ref }: Source): Skill<void> {
  // The desk itself keeps an order that a reply names.
  const kept = inFocus(prompt)?.ref === ref || (prompt.caseFile && ref.startsWith("order:"));
  if (kept || !prompt.callable.has("read_reference")) return;
  yield* call("read_reference", { ref });
}
