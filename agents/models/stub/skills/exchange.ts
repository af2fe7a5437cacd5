import type { Options } from "../../../../domain/product.ts";
import type { LineSource, OrderSource } from "../../../../filters/order-source.ts";
import type { VariantSource } from "../../../../filters/product-source.ts";
import { faultIn } from "../changes.ts";
import { byPosition, preferring } from "../choice.ts";
import { CUES } from "../cues.ts";
import { findOrder, shownIn } from "../find.ts";
import { askWhich, chooseItems } from "../items.ts";
import { methodIn } from "../methods.ts";
import { type Skill, stop } from "../move.ts";
import { hasOptions, optionsIn, optionWords, variantLabel, withoutOptions } from "../options.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { type Request, wordsOf } from "../reading.ts";
import { numbered } from "../sentences.ts";
import { offer } from "./offer.ts";
import { searchProducts, variantsOf } from "./products.ts";
import { refund } from "./refund.ts";
import { replace } from "./replacement.ts";

const MOST_CHOICES = 8;
const MOST_TRIES = 3;

/** Another variant of one line of an order, delivered or not. The same goods again are a replacement. */
export function* exchange(prompt: ParsedPrompt, request: Request): Skill {
  const texts = wordsOf(request);
  const words = texts.join(". ");
  if (CUES.warranty(words)) return yield* refund(prompt, request);
  const goods = { ...request, text: withoutOptions(request.text) };
  const differs = optionWords(words).length > 0 || CUES.option(words);
  const fault = faultIn(words);
  if (
    fault ? fault !== "damaged" || CUES.replace(words) || !differs : CUES.replace(words) && !differs
  ) {
    return yield* replace(prompt, goods, fault);
  }

  const likely = CUES.order(words) && !CUES.swap(words) ? "placed" : "delivered";
  const order = yield* findOrder(prompt, goods, likely);
  const { line, quantity } = yield* chooseLine(prompt, goods, order);
  const { variantId } = yield* chooseVariant(prompt, request, order, line);
  const method = methodIn(...texts);
  const input = {
    ref: order.ref,
    items: [{ itemId: line.itemId, quantity, variantId }],
    paymentMethodId: method ?? null,
  };
  const tool = CUES.howMuch(request.text) ? "quote_exchange" : "offer_exchange";
  return yield* offer(
    prompt,
    tool,
    input,
    method && `${prompt.say.noSuchMethod} ${prompt.say.wantPerson}`,
  );
}

function* chooseLine(
  prompt: ParsedPrompt,
  request: Request,
  order: OrderSource,
): Skill<{ line: LineSource; quantity: number }> {
  const items = yield* chooseItems(prompt, request, order);
  const lines = order.items.filter(
    (it) => items?.some(({ itemId }) => itemId === it.itemId) ?? true,
  );
  const [line, another] = lines;
  if (!line || another) return yield* stop(askWhich(prompt, prompt.say.oneItem, order.items));
  return {
    line,
    quantity: Math.min(items?.[0]?.quantity ?? Infinity, line.quantity - (line.cancelled ?? 0)),
  };
}

/** It keeps each option that the customer has not asked to change, and asks unless one variant fits. */
function* chooseVariant(
  prompt: ParsedPrompt,
  request: Request,
  order: OrderSource,
  line: LineSource,
): Skill<VariantSource> {
  const { say } = prompt;
  const { name, itemId, variantId: own = itemId, options: had = {} } = line;
  const found = yield* searchProducts(prompt, name, wordsOf(request).join(" "));
  const product =
    found.find((it) => variantsOf(it).some(({ variantId }) => variantId === own)) ??
    found.find((it) => it.name === name);
  const others = product ? variantsOf(product).filter(({ variantId }) => variantId !== own) : [];
  const [some] = others;
  if (!product || !some || !variantLabel(some))
    return yield* stop(say.noVariants(name), say.wantPerson);
  // The policy refuses these whatever is chosen, so there is nothing to ask.
  if (order.status !== "placed" && (order.status !== "delivered" || line.finalSale)) return some;

  const label = (variant: VariantSource): string => `${variantLabel(variant)} (${variant.price})`;
  const details = request.details ?? [];
  let wanted: Options = {};
  for (const { text, after } of [
    { text: request.text, after: "" },
    ...request.answers,
    ...details,
  ]) {
    const named = optionsIn(text, variantsOf(product), had);
    const [placed] =
      Object.keys(named).length > 0 ? [] : byPosition(text, shownIn(after, others, label));
    wanted = { ...wanted, ...named, ...placed?.options };
  }
  const asked = Object.entries(wanted).some(([option, value]) => had[option] !== value);
  const fitting = asked ? others.filter((it) => hasOptions(it, wanted)) : others;
  const nearest = preferring(fitting, (it) => hasOptions(it, { ...had, ...wanted }));
  if (asked && nearest[0] && nearest.length === 1) return nearest[0];

  const stocked = others.filter((it) => product.inStock.includes(it));
  if (stocked.length === 0) return yield* stop(say.noVariants(name), say.wantPerson);
  if (details.length >= MOST_TRIES) return yield* stop(say.cannotTell, say.wantPerson);
  const choices = preferring(stocked, (it) => nearest.includes(it)).slice(0, MOST_CHOICES);
  return yield* stop(`${say.inStockAs(name)} ${say.whichVariant}${numbered(choices.map(label))}`);
}
