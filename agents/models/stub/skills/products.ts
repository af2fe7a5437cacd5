import { searchWords } from "../../../../domain/product.ts";
import type { ProductSource, VariantSource } from "../../../../filters/product-source.ts";
import { FILLER, plain } from "../../../words.ts";
import { preferring } from "../choice.ts";
import { CUES } from "../cues.ts";
import { lookUp, type Skill } from "../move.ts";
import { hasOptions, optionsIn, optionWords, variantLabel } from "../options.ts";
import type { ParsedPrompt } from "../parsed-prompt.ts";
import { type Request, wordsOf } from "../reading.ts";
import { help } from "./help.ts";

const QUERY_CHARS = 200;
const MOST_PRODUCTS = 3;
const MOST_VARIANTS = 12;

/** Prices, options and stock. A question that names no product may be one for the articles. */
export function* explainProducts(prompt: ParsedPrompt, request: Request): Skill {
  const texts = wordsOf(request);
  const subject = (plain(request.text).match(/[\p{L}\p{N}-]+/gu) ?? [])
    .filter((word) => !FILLER.has(word) && !CUES.askingWord(word) && !optionWords(word)[0])
    .join(" ");
  const found = subject ? yield* searchProducts(prompt, subject, texts.join(" ")) : [];
  const said = new Set(searchWords(subject));
  const fitOf = ({ name }: ProductSource): number =>
    searchWords(`${plain(name)} ${plain(name).replaceAll("-", "")}`).filter((it) => said.has(it))
      .length;
  const best = Math.max(1, ...found.map(fitOf));
  const named = found.filter((it) => fitOf(it) === best).slice(0, MOST_PRODUCTS);
  if (named.length === 0) return yield* help(prompt, request);
  return named.map((product) => describeProduct(prompt, product, texts)).join("\n\n");
}

/** Of a product with too many variants to list, a search gives those that the `wish` names. */
export function* searchProducts(
  prompt: ParsedPrompt,
  name: string,
  wish = "",
): Skill<ProductSource[]> {
  const input = { query: name.slice(0, QUERY_CHARS).toWellFormed() };
  const { products } = yield* lookUp<{ products: ProductSource[] }>(
    prompt,
    "search_products",
    input,
    "products",
  );
  const [first] = products;
  if (!wish || !first?.variantsNotListed) return products;
  return yield* searchProducts(prompt, `${first.name} ${optionWords(wish).join(" ")} ${wish}`);
}

export function variantsOf({ inStock, outOfStock = [] }: ProductSource): VariantSource[] {
  return [...inStock, ...outOfStock];
}

/** The variants that were asked about, and what there is instead if none of those is in stock. */
function describeProduct({ say }: ParsedPrompt, product: ProductSource, texts: string[]): string {
  const { name, inStock, outOfStock = [], variantsNotListed, url } = product;
  const wanted = Object.assign({}, ...texts.map((text) => optionsIn(text, variantsOf(product))));
  const fits = (variant: VariantSource): boolean => hasOptions(variant, wanted);
  const stocked = preferring(inStock, fits);
  const shown = stocked.slice(0, MOST_VARIANTS);
  const gone = outOfStock.filter(fits).slice(0, MOST_VARIANTS);
  const line = (lead: string, variants: VariantSource[]): string =>
    `${[lead, variants.map(variantLabel).join(", ")].filter(Boolean).join(": ")}.`;
  const atPrice = (price: string): string =>
    line(
      say.inStockAt(price),
      shown.filter((it) => it.price === price),
    );
  return [
    `${name}:`,
    gone.length > 0 && line(say.outOfStock, gone),
    ...[...new Set(shown.map(({ price }) => price))].map(atPrice),
    (variantsNotListed || shown.length < stocked.length) && say.moreVariants,
    url,
  ]
    .filter(Boolean)
    .join("\n");
}
