import { z } from "zod";
import { narrow, type Product, searchWords, type Variant } from "../../domain/product.ts";
import type { Api } from "./client.ts";
import { selectedOptions } from "./order-query.ts";
import {
  decimal,
  gid,
  id,
  isShopifyId,
  maybe,
  minorUnits,
  nodesOf,
  PAGE,
  pageOf,
} from "./values.ts";

const QUERY_WORDS = 12;
const MOST_IDS = 100;

const PRODUCT = "id title description(truncateAt: 500) onlineStoreUrl tags status";
const VARIANT =
  "id price availableForSale inventoryQuantity inventoryPolicy selectedOptions { name value }";
const VARIANTS = `variants(first: 250, after: $after) { nodes { ${VARIANT} } ${PAGE} }`;

const SEARCH = `query Products($query: String!, $after: String) {
  products(query: $query, first: 5, sortKey: RELEVANCE) { nodes { ${PRODUCT} ${VARIANTS} } }
}`;

const MORE = `query MoreVariants($id: ID!, $after: String) { product(id: $id) { ${VARIANTS} } }`;

const BY_ID = `query Variants($ids: [ID!]!) {
  nodes(ids: $ids) { ... on ProductVariant { ${VARIANT} product { ${PRODUCT} } } }
}`;

const productSchema = z.object({
  id,
  title: z.string(),
  description: maybe(z.string()),
  onlineStoreUrl: maybe(z.string()),
  tags: z.array(z.string()),
  status: z.string(),
});

const variantSchema = z.object({
  id,
  price: decimal,
  availableForSale: z.boolean(),
  inventoryQuantity: z.int().nullable(),
  inventoryPolicy: z.string(),
  selectedOptions,
});

const withVariants = z.object({ variants: pageOf(variantSchema) });
const searchAnswer = z.object({ products: nodesOf(productSchema.extend(withVariants.shape)) });
const byIdAnswer = z.object({
  nodes: z.array(maybe(variantSchema.extend({ product: productSchema }))),
});

/** Only what the online store shows: a draft or an unlisted product is not the customer's to find. */
export async function searchProducts(
  api: Api,
  currency: string,
  query: string,
): Promise<Product[]> {
  const words = searchWords(query).slice(0, QUERY_WORDS);
  if (words.length === 0) return [];
  const terms = words.flatMap((word) => [
    `${word}*`,
    ...(isShopifyId(word) ? [`id:${word}`, `variant_id:${word}`] : []),
  ]);
  const filter = `(${terms.join(" OR ")}) AND status:active AND published_status:published`;
  const { products } = await api.request(searchAnswer, SEARCH, { query: filter });
  const found: Product[] = [];
  for (const product of products) {
    let page = product.variants;
    const variants = [...page.nodes];
    while (page.next) {
      const variables = { id: gid("Product", product.id), after: page.next };
      page = (await api.request(z.object({ product: withVariants }), MORE, variables)).product
        .variants;
      variants.push(...page.nodes);
    }
    found.push(productOf(product, variants, currency));
  }
  return narrow(found, query);
}

export async function findVariants(
  api: Api,
  currency: string,
  variantIds: string[],
): Promise<Product[]> {
  const ids = variantIds.filter(isShopifyId).map((it) => gid("ProductVariant", it));
  if (ids.length === 0) return [];
  if (ids.length > MOST_IDS)
    throw new Error(`The desk reads ${MOST_IDS} variants at most at once.`);
  const { nodes } = await api.request(byIdAnswer, BY_ID, { ids });
  return nodes.flatMap((it) =>
    it && it.product.status !== "DRAFT" ? productOf(it.product, [it], currency) : [],
  );
}

function productOf(
  { id, title, description, onlineStoreUrl, tags, status }: z.infer<typeof productSchema>,
  variants: z.infer<typeof variantSchema>[],
  currency: string,
): Product {
  return {
    id,
    name: title,
    description,
    url: onlineStoreUrl,
    ...(tags.length > 0 && { tags }),
    variants: variants.map((variant) => ({
      id: variant.id,
      options: variant.selectedOptions,
      amount: minorUnits(variant.price, currency),
      currency,
      available: status !== "ARCHIVED" && stockOf(variant),
    })),
  };
}

/** The count limits nothing if stock is not tracked, or if the shop sells on without any. */
function stockOf(variant: z.infer<typeof variantSchema>): Variant["available"] {
  const { availableForSale, inventoryPolicy, inventoryQuantity: count } = variant;
  return availableForSale && (inventoryPolicy === "DENY" && count && count > 0 ? count : true);
}
