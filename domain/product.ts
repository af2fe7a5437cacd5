import { z } from "zod";
import { idSchema, linkSchema } from "./ids.ts";
import { singular } from "./lexicon.ts";
import { amountSchema, currencySchema } from "./money.ts";

const MOST_PRODUCTS = 5;
const VARIANTS_OF_BEST = 30;
const VARIANTS_OF_OTHERS = 5;

/** Such as `{ size: "M" }`. */
export const optionsSchema = z.record(
  z.string(),
  z.union([z.string(), z.number().transform(String)]),
);

export const variantSchema = z.object({
  id: idSchema,
  options: optionsSchema.default({}),
  amount: amountSchema,
  currency: currencySchema,
  /** Whether it is in stock, or how many are. */
  available: z.union([z.boolean(), z.int()]).default(true),
});

export const productSchema = z.object({
  id: idSchema,
  name: z.string().min(1),
  description: z.string().optional(),
  url: linkSchema.optional(),
  tags: z.array(z.string()).optional(),
  finalSale: z.boolean().optional(),
  variants: z.array(variantSchema),
  /** The variants that an answer leaves out. */
  omitted: z.object({ variants: z.int().min(0), inStock: z.int().min(0) }).optional(),
});

export type Options = z.infer<typeof optionsSchema>;
export type Variant = z.infer<typeof variantSchema>;
export type Product = z.infer<typeof productSchema>;

export function inStock({ available }: Variant, quantity = 1): boolean {
  return typeof available === "boolean" ? available : available >= quantity;
}

/** The words of a query or a product, as they are compared. */
export function searchWords(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.length > 3 ? singular(word) : word,
  );
}

/**
 * What a search found, cut to a size that a prompt can hold. Of a product with too many variants it
 * keeps those that fit the query best, then those in stock, then the cheapest.
 */
export function narrow(products: readonly Product[], query: string): Product[] {
  const wanted = new Set(searchWords(query));
  const fitOf = ({ id, options }: Variant): number =>
    searchWords([id, ...Object.values(options)].join(" ")).filter((it) => wanted.has(it)).length;

  return products.slice(0, MOST_PRODUCTS).map((product, place) => {
    const most = place === 0 ? VARIANTS_OF_BEST : VARIANTS_OF_OTHERS;
    if (product.variants.length <= most) return product;
    const ranked = product.variants
      .map((variant) => ({ variant, rank: 2 * fitOf(variant) + Number(inStock(variant)) }))
      .sort((a, b) => b.rank - a.rank || a.variant.amount - b.variant.amount)
      .map(({ variant }) => variant);
    const rest = ranked.slice(most);
    const omitted = {
      variants: rest.length + (product.omitted?.variants ?? 0),
      inStock: rest.filter((it) => inStock(it)).length + (product.omitted?.inStock ?? 0),
    };
    return { ...product, variants: ranked.slice(0, most), omitted };
  });
}
