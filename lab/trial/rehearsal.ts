import type { CustomActions, CustomResult } from "../../domain/back-end.ts";
import type { Clock } from "../../domain/clock.ts";
import type { ShopEffect } from "../checker/evidence.ts";

const DONE: CustomResult = { text: "This is a rehearsal, so nothing was carried out." };

/**
 * A shop's own actions in a sandbox. They quote as they really do, and their `perform` and `lookUp`
 * are never called. Each call to perform is written into `performed`, so that a second one shows.
 */
export function rehearse(
  { quoteAction }: CustomActions,
  performed: ShopEffect[],
  clock: Clock,
): CustomActions {
  return {
    quoteAction,
    async performAction({ action, terms, key, customerId }): Promise<CustomResult> {
      const at = clock.now().toISOString();
      performed.push({
        key,
        customerId,
        kind: action,
        targetId: JSON.stringify(terms),
        amount: 0,
        at,
      });
      return DONE;
    },
    lookUpAction: async ({ key }) => (performed.some((it) => it.key === key) ? DONE : undefined),
  };
}
