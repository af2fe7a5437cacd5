import { sum } from "../../../domain/money.ts";
import type { OrderSource } from "../../../filters/order-source.ts";
import { amountOf, byPosition } from "./choice.ts";
import { CUES } from "./cues.ts";
import { asksForGoods, type Line, type Mention, mentionsIn } from "./mentions.ts";
import type { Request } from "./reading.ts";

export interface Item {
  itemId: string;
  quantity: number;
}

export type Selection =
  /** Null is the whole order. */
  | { kind: "items"; items: Item[] | null }
  | { kind: "ambiguous"; lines: Line[] }
  | { kind: "no_match" };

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
  if (named.length > 0) return named;
  if (CUES.all(answer)) return [{ lines, quantity: "all", kept: false }];
  const byPrice = lines.toSorted((a, b) => amountOf(a.unitPrice) - amountOf(b.unitPrice));
  const cheap = CUES.cheaper(answer);
  if (!cheap && !CUES.dearer(answer)) return [];
  return [{ lines: cheap ? byPrice.slice(0, 1) : byPrice.slice(-1), kept: false }];
}

/** Lines of one name and price are as good as each other, so there is nothing to ask. */
function isAmbiguous({ lines, quantity }: Mention): boolean {
  const kinds = new Set(lines.map(({ name, unitPrice }) => `${name} ${unitPrice}`));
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
