import { share, sum } from "../../../domain/money.ts";
import type { Order } from "../../../domain/shop.ts";
import type { Row } from "./rows.ts";

export interface Listed {
  row: Row;
  /** Its price times its quantity. */
  amount: number;
}

type Amounts = Pick<Order, "shippingAmount" | "discountAmount" | "taxAmount"> & {
  /** For each line. */
  paid: number[];
};

/**
 * What was paid for each line and for shipping. The export does not say whether prices include tax, or
 * whether a discount was on shipping, so the reading that comes to `Total` is taken. If none does, as
 * after an edit of the order, the amounts stay apart, and a refund of it goes to a person.
 */
export function amountsOf(order: Row, lines: Listed[], currency: string): Amounts {
  const amount = (column: string, row = order): number => row.amount(column, currency) ?? 0;
  const list = sum(lines, (line) => line.amount);
  const net = lines.map((line) => Math.max(0, line.amount - amount("Lineitem discount", line.row)));
  const afterOwn = sum(net, (it) => it);
  const discount = amount("Discount Amount");

  const subtotal = order.amount("Subtotal", currency) ?? -1;
  const isExplained = subtotal >= Math.max(0, afterOwn - discount) && subtotal <= afterOwn;
  const goods = isExplained ? subtotal : Math.max(0, Math.min(afterOwn, list - discount));
  const listedShipping = amount("Shipping");
  const offShipping = Math.min(listedShipping, Math.max(0, discount - (list - goods)));
  const asListed = { shipping: listedShipping, tax: amount("Taxes") };
  const { shipping, tax } =
    [listedShipping - offShipping, listedShipping]
      .flatMap((shipping) => [asListed.tax, 0].map((tax) => ({ shipping, tax })))
      .find((it) => goods + it.shipping + it.tax === amount("Total")) ?? asListed;

  const discounted = spread(goods, net);
  const taxed = discounted.map((it, index) =>
    /^(false|no|0)$/.test(lines[index]?.row.word("Lineitem taxable") ?? "") ? 0 : it,
  );
  // With nothing taxable among the goods, the tax was on shipping.
  const onGoods = taxed.some(Boolean) ? tax : 0;
  const taxes = spread(onGoods, taxed);
  return {
    paid: discounted.map((it, index) => it + (taxes[index] ?? 0)),
    shippingAmount: shipping + tax - onGoods,
    discountAmount: list - goods,
    taxAmount: onGoods,
  };
}

function spread(total: number, weights: number[]): number[] {
  const whole = sum(weights, (it) => it);
  let reached = 0;
  return weights.map((weight) => {
    reached += weight;
    return share(total, reached - weight, reached, whole);
  });
}
