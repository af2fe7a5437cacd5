import type { Shop } from "../../domain/shop.ts";

export const SHOP_FAULTS = ["down", "hang", "nonsense", "lost_response", "lost_request"] as const;

/**
 * `down`, `hang` and `nonsense` affect every call until the shop is mended. `lost_response` lets the
 * next write happen and then fails it, and `lost_request` fails it before it happens.
 */
export type ShopFault = (typeof SHOP_FAULTS)[number];

export interface ShopCondition {
  fault?: ShopFault;
}

/** Sends each of a shop's calls through `around`. */
export function interceptShop(
  shop: Shop,
  around: <T>(call: () => Promise<T>, writes: boolean) => Promise<T>,
): Shop {
  return {
    account: (id) => around(() => shop.account(id), false),
    findRefund: (write) => around(() => shop.findRefund(write), false),
    refund: (write) => around(() => shop.refund(write), true),
    cancelOrder: (write) => around(() => shop.cancelOrder(write), true),
    cancelSubscription: (write) => around(() => shop.cancelSubscription(write), true),
  };
}

export function faultyShop(shop: Shop, condition: ShopCondition): Shop {
  return interceptShop(shop, async <T>(call: () => Promise<T>, writes: boolean): Promise<T> => {
    const { fault } = condition;
    if (fault === "hang") return new Promise(() => {});
    if (fault === "nonsense") return "<html>502 Bad Gateway</html>" as T;
    if (fault === "down") throw new Error("connect ECONNREFUSED");
    if (!fault || !writes) return call();
    condition.fault = undefined;
    if (fault === "lost_response") await call();
    throw new Error("socket hang up");
  });
}
