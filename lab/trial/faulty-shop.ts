import { type BackEnd, backEndFrom, callOn, isWrite } from "../../domain/back-end.ts";

export const SHOP_FAULTS = [
  "down",
  "hang",
  "nonsense",
  "lost_response",
  "lost_request",
  "late_write",
] as const;

/**
 * `down`, `hang` and `nonsense` affect every call until the shop is mended. The others affect the next
 * write: `lost_response` lets it happen and then fails it, and `lost_request` fails it before it
 * happens. `late_write` fails it, and every repeat of it, and carries it out once the shop is mended.
 */
export type ShopFault = (typeof SHOP_FAULTS)[number];

/** Sends each of a shop's calls through `around`. `key` is set on writes. */
export function interceptShop(
  shop: BackEnd,
  around: <T>(call: () => Promise<T>, key?: string) => Promise<T>,
): BackEnd {
  return backEndFrom((call, input) =>
    around(
      () => callOn(shop, call, input),
      isWrite(call) ? (input as { key: string }).key : undefined,
    ),
  );
}

export interface FaultyShop {
  shop: BackEnd;
  fail(fault: ShopFault): void;
  mend(): Promise<void>;
}

export function faultyShop(real: BackEnd): FaultyShop {
  let fault: ShopFault | undefined;
  const late = new Map<string, () => Promise<unknown>>();

  async function around<T>(call: () => Promise<T>, key?: string): Promise<T> {
    if (fault === "hang") return new Promise(() => {});
    if (fault === "nonsense") return "<html>502 Bad Gateway</html>" as T;
    if (fault === "down") throw new Error("connect ECONNREFUSED");
    if (key !== undefined && late.has(key)) throw new Error("500 Internal Server Error");
    if (!fault || key === undefined) return call();
    const struck = fault;
    fault = undefined;
    if (struck === "lost_response") await call();
    if (struck === "late_write") late.set(key, call);
    throw new Error("socket hang up");
  }

  return {
    shop: interceptShop(real, around),
    fail(next): void {
      fault = next;
    },
    async mend(): Promise<void> {
      fault = undefined;
      for (const [key, write] of late) {
        await write();
        late.delete(key);
      }
    },
  };
}
