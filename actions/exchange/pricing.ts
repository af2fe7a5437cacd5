import type { ItemRequest, Swap } from "../../domain/change.ts";
import { withOptions } from "../../domain/labels.ts";
import { smallestRefund, sum } from "../../domain/money.ts";
import type { HoldingTerms, Method } from "../../domain/offer.ts";
import { type PaidLine, paidLines } from "../../domain/order.ts";
import type { Product, Variant } from "../../domain/product.ts";
import { nameOf } from "../../domain/shop.ts";
import { type Quote, type QuoteContext, redirect, refuse, unclear } from "../action.ts";
import { balanceOf } from "../rules/balance.ts";
import { findGoods, type Goods, outOfStock } from "../rules/goods.ts";
import {
  findMethod,
  methodOf,
  NO_SUCH_METHOD,
  originalMethod,
  unlessCovered,
} from "../rules/methods.ts";
import { daysSinceDelivery, finalSaleAmong } from "../rules/returns.ts";

type Wanted = ItemRequest & { variantId: string };

export interface ExchangeRequest {
  ref: string;
  items: Wanted[];
  paymentMethodId: string | null;
}

export interface ExchangeTerms extends HoldingTerms {
  kind: "exchange";
  /** Delivered goods are exchanged. Those that have not shipped are changed in their order. */
  basis: "exchange" | "item_change";
  orderId: string;
  swaps: (Swap & { from: string; to: string; fromVariantId?: string })[];
  method: Method;
  /** The difference goes back to another method than the one that paid. */
  elsewhere?: true;
}

type Priced<T> = { kind: "priced"; priced: T } | Quote<never>;

export async function priceExchange(
  request: ExchangeRequest,
  context: QuoteContext,
): Promise<Priced<ExchangeTerms>> {
  const goods = findGoods("Exchange", request, context);
  if (goods.kind !== "goods") return goods;
  const barred = unlessAllowed(goods, context);
  if (barred) return barred;
  const found = await swapsOf(goods, context);
  if (found.kind !== "priced") return found;

  const { account, offers } = context;
  const { order, charge, terms } = goods;
  const named = request.paymentMethodId?.replace(/^original$/, "") || charge.paymentMethodId;
  const chosen = findMethod(account, named);
  if (!chosen && named !== charge.paymentMethodId) return NO_SUCH_METHOD;
  const method = chosen ? methodOf(account, chosen) : originalMethod(account, charge);

  const swaps = found.priced;
  const difference = sum(swaps, (swap) => swap.difference);
  const amount = Math.max(0, -difference);
  if (balanceOf(charge, offers) < Math.max(1, amount)) return goods.toPerson("amount_mismatch");
  if (difference > 0 && !chosen) return goods.toPerson("unsupported");
  const uncovered = difference > 0 && unlessCovered(method, difference, order.currency, context);
  if (uncovered) return uncovered;

  const elsewhere = (amount > 0 && method.id !== charge.paymentMethodId) || undefined;
  const money = { amount, due: difference > 0 ? difference : undefined, method, elsewhere };
  const own =
    order.status === "delivered"
      ? ({ basis: "exchange", sendBack: true, cost: sum(terms.lines, (it) => it.amount) } as const)
      : ({ basis: "item_change", rewrites: true } as const);
  return { kind: "priced", priced: { kind: "exchange", ...terms, ...money, ...own, swaps } };
}

function unlessAllowed(
  { order, terms }: Goods<Wanted>,
  { policy, now }: QuoteContext,
): Quote<never> | undefined {
  const delivered = order.status === "delivered";
  if (policy.actions[delivered ? "exchange" : "item_change"] === "off") return refuse("actionOff");
  if (order.status === "shipped") return refuse("alreadyShipped", { order: nameOf(order) });
  if (!delivered) return undefined;
  const final = finalSaleAmong(terms.lines, order, policy).map(({ name }) => name);
  if (final.length > 0) return refuse("finalSale", { items: final.join(", ") });
  const days = policy.exchanges.windowDays ?? policy.refunds.windowDays;
  const late = daysSinceDelivery(order, now) > days;
  return late ? refuse("exchangeWindowClosed", { order: nameOf(order), days }) : undefined;
}

async function swapsOf(
  goods: Goods<Wanted>,
  { backEnd }: QuoteContext,
): Promise<Priced<ExchangeTerms["swaps"]>> {
  const { order, items } = goods;
  const pairs = paidLines(order).flatMap((line) =>
    items.filter(({ itemId }) => itemId === line.id).map((item) => ({ ...item, line })),
  );
  if (pairs.some(({ line }) => line.staffOnly || (!line.productId && !line.variantId)))
    return goods.toPerson("unsupported");
  const ids = pairs.flatMap(({ variantId, line }) => [variantId, line.variantId ?? variantId]);
  const products = await backEnd.findVariants([...new Set(ids)]);

  const swaps: ExchangeTerms["swaps"] = [];
  for (const { line, itemId, variantId, quantity } of pairs) {
    const product = productOf(variantId, products);
    const variant = product?.variants.find(({ id }) => id === variantId);
    if (!variant) return unclear("A variantId names no variant. Take it from search_products.");
    if (product?.id !== (line.productId ?? productOf(line.variantId, products)?.id)) {
      return redirect("sameProductOnly", { items: line.name });
    }
    if (order.status === "placed" && variantId === line.variantId) {
      return unclear("The order already has that variant. Leave that item out, or choose another.");
    }
    if (variant.currency !== order.currency) return goods.toPerson("unsupported");
    swaps.push({
      ...{ itemId, variantId, quantity, options: variant.options, unitAmount: variant.amount },
      difference: differenceOf(line, variant, quantity),
      from: withOptions(line.name, line.options),
      to: withOptions(line.name, variant.options),
      fromVariantId: line.variantId,
    });
  }
  const short = outOfStock(
    swaps,
    products.flatMap(({ variants }) => variants),
  );
  return short ? redirect("outOfStock", { items: short.to }) : { kind: "priced", priced: swaps };
}

function productOf(variantId: string | undefined, products: Product[]): Product | undefined {
  return products.find(({ variants }) => variants.some(({ id }) => id === variantId));
}

/**
 * The difference in list price, with the line's discount and tax, so that no more goes back than was
 * paid. A discount does not cheapen an upgrade: a free gift could otherwise become anything.
 */
function differenceOf(line: PaidLine, { amount, currency }: Variant, quantity: number): number {
  const listed = (amount - line.unitAmount) * quantity;
  const rate = line.paidAmount / (line.unitAmount * line.quantity || Number.POSITIVE_INFINITY);
  const step = smallestRefund(currency);
  const exact = listed * (listed > 0 ? Math.max(1, rate) : rate);
  return Math.trunc(Number(exact.toFixed(4)) / step) * step || 0;
}
