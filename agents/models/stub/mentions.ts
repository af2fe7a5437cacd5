import type { OrderSource } from "../../../filters/order-source.ts";
import { createSpeller, FILLER, plain, wordSet } from "../../words.ts";
import { amountOf, PRICE, preferring } from "./choice.ts";
import { withoutIds } from "./ids.ts";

export type Line = OrderSource["items"][number];

/** A place where the customer names goods. */
export interface Mention {
  /** The lines that it could mean. */
  lines: Line[];
  quantity?: number | "all";
  /** It was singled out by its price. */
  priced?: boolean;
  /** The customer keeps these. */
  kept: boolean;
}

const TOKEN = new RegExp(`${PRICE}|\\p{L}+|\\p{N}+|[.;!?]`, "gu");
const IS_PRICE = new RegExp(`^(?:${PRICE})$`);
const NAME_WORDS = 8;

const DETERMINERS = wordSet("the my this these those el la los las mi mis este esta estos estas");
const BEFORE_NAME = new Set([...DETERMINERS, ...wordSet("of de x pair pairs unit units")]);
const COUNTS = new Map<string, Mention["quantity"]>([
  ...["a an one un una uno", "two dos", "three tres", "four cuatro", "five cinco", "six seis"]
    .concat("seven siete", "eight ocho", "nine nueve", "ten diez")
    .flatMap((words, index) => words.split(" ").map((word) => [word, index + 1] as const)),
  ...[...wordSet("all both todos todas ambos ambas")].map((word) => [word, "all"] as const),
]);
const ARTICLES = wordSet("a an un");
const MEASURES =
  /^(?:(?:hour|day|week|month|year|time|dia|semana|hora|ano)s?|mes(?:es)?|veces|st|nd|rd|th)$/;
const AROUND_COUNT = wordSet(
  ". ! no just only make mean meant actually sorry of them solo sean que",
);
const KEEPS =
  /\b(?:except|excluding|apart from|other than|(?:everything|all) but|keep|keeping|excepto|menos|salvo|quedo|quedarme)$/;
const RETURNS = wordSet(
  "return refund cancel send just only but devolver devuelvo solo pero . ; ! ?",
);
const ASKS = wordSet("return refund cancel devolver");
const IS_FINE = /^(?:is|are|was|works?|esta|estan) (?:fine|ok|okay|good|great|bien)\b/;
/** What follows "the" or "my" without being goods. */
const NOT_GOODS = wordSet(`
  order orders purchase product products goods stuff things package parcel delivery shipment box
  money refund return payment charge charges card account amount cost price total full entire rest
  recent previous most earlier damaged broken wrong status mind offer way remaining fourth fifth
  gift store credit original paypal subscription plan membership duplicate cancellation suscripcion oferta
  pedidos orden compra producto productos articulo articulos paquete envio dinero reembolso
  devolucion importe cargo pago tarjeta cuenta estado resto
`);

function tokensOf(text: string): string[] {
  return plain(text).match(TOKEN) ?? [];
}

function singular(word: string): string {
  return word.replace(/(?<=..)(?:ies|y)$/, "i").replace(/(?<=..)(?:es|e|(?<!s)s)$/, "");
}

/** Joined, so that "smartwatch" is "Smart Watch" and "tshirts" is "T-Shirt". */
function keyOf(words: string[]): string {
  return words.map(singular).join("");
}

function isGoods(word: string | undefined): boolean {
  return word !== undefined && /^\p{L}{3}/u.test(word) && !FILLER.has(word) && !NOT_GOODS.has(word);
}

/** The words after "the" or "my" that may be goods. */
export function goodsWords(text: string): string[] {
  const tokens = tokensOf(withoutIds(text));
  return tokens.filter((token, at) => DETERMINERS.has(tokens[at - 1] ?? "") && isGoods(token));
}

/** Looser than `goodsWords`: also "one towel" and "refund earbuds". */
export function possibleGoods(text: string): string[] {
  const tokens = tokensOf(withoutIds(text));
  const leads = (word = ""): boolean =>
    DETERMINERS.has(word) || ASKS.has(word) || countOf(word) !== undefined;
  return tokens.filter((token, at) => leads(tokens[at - 1]) && isGoods(token));
}

/** Whether the text plainly asks about particular goods, as in "return the toaster". */
export function asksForGoods(text: string): boolean {
  const asks =
    /\b(?:return|refund|refund (?:for|on|of)|cancel|just|only|devolver|solo) (\w+) (\w+)/g;
  return [...plain(withoutIds(text)).matchAll(asks)].some(
    ([, determiner = "", word]) => DETERMINERS.has(determiner) && isGoods(word),
  );
}

/** How well a run of words names a line: wholly, by its last words, or by some other part. */
const FIT = { whole: 3, head: 2, part: 1 };

function indexNames(lines: Line[]): Map<string, { fit: number; lines: Line[] }> {
  const index = new Map<string, { fit: number; lines: Line[] }>();
  for (const line of lines) {
    const words = nameWords(line);
    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= words.length; to++) {
        const run = words.slice(from, to);
        const whole = run.length === words.length;
        if (!whole && !run.some(isGoods)) continue;
        const fit = whole ? FIT.whole : to === words.length ? FIT.head : FIT.part;
        const known = index.get(keyOf(run));
        if (!known || known.fit < fit) index.set(keyOf(run), { fit, lines: [line] });
        else if (known.fit === fit && !known.lines.includes(line)) known.lines.push(line);
      }
    }
  }
  return index;
}

