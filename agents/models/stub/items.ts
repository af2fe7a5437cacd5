import { sum } from "../../../domain/money.ts";
import type { OrderSource } from "../../../filters/order-source.ts";
import { amountOf, byPosition, preferring } from "./choice.ts";
import { CUES } from "./cues.ts";
import { idsIn, nameOf } from "./ids.ts";
import { asksForGoods, type Line, type Mention, mentionsIn } from "./mentions.ts";
import { type Skill, stop } from "./move.ts";
import { optionWords } from "./options.ts";
import type { ParsedPrompt } from "./parsed-prompt.ts";
import type { Request } from "./reading.ts";
import { numbered } from "./sentences.ts";

export interface Item {
  itemId: string;
  quantity: number;
}

export type Selection =
  /** Null is the whole order. */
  | { kind: "items"; items: Item[] | null }
  | { kind: "ambiguous"; lines: Line[] }
  | { kind: "no_match" };

/** Null is the whole order. It ends the skill with a question if it is not sure. */
export function* chooseItems(
  prompt: ParsedPrompt,
  request: Request,
  order: OrderSource,
): Skill<Item[] | null> {
  const { text, basis, answers, details } = request;
  const selection = selectItems(order, request);
  if (selection.kind === "no_match") return yield* stop(noMatch(prompt, order));
  if (selection.kind === "ambiguous") {
    return yield* stop(askWhich(prompt, prompt.say.inOrder(nameOf(order)), selection.lines));
  }
  // A fragment that names nothing, such as "just one", is no request for everything.
  const fragment = basis === "follows" && answers.length === 0 && !details;
  const vague = fragment && idsIn(text).length === 0 && !CUES.all(text);
  const widens = selection.items === null && vague && order.items.length > 1;
  return widens ? yield* stop(noMatch(prompt, order)) : selection.items;
}

export function noMatch(prompt: ParsedPrompt, order: OrderSource): string {
  return askWhich(prompt, prompt.say.noMatch(nameOf(order)), order.items);
}

export function askWhich({ say }: ParsedPrompt, why: string, lines: Line[]): string {
  const choices = lines.map(({ name, options = {}, quantity, unitPrice }) => {
    const price = quantity > 1 ? `${quantity} × ${unitPrice}` : unitPrice;
    return `${name} (${[...Object.values(options), price].join(", ")})`;
  });
  return `${why} ${say.whichItem}${numbered(choices)}`;
}

/** Which of the order's lines the customer means, from their request and their answers since. */
export function selectItems(order: OrderSource, request: Request): Selection {
  const { text, answers } = request;
  let mentions = mentionsIn(text, order.items).map(allIfEachIsNamed);
  const narrows = ({ kept, quantity }: Mention): boolean => kept || typeof quantity === "number";
  if (CUES.wholeOrder(text) && !mentions.some(narrows)) mentions = [];
  let unmatched = mentions.length === 0 && asksForGoods(text) && !CUES.wholeOrder(text);

  for (const answer of answers) {
    const open = firstAmbiguous(mentions);
    if (answer.to === "whichItem") {
      const chosen = choose(answer.text, open?.lines ?? order.items);
      const settled = open && chosen.map((it) => ({ ...it, kept: open.kept }));
      if (chosen.length > 0) {
        mentions = settled ? mentions.flatMap((it) => (it === open ? settled : it)) : chosen;
        unmatched = false;
        continue;
      }
    }
    // Goods that pick out an order do not also narrow a request for all of it.
    if (answer.to !== "whichItem" && CUES.order(text) && !CUES.part(answer.text)) continue;
    const named = mentionsIn(answer.text, order.items);
    if (named.length > 0 && (mentions.length === 0 || answer.to === "whichItem")) {
      mentions = named;
      unmatched = false;
    }
  }

  if (unmatched) return { kind: "no_match" };
  if (mentions.length === 0) return { kind: "items", items: null };
  const open = firstAmbiguous(mentions);
  if (open) return { kind: "ambiguous", lines: open.lines };
  const items = itemsOf(mentions, order.items);
  return items.length > 0 ? { kind: "items", items } : { kind: "no_match" };
}

