import type { Address } from "../domain/address.ts";
import { groupBy } from "../domain/group-by.ts";
import { isLate, orderTotal } from "../domain/order.ts";
import type { Options } from "../domain/product.ts";
import type { Reference } from "../domain/reference.ts";
import type { Account, Charge, Order, OrderStatus, PaymentMethod } from "../domain/shop.ts";
import { day, money, price, type Style } from "./style.ts";

const MOST_METHODS = 12;

export interface StatusSource {
  ref: Reference;
  /** What the customer calls it. */
  name?: string;
  status: Order["status"];
  placedOn: string;
  shippedOn?: string;
  expectedOn?: string;
  late?: true;
  deliveredOn?: string;
  trackingNumber?: string;
  trackingUrl?: string;
}

export interface LineSource {
  itemId: string;
  name: string;
  options?: Options;
  variantId?: string;
  quantity: number;
  cancelled?: number;
  unitPrice: string;
  paid?: string;
  finalSale?: true;
}

export interface OrderSource extends StatusSource {
  kind: "order";
  items: LineSource[];
  shipping?: string;
  discount?: string;
  tax?: string;
  /** Left out if it is just the one item's price. */
  total?: string;
  /** The id of one of the customer's payment methods. */
  paidWith?: string;
  address?: Address;
  replaces?: Reference;
  returns?: Order["returns"];
}

/** Their name and e-mail address are of no use to an agent, and are left out. */
export interface ProfileSource {
  defaultAddress?: Address;
  paymentMethods?: (Pick<PaymentMethod, "id" | "kind" | "label"> & { balance?: string })[];
}

export function statusSource(order: OrderStatus, style: Style): StatusSource {
  return {
    ref: `order:${order.id}`,
    name: order.name,
    status: order.status,
    placedOn: day(order.placedAt, style),
    shippedOn: order.shippedAt && day(order.shippedAt, style),
    expectedOn: order.expectedAt && day(order.expectedAt, style),
    late: isLate(order, style.now) || undefined,
    deliveredOn: order.deliveredAt && day(order.deliveredAt, style),
    trackingNumber: order.trackingNumber,
    trackingUrl: order.trackingUrl,
  };
}

export function orderSource(order: Order, account: Account, style: Style): OrderSource {
  const { currency, items } = order;
  const total = orderTotal(order);
  return {
    kind: "order",
    ...statusSource(order, style),
    items: items.map((line) => ({
      itemId: line.id,
      name: line.name,
      options: line.options,
      variantId: line.variantId === line.id ? undefined : line.variantId,
      quantity: line.quantity,
      cancelled: line.cancelledQuantity || undefined,
      unitPrice: money(line.unitAmount, currency, style),
      paid:
        line.paidAmount === line.unitAmount ? undefined : price(line.paidAmount, currency, style),
      finalSale: line.finalSale || undefined,
    })),
    shipping: price(order.shippingAmount, currency, style),
    discount: price(order.discountAmount, currency, style),
    tax: price(order.taxAmount, currency, style),
    total: total === items[0]?.unitAmount ? undefined : money(total, currency, style),
    paidWith: paidWith(order, account),
    address: order.shippingAddress,
    replaces: order.replaces ? `order:${order.replaces}` : undefined,
    returns: order.returns,
  };
}

export function profileSource(
  { customer, orders }: Account,
  style: Style,
): ProfileSource | undefined {
  const { address, paymentMethods } = customer ?? {};
  if (!address && !paymentMethods) return undefined;
  return {
    defaultAddress: address,
    paymentMethods: paymentMethods?.slice(0, MOST_METHODS).map((method) => {
      const { id, kind, label, balance, currency = orders[0]?.currency } = method;
      return {
        id,
        kind,
        label,
        balance: balance !== undefined && currency ? money(balance, currency, style) : undefined,
      };
    }),
  };
}

const chargesByOrder = new WeakMap<Account, (orderId: string) => Charge[]>();

/** After a change of method, the charge that was not given back is the one that pays. */
function paidWith({ id }: Order, account: Account): string | undefined {
  const chargesOf =
    chargesByOrder.get(account) ?? groupBy(account.charges, ({ orderId }) => [orderId]);
  chargesByOrder.set(account, chargesOf);
  const paid = chargesOf(id).filter(({ status }) => status === "succeeded");
  return (paid.find((it) => it.refundedAmount < it.amount) ?? paid[0])?.paymentMethodId;
}
