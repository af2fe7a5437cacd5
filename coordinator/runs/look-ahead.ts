import { findDuplicates } from "../../actions/rules/payments.ts";
import { findDuplicateCharges, listOrders } from "../../agents/tools/look-ups.ts";
import { offerAddressChange } from "../../agents/tools/offers.ts";
import { singular } from "../../domain/lexicon.ts";
import type { Reference } from "../../domain/reference.ts";
import type { Order } from "../../domain/shop.ts";
import { shopCustomerOf } from "../../domain/ticket.ts";
import { type OrderSource, orderSource, profileSource } from "../../filters/order-source.ts";
import { chargeSource } from "../../filters/source.ts";
import type { LookedUp } from "../../filters/view.ts";
import type { Turn } from "../turn/turn.ts";

const MOST_ORDERS = 5;
const MOST_LINES = 12;
const MOST_DUPLICATES = 3;

/** The look-ups that the commonest requests begin with, which saves each of them a model call. */
export async function lookAhead(
  { agents, records, message, log }: Turn,
  agent: string,
  known: Reference[],
): Promise<LookedUp> {
  const { tools = [] } = agents.team.get(agent)?.spec ?? {};
  const found: LookedUp = {};
  if (!shopCustomerOf(log.ticket)) return found;
  if (tools.includes(offerAddressChange)) {
    found.customer = profileSource(await records.account(), records.style);
  }
  if (tools.includes(listOrders)) {
    const account = await records.account();
    const all = account.orders.filter(({ id }) => !known.includes(`order:${id}`));
    const shown = likeliest(all, message.text);
    found.orders = shown.map((order) => inBrief(orderSource(order, account, records.style)));
    found.moreOrders = all.length - shown.length;
  }
  if (tools.includes(findDuplicateCharges)) {
    const duplicates = findDuplicates(await records.account(), await records.offers());
    if (duplicates.length <= MOST_DUPLICATES) {
      found.duplicateCharges = duplicates.map((charge) => chargeSource(charge, records.style));
    }
  }
  return found;
}

/** Orders that hold something the message names, then those still to come, then the latest. */
function likeliest(orders: Order[], text: string): Order[] {
  const said = new Set(stemsOf(text));
  const rankOf = ({ items, status }: Order): number =>
    2 * Number(items.some(({ name }) => stemsOf(name).some((stem) => said.has(stem)))) +
    Number(status === "placed" || status === "shipped");
  let lines = 0;
  return orders
    .map((order) => ({ order, rank: rankOf(order) }))
    .sort((a, b) => b.rank - a.rank || Date.parse(b.order.placedAt) - Date.parse(a.order.placedAt))
    .slice(0, MOST_ORDERS)
    .map(({ order }) => order)
    .filter(({ items }) => {
      lines += items.length;
      return lines <= MOST_LINES;
    });
}

function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(singular);
}

function inBrief(order: OrderSource): OrderSource {
  return order.status === "delivered"
    ? { ...order, shippedOn: undefined, expectedOn: undefined }
    : order;
}
