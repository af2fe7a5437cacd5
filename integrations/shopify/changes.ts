import type { ChangeWrite, Payout } from "../../domain/shop.ts";
import { hasOrderAddress, setOrderAddress } from "./addresses.ts";
import type { Api } from "./client.ts";
import { editOrder, hasEdit } from "./edits.ts";
import type { ShopifyOrder } from "./order-query.ts";
import { isLive, openReturn, returnUnder } from "./returns.ts";
import { findSwap, makeSwap } from "./swaps.ts";
import { FAILED, SUCCEEDED } from "./values.ts";

export function payoutOf(made: boolean): Payout {
  return made ? SUCCEEDED : FAILED;
}

export async function changeOrder(
  api: Api,
  order: ShopifyOrder,
  write: ChangeWrite,
): Promise<Payout> {
  const { key, change } = write;
  if ("difference" in change) return makeSwap(api, order, { ...write, change });
  const earlier = await findOrderChange(api, order, write);
  if (earlier) return earlier;
  switch (change.kind) {
    case "order_address":
      return payoutOf(await setOrderAddress(api, order, key, change.address));
    case "item_cancellation":
      return payoutOf(await editOrder(api, order, { key, items: change.items }));
    case "return":
      return payoutOf(await openReturn(api, order, { key, items: change.items }));
    default:
      return FAILED;
  }
}

export async function findOrderChange(
  api: Api,
  order: ShopifyOrder,
  write: ChangeWrite,
): Promise<Payout | undefined> {
  const { key, change } = write;
  if ("difference" in change) return findSwap(api, order, { ...write, change });
  if (change.kind === "return") {
    const own = returnUnder(order, key);
    return own && payoutOf(isLive(own));
  }
  const made =
    (change.kind === "order_address" && hasOrderAddress(order, key)) ||
    (change.kind === "item_cancellation" && hasEdit(order, key));
  return made ? SUCCEEDED : undefined;
}
