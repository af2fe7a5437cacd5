import { groupBy } from "../../domain/group-by.ts";
import type { Problem } from "../../domain/problems.ts";
import type { OrderLine } from "../../domain/shop.ts";
import type { ShopData } from "./shop-data.ts";

/** An exchange names a variant by its id alone, so any that share an id are left out. */
export function withoutRepeats(data: ShopData, leftOut: Problem[]): ShopData {
  if (!data.products) return data;
  const repeated = (what: string, records: { id: string }[]): Set<string> => {
    const withId = groupBy(records, ({ id }) => [id]);
    const ids = new Set(records.flatMap(({ id }) => (withId(id).length > 1 ? id : [])));
    for (const id of ids) {
      leftOut.push({ path: ["products"], message: `several ${what} have the id ${id}` });
    }
    return ids;
  };
  const productIds = repeated("products", data.products);
  const products = data.products.filter(({ id }) => !productIds.has(id));
  const variantIds = repeated(
    "variants",
    products.flatMap(({ variants }) => variants),
  );
  return {
    ...data,
    products: products.map((product) => ({
      ...product,
      variants: product.variants.filter(({ id }) => !variantIds.has(id)),
    })),
  };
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
