import type { OrderSource, Source } from "../../../filters/source.ts";
import { byPosition, preferring } from "./choice.ts";
import { CUES } from "./cues.ts";
import { idOf, idsIn, namedIn } from "./ids.ts";
import { asksForGoods, mentionsIn, possibleGoods } from "./mentions.ts";
import { call, list, type Skill, stop } from "./move.ts";
import { isObject, type ParsedPrompt } from "./parsed-prompt.ts";
import { type Request, textsOf } from "./reading.ts";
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

/** Narrows the records by each thing that the customer said, and asks if several are left. */
export function* chooseRecord<T extends Source>(
  { say }: ParsedPrompt,
  request: Request,
  records: T[],
  how: { narrow(records: T[], text: string): T[]; label(record: T): string; preface?: string },
): Skill<T> {
  let left = how.narrow(records, request.text);
  if (CUES.latest(request.text)) left = left.slice(0, 1);
  for (const { text, after, to } of request.answers) {
    const shown = namedIn(after, records);
    if (to === "whichItem") left = shown.length > 0 ? shown : left;
    else {
      const placed = to === "whichRecord" ? byPosition(text, shown) : [];
      const narrowed = how.narrow(left, text);
      const afresh = how.narrow(records, text);
      if (placed.length > 0) left = placed;
      else if (CUES.latest(text)) left = left.slice(0, 1);
      else if (narrowed.length < left.length) left = narrowed;
      else if (afresh.length < records.length) left = afresh;
    }
  }
  const [only] = left;
  if (only && left.length === 1 && !how.preface) return only;
  const tries = request.answers.filter(({ to }) => to === "whichRecord").length;
  if (tries >= MOST_TRIES) return yield* stop(say.cannotTell, say.wantPerson);
  const choices = numbered(left.slice(0, MOST_CHOICES).map(how.label));
  const lead = [how.preface, say.whichRecord, left.length > MOST_CHOICES && say.andMore];
  return yield* stop(lead.filter(Boolean).join(" ") + choices);
}

/** What the ticket was last about. */
export function inFocus({ records }: ParsedPrompt): Source | undefined {
  return records.findLast(({ kind }) => kind !== "message" && kind !== "article");
}

/** The order that a request with no id means. `likely` breaks ties between orders that fit. */
export function* findOrder(
  prompt: ParsedPrompt,
  request: Request,
  likely: (order: OrderSource) => boolean,
): Skill<OrderSource> {
  const { text, answers } = request;
  const known = prompt.records.findLast((record) => record.kind === "order");
  const choosing = answers.some(({ to }) => to !== "whichItem");
  const turnsAway = choosing || CUES.another(text) || CUES.latest(text) || idsIn(text).length > 0;
  const focus = turnsAway ? undefined : known;
  const goods = possibleGoods(text).join(" ");
  if (focus && (!goods || holding([focus], text).length > 0)) return focus;

  const recent = yield* list<OrderSource>(prompt, "list_orders", { matching: null });
  let orders = recent.records;
  if (orders.length === 0) return yield* stop(prompt.say.none.order);
  if (recent.more > 0 && goods && holding(orders, text).length === 0) {
    const older = holding(
      (yield* list<OrderSource>(prompt, "list_orders", { matching: goods })).records,
      text,
    );
    orders = [...orders, ...older];
  }

  const fits = holding(orders, text).length > 0;
  const missing = !fits && asksForGoods(text) && answers.length === 0;
  if (focus && !fits && !missing && answers.length === 0) return focus;
  const others = orders.filter(({ ref }) => !CUES.another(text) || ref !== known?.ref);
  return yield* chooseRecord(prompt, request, others.length > 0 ? others : orders, {
    narrow(among, said) {
      const held = holding(among, said);
      if (held.length > 0) return preferring(held, likely);
      return said === text && !CUES.latest(text) ? preferring(among, likely) : among;
    },
    label: (order) => `${idOf(order.ref)}: ${contentsOf(order)} (${order.placedOn})`,
    preface: missing ? prompt.say.noSuchItem : undefined,
  });
}

/** The orders that hold the most of the goods that the text names. */
function holding(orders: OrderSource[], text: string): OrderSource[] {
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
  if (inFocus(prompt)?.ref === ref || !prompt.callable.has("read_reference")) return;
  yield* call("read_reference", { ref });
}