/** An order's two helmets are both meant by a list that says "helmet" twice. */
function allIfEachIsNamed(mention: Mention, _at: number, all: Mention[]): Mention {
  const { lines, quantity, kept } = mention;
  const times = all.filter((it) => it.lines === lines && it.kept === kept).length;
  const each = quantity === undefined && times > 1 && times === lines.length;
  return each ? { ...mention, quantity: "all" } : mention;
}

function choose(answer: string, lines: Line[]): Mention[] {
  const placed = byPosition(answer, lines);
  if (placed.length > 0) return placed.map((line) => ({ lines: [line], kept: false }));
  const named = mentionsIn(answer, lines);
  const said = optionWords(answer);
  const fits = ({ options = {} }: Line): boolean =>
    optionWords(Object.values(options).join(" ")).some((word) => said.includes(word));
  if (named.length > 0) return named.map((it) => ({ ...it, lines: preferring(it.lines, fits) }));
  if (lines.some(fits)) return [{ lines: lines.filter(fits), kept: false }];
  if (CUES.all(answer)) return [{ lines, quantity: "all", kept: false }];
  const byPrice = lines.toSorted((a, b) => amountOf(a.unitPrice) - amountOf(b.unitPrice));
  const cheap = CUES.cheaper(answer);
  if (!cheap && !CUES.dearer(answer)) return [];
  return [{ lines: cheap ? byPrice.slice(0, 1) : byPrice.slice(-1), kept: false }];
}

/** Lines of one name, variant and price are as good as each other, so there is nothing to ask. */
function isAmbiguous({ lines, quantity }: Mention): boolean {
  const kinds = new Set(
    lines.map(({ name, variantId, unitPrice }) => `${name} ${variantId} ${unitPrice}`),
  );
  return kinds.size > 1 && quantity !== "all" && quantity !== sum(lines, (it) => it.quantity);
}

/** A vague mention beside an exact one of the same goods only repeats it. */
function firstAmbiguous(mentions: Mention[]): Mention | undefined {
  const exact = mentions.filter((it) => !isAmbiguous(it)).flatMap(({ lines }) => lines);
  return mentions.find((it) => isAmbiguous(it) && !it.lines.some((line) => exact.includes(line)));
}

function itemsOf(mentions: Mention[], all: Line[]): Item[] {
  const exact = mentions.filter((it) => !isAmbiguous(it));
  const wanted = exact.filter(({ kept }) => !kept);
  const kept = count(exact.filter((it) => it.kept));
  const taken = count(wanted.length > 0 ? wanted : [{ lines: all, quantity: "all", kept: false }]);
  return [...taken]
    .map(([line, quantity]) => ({
      itemId: line.itemId,
      quantity: kept.has(line)
        ? Math.min(quantity, line.quantity - (kept.get(line) ?? 0))
        : quantity,
    }))
    .filter(({ quantity }) => quantity > 0);
}

/** Stated quantities come first. One that is too large is kept, for the policy to refuse. */
function count(mentions: Mention[]): Map<Line, number> {
  const counts = new Map<Line, number>();
  for (const { lines, quantity } of mentions) {
    let left = typeof quantity === "number" ? quantity : 0;
    for (const line of lines) {
      if (left === 0) break;
      const share = line === lines.at(-1) ? left : Math.min(left, line.quantity);
      counts.set(line, share);
      left -= share;
    }
  }
  for (const { lines, quantity, priced } of mentions) {
    if (typeof quantity === "number") continue;
    const fresh = lines.filter((line) => !counts.has(line));
    if (quantity !== "all" && !priced && fresh.length < lines.length) continue;
    for (const line of quantity === "all" ? fresh : fresh.slice(0, 1)) {
      counts.set(line, line.quantity);
    }
  }
  return counts;
}
