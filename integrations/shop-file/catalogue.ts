import MiniSearch from "minisearch";
import { narrow, type Product, searchWords, type Variant } from "../../domain/product.ts";

/** A product that scores less than this share of the best one's is no answer to the query. */
const CLOSE = 0.6;
const QUERY_WORDS = 12;

export interface Catalogue {
  search(query: string): Product[];
  /** Each variant's product, with that variant alone. */
  find(variantIds: readonly string[]): Product[];
}

export function createCatalogue(products: readonly Product[]): Catalogue {
  const byId = new Map(products.map((product) => [product.id, product]));
  const variants = new Map<string, { product: Product; variant: Variant }>(
    products.flatMap((product) =>
      product.variants.map((variant) => [variant.id, { product, variant }]),
    ),
  );
  let index: MiniSearch | undefined;

  function byWords(query: string): Product[] {
    index ??= indexOf(products);
    const hits = index.search(searchWords(query).slice(0, QUERY_WORDS).join(" "));
    const least = CLOSE * (hits[0]?.score ?? 0);
    return hits.flatMap(({ id, score }) => (score >= least && byId.get(id)) || []);
  }

  return {
    search(query) {
      const named = query
        .split(/[\s,]+/)
        .flatMap((id) => byId.get(id) ?? variants.get(id)?.product ?? []);
      // A short id may be meant as a size or a count, unless it is the whole query.
      const sure = named.length > 0 && !/\s/.test(query.trim());
      return narrow([...new Set(sure ? named : [...byWords(query), ...named])], query);
    },
    find: (ids) =>
      ids.flatMap((id) => {
        const found = variants.get(id);
        return found ? { ...found.product, variants: [found.variant] } : [];
      }),
  };
}

function indexOf(products: readonly Product[]): MiniSearch {
  const index = new MiniSearch({
    fields: ["name", "options", "about"],
    tokenize: searchWords,
    searchOptions: {
      tokenize: (words) => words.split(" ").filter(Boolean),
      boost: { name: 5 },
      fuzzy: (word) => (/^\p{L}{5,}$/u.test(word) ? 1 : 0),
    },
  });
  for (const { id, name, description = "", tags = [], variants } of products) {
    const options = new Set(variants.flatMap((variant) => Object.values(variant.options)));
    // "T-shirt" is also typed as one word.
    const names = name.includes("-") ? `${name} ${name.replaceAll("-", "")}` : name;
    index.add({
      id,
      name: names,
      options: [...options].join(" "),
      about: [description, ...tags].join(" "),
    });
  }
  return index;
}
