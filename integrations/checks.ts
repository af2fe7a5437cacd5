import { systemClock } from "../domain/clock.ts";
import type { ShopBook } from "../store/shop-book.ts";
import { configured, INTEGRATIONS, type IntegrationOptions } from "./index.ts";
import type { CheckContext, Verdict } from "./integration.ts";

export type Checks = Record<string, () => Verdict | Promise<Verdict>>;

const NO_BOOK: ShopBook = {
  entries: async () => [],
  write: () => Promise.reject(new Error("The doctor changes nothing.")),
};

/** The integrations' rows in `doctor`. The sources of orders share the row `shop`. */
export function integrationChecks(
  given: IntegrationOptions,
  { timeoutMs, customerId }: Pick<CheckContext, "timeoutMs" | "customerId">,
): Checks {
  const inUse = configured(given);
  const source = inUse.find(({ integration }) => integration.orders);
  const payer = inUse.find(({ integration }) => integration.payments);
  const shared = { timeoutMs, ordersOnly: payer !== undefined };
  const context: CheckContext = {
    ...shared,
    customerId,
    async orders() {
      const open = source?.integration.orders?.(source.options, { ...shared, clock: systemClock });
      return (await open)?.(NO_BOOK);
    },
  };

  const checks: Checks = {
    shop() {
      if (source) return source.integration.check(source.options, context);
      if (!payer) return skipped("It is the demo.");
      return skipped(`${payer.integration.title(payer.options)} is alone, with no orders.`);
    },
  };
  for (const [name, integration] of Object.entries(INTEGRATIONS)) {
    if (integration.orders) continue;
    const used = inUse.find((it) => it.name === name);
    checks[integration.checkName ?? name] = () =>
      used
        ? integration.check(used.options, context)
        : skipped(`${integration.needs[0]} is not set.`);
  }
  return checks;
}

function skipped(message: string): Verdict {
  return { status: "skipped", message };
}
