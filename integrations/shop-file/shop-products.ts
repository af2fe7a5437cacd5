import type { Problem } from "../../domain/problems.ts";
import type { OrderLine } from "../../domain/shop.ts";
import type { ShopData } from "./shop-data.ts";

/** An exchange names a variant by its id alone, so no two in the shop may share one. */
export function* productProblems({ products = [] }: ShopData): Generator<Problem> {
  const ids = new Set<string>();
  const owners = new Map<string, string>();
  for (const [index, { id, variants }] of products.entries()) {
    if (ids.has(id)) yield { path: ["products", index, "id"], message: "is listed twice" };
    ids.add(id);
    for (const [at, variant] of variants.entries()) {
      const owner = owners.get(variant.id);
      const message = `is also the id of a variant of ${owner}: give each variant its own id`;
      if (owner) yield { path: ["products", index, "variants", at, "id"], message };
      owners.set(variant.id, id);
    }
  }
}

/** Gives each line what its product says and it does not: its options, tags and final sale. */
export function tieProducts(data: ShopData): ShopData {
  const { products = [] } = data;
  if (products.length === 0) return data;
  const byId = new Map(products.map((product) => [product.id, product]));
  const variants = new Map(
    products.flatMap((product) =>
      product.variants.map((it) => [it.id, { product, ...it }] as const),
    ),
  );
  const tie = (line: OrderLine): OrderLine => {
    const variant = variants.get(line.variantId ?? "");
    const product = byId.get(line.productId ?? "") ?? variant?.product;
    if (!product) return line;
    const { id: productId, tags, finalSale } = product;
    return { productId, options: variant?.options, tags, finalSale, ...line };
  };
  return {
    ...data,
    orders: data.orders.map((order) => ({ ...order, items: order.items.map(tie) })),
  };
}
