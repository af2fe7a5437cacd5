import { type BackEnd, backEndFrom, callOn, isWrite } from "../../domain/back-end.ts";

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
  shop: BackEnd,
  around: <T>(call: () => Promise<T>, writes: boolean) => Promise<T>,
): BackEnd {
  return backEndFrom((call, input) => around(() => callOn(shop, call, input), isWrite(call)));
}

export function faultyShop(shop: BackEnd, condition: ShopCondition): BackEnd {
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
