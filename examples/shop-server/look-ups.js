// What the desk reads without a customer: products, and a guest's order.

const wordsOf = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/s$/, ""));

/** The best five, best first. Put your storefront's search here: a query is a customer's own words. */
export function searchProducts(products, query) {
  const wanted = new Set(wordsOf(query));
  const scoreOf = ({ id, name, variants }) =>
    [id, ...variants.map((it) => it.id)].includes(query.trim())
      ? 100
      : wordsOf(name).filter((word) => wanted.has(word)).length;
  return products
    .map((product) => ({ product, score: scoreOf(product) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 5)
    .map(({ product }) => product);
}

export function findVariants(products, ids) {
  return products
    .map((it) => ({ ...it, variants: it.variants.filter(({ id }) => ids.includes(id)) }))
    .filter(({ variants }) => variants.length > 0);
}

const addressOf = ({ email, customerId }, customers) =>
  (email ?? customers.find(({ id }) => id === customerId)?.email)?.toLowerCase();

/** The customer of the latest order under an address. */
export function findBuyer({ customers, orders }, email) {
  const theirs = orders.filter((order) => addressOf(order, customers) === email);
  return theirs.sort((a, b) => b.placedAt.localeCompare(a.placedAt))[0]?.customerId;
}

/** The order, if its number and its address both match. The desk limits the guesses. */
export function findOrder({ customers, orders }, accountOf, query) {
  const isTheirs = (order) => addressOf(order, customers) === query.email.toLowerCase();
  // `#W1001` is also typed as `w1001` and `1001`.
  const bare = (name) =>
    String(name)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const isNamed = (name) =>
    [bare(name), bare(name).replace(/^\D+(?=\d)/, "")].includes(bare(query.order));

  const owners = new Set(orders.filter(isTheirs).map(({ customerId }) => customerId));
  return [...owners]
    .flatMap((customerId) => accountOf(customerId).orders)
    .find((order) => isTheirs(order) && [order.id, order.name ?? order.id].some(isNamed));
}