function nameWords({ name }: Line): string[] {
  return tokensOf(name).slice(0, NAME_WORDS);
}

/** The goods that the text names, longest name first: "Desk Lamp" is not also a "Lamp". */
export function mentionsIn(text: string, lines: Line[]): Mention[] {
  const index = indexNames(lines);
  const spell = createSpeller(lines.flatMap(nameWords));
  const tokens = tokensOf(withoutIds(text)).map((token, at, all) =>
    DETERMINERS.has(all[at - 1] ?? "") && isGoods(token) ? spell(token) : token,
  );
  const roots = tokens.map(singular);
  const found: (Mention & { fit: number })[] = [];
  const prices: { amount: number; kept: boolean }[] = [];
  let kept = false;
  let afterLast = 0;

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    if (KEEPS.test(`${tokens[at - 1]} ${token}`)) kept = true;
    else if (token === "not" && DETERMINERS.has(tokens[at + 1] ?? "")) kept = true;
    else if (RETURNS.has(token)) kept = false;
    if (IS_PRICE.test(token)) prices.push({ amount: amountOf(token), kept });

    for (let end = Math.min(at + NAME_WORDS, tokens.length); end > at; end--) {
      const match = index.get(roots.slice(at, end).join(""));
      if (!match) continue;
      // "Water damage" is not the Water Bottle.
      if (match.fit === FIT.part && at > 0 && !BEFORE_NAME.has(tokens[at - 1] ?? "")) continue;
      found.push({
        ...match,
        quantity: quantityOf(tokens, at, end, match.lines),
        kept: kept || IS_FINE.test(tokens.slice(end, end + 2).join(" ")),
      });
      at = end - 1;
      afterLast = end;
      break;
    }
  }
  const named = preferring(found, ({ fit }) => fit > FIT.part);
  // In "I bought four mugs and one is broken", the count that stands alone is the one that is meant.
  const some = countIn(tokens.slice(afterLast));
  const last = found.at(-1);
  if (last && some && (last.quantity === "all" || some < (last.quantity ?? Infinity)))
    last.quantity = some;
  return prices.reduce<Mention[]>((mentions, price) => withPrice(mentions, price, lines), named);
}

/** A count of goods that has no noun of its own: not "a", "2 weeks", "x 2" or "the red one". */
function countIn(tokens: string[]): number | undefined {
  const counts = tokens.map((token, at) => {
    const before = tokens.slice(Math.max(0, at - 2), at);
    const leans =
      before.at(-1) === "x" || before.some((it) => DETERMINERS.has(it) || ARTICLES.has(it));
    if (leans || ARTICLES.has(token) || MEASURES.test(tokens[at + 1] ?? "")) return undefined;
    // "Three are fine" counts those that they keep, and one is then the least that they can mean.
    return countOf(token) && IS_FINE.test(tokens.slice(at + 1, at + 3).join(" "))
      ? 1
      : countOf(token);
  });
  return counts.find((it) => typeof it === "number");
}

/** The count in a message that says nothing else, such as "just one" or "make it 3". */
export function bareCount(text: string): number | undefined {
  const tokens = tokensOf(text).filter(
    (it) => countOf(it) || !(FILLER.has(it) || AROUND_COUNT.has(it)),
  );
  const count = tokens.length === 1 ? countOf(tokens[0]) : undefined;
  return typeof count === "number" ? count : undefined;
}

export function countOf(word = ""): Mention["quantity"] {
  return /^[1-9]\d{0,2}$/.test(word) ? Number(word) : COUNTS.get(word);
}

function quantityOf(
  tokens: string[],
  from: number,
  to: number,
  lines: Line[],
): Mention["quantity"] {
  const before = tokens
    .slice(Math.max(0, from - 5), from)
    .findLast((token) => !BEFORE_NAME.has(token) && !IS_PRICE.test(token));
  const stated = tokens[to] === "x" ? tokens[to + 1] : before;
  const last = tokens[to - 1] ?? "";
  const plural = last.endsWith("s") && !lines.some((line) => nameWords(line).includes(last));
  return countOf(stated) ?? (plural ? "all" : undefined);
}

/** A price narrows the first mention that it fits, or else stands for a line by itself. */
function withPrice(
  mentions: Mention[],
  { amount, kept }: { amount: number; kept: boolean },
  lines: Line[],
): Mention[] {
  const costs = (line: Line): boolean =>
    [line.unitPrice, line.paid].some((price) => price && amountOf(price) === amount);
  const at = mentions.findIndex((it) => !it.priced && it.lines.some(costs));
  const mention = mentions[at];
  if (mention) {
    return mentions.with(at, { ...mention, lines: mention.lines.filter(costs), priced: true });
  }
  const names = mentions.flatMap((it) => it.lines.map(({ name }) => name));
  const priced = lines.filter((line) => costs(line) && (!names[0] || names.includes(line.name)));
  return priced.length > 0 ? [...mentions, { lines: priced, priced: true, kept }] : mentions;
}
