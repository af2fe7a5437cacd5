import { z } from "zod";
import { describe } from "../../actions/list.ts";
import { findDuplicates } from "../../actions/rules/payments.ts";
import { isRefund, wasAccepted } from "../../domain/offer.ts";
import { orderSource } from "../../filters/order-source.ts";
import { productSource } from "../../filters/product-source.ts";
import {
  articleSource,
  chargeSource,
  invoiceSource,
  offerSource,
  type Source,
  subscriptionSource,
} from "../../filters/source.ts";
import type { ReadContext } from "../context.ts";
import { NAME_ORDER } from "./guests.ts";
import { readTool, type ToolSpec } from "./tool.ts";

const PAGE = 15;

export const NOT_FOUND = {
  result: "not_found",
  next: "This customer has no such record. Ask them to check the number, or look at their list.",
} as const;

/** A back end that lists no products answers the same as one that lacks this product. */
const NO_PRODUCTS = {
  products: [],
  next: "The shop may not list all its goods here, so do not say that it has none. Try other words or the articles, or offer a person.",
} as const;

/** What each `list_…` tool returns. */
export interface Listing<T> {
  /** Latest first. */
  records: T[];
  /** How many older ones were left out. */
  more: number;
}

const matching = z.string().nullable().describe("Words to look for. Null for all.");

/** A look-up that comes down to one record has found what the ticket is about. */
function listing<T extends Source>(all: T[], words: string | null, turn: ReadContext): Listing<T> {
  const wanted = words?.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}_.-]+/gu) ?? [];
  const found = all.filter((source) => {
    const text = JSON.stringify(source)
      .replace(/"\w+":/g, "")
      .toLowerCase();
    return wanted.length === 0 || wanted.some((word) => text.includes(word.replace(/s$/, "")));
  });
  if (found.length === 1) turn.establish(found.map(({ ref }) => ref));
  return { records: found.slice(0, PAGE), more: Math.max(0, found.length - PAGE) };
}

function latestFirst<T>(records: T[], timeOf: (record: T) => string): T[] {
  return records.toSorted((a, b) => timeOf(b).localeCompare(timeOf(a)));
}

export const searchArticles: ToolSpec = readTool({
  name: "search_articles",
  description: "Searches the shop's help articles. Use it before you state any policy.",
  parameters: z.object({ query: z.string() }),
  run: async ({ query }, turn) => ({
    sections: (await turn.searchArticles(query)).map((match) => ({
      ...articleSource(match),
      confident: match.confident,
    })),
  }),
});

export const searchProducts: ToolSpec = readTool({
  name: "search_products",
  description: "Finds products by name or id, with their variants' options, prices and stock.",
  parameters: z.object({
    query: z.string().max(300).describe("One product, and any options wanted."),
  }),
  async run({ query }, turn) {
    const products = await turn.searchProducts(query);
    if (products.length === 0) return NO_PRODUCTS;
    return { products: products.map((product) => productSource(product, turn.style)) };
  },
});

export const readReference: ToolSpec = readTool({
  name: "read_reference",
  description: "Reads a record, message or article that is not in the case file in full.",
  parameters: z.object({ ref: z.string() }),
  async run({ ref }, turn) {
    const source = await turn.read(ref);
    if (!source) return turn.reach === "nothing" ? NAME_ORDER : NOT_FOUND;
    turn.establish([source.ref]);
    return source;
  },
});

export const listOrders: ToolSpec = readTool({
  name: "list_orders",
  description: "Lists the customer's orders, latest first.",
  needsCustomer: "orders",
  parameters: z.object({ matching }),
  async run(input, turn) {
    const account = await turn.account();
    const orders = latestFirst(account.orders, (order) => order.placedAt);
    return listing(
      orders.map((it) => orderSource(it, account, turn.style)),
      input.matching,
      turn,
    );
  },
});

export const listCharges: ToolSpec = readTool({
  name: "list_charges",
  description: "Lists the customer's charges, latest first.",
  needsCustomer: "orders",
  parameters: z.object({ matching }),
  async run(input, turn) {
    const charges = latestFirst((await turn.account()).charges, (charge) => charge.createdAt);
    return listing(
      charges.map((it) => chargeSource(it, turn.style)),
      input.matching,
      turn,
    );
  },
});

export const listInvoices: ToolSpec = readTool({
  name: "list_invoices",
  description: "Lists the customer's invoices, latest first.",
  needsCustomer: true,
  parameters: z.object({ matching }),
  async run(input, turn) {
    const invoices = latestFirst((await turn.account()).invoices, (invoice) => invoice.createdAt);
    return listing(
      invoices.map((it) => invoiceSource(it, turn.style)),
      input.matching,
      turn,
    );
  },
});

export const listSubscriptions: ToolSpec = readTool({
  name: "list_subscriptions",
  description: "Lists the customer's subscriptions.",
  needsCustomer: true,
  parameters: z.object({}),
  async run(_input, turn) {
    return listing(
      (await turn.account()).subscriptions.map((it) => subscriptionSource(it, turn.style)),
      null,
      turn,
    );
  },
});

export const findDuplicateCharges: ToolSpec = readTool({
  name: "find_duplicate_charges",
  description: "Lists the charges that paid a bill a second time, and are not refunded yet.",
  needsCustomer: "orders",
  parameters: z.object({}),
  async run(_input, turn) {
    const duplicates = findDuplicates(await turn.account(), await turn.offers());
    return listing(
      duplicates.map((it) => chargeSource(it, turn.style)),
      null,
      turn,
    );
  },
});

export const listRefunds: ToolSpec = readTool({
  name: "list_refunds",
  description: "Lists the customer's refunds. Only the status succeeded means that money was sent.",
  needsCustomer: "orders",
  parameters: z.object({}),
  async run(_input, turn) {
    const charges = latestFirst((await turn.account()).charges, (charge) => charge.createdAt);
    return {
      refunds: (await turn.offers())
        .filter((offer) => isRefund(offer) && wasAccepted(offer.status))
        .slice(0, PAGE)
        .map((offer) => offerSource(offer, describe(offer), turn.ticketId, turn.style)),
      refundedCharges: charges
        .filter((charge) => charge.refundedAmount > 0)
        .slice(0, PAGE)
        .map((it) => chargeSource(it, turn.style)),
    };
  },
});
