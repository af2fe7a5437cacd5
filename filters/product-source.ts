import { inStock, type Options, type Product } from "../domain/product.ts";
import { money, type Style } from "./style.ts";

export interface ProductSource {
  productId: string;
  name: string;
  description?: string;
  url?: string;
  finalSale?: true;
  /** How many variants can be bought now, whether or not they are all listed. */
  variantsInStock: number;
  /** Cheapest first. */
  inStock: VariantSource[];
  outOfStock?: VariantSource[];
  /** A search that names the options finds these. */
  variantsNotListed?: number;
}

export interface VariantSource {
  variantId: string;
  options: Options;
  price: string;
}

export function productSource(product: Product, style: Style): ProductSource {
  const { id, name, description, url, omitted } = product;
  const listed = (stocked: boolean): VariantSource[] =>
    product.variants
      .filter((variant) => inStock(variant) === stocked)
      .sort((a, b) => a.amount - b.amount)
      .map(({ id, options, amount, currency }) => ({
        variantId: id,
        options,
        price: money(amount, currency, style),
      }));
  const [stocked, gone] = [listed(true), listed(false)];
  return {
    ...{ productId: id, name, description, url },
    finalSale: product.finalSale || undefined,
    variantsInStock: stocked.length + (omitted?.inStock ?? 0),
    inStock: stocked,
    outOfStock: gone.length > 0 ? gone : undefined,
    variantsNotListed: omitted?.variants,
  };
}
