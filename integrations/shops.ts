import { SetupError } from "../domain/errors.ts";
import type { Shop } from "../domain/shop.ts";
import type { ConfiguredIntegration } from "./index.ts";
import type { OpenShop, ShopContext } from "./integration.ts";

export function isShop({ integration }: ConfiguredIntegration): boolean {
  return Boolean(integration.orders ?? integration.payments);
}

/** Joins the source of orders, which may be the user's `own`, to whatever has the payments. */
export async function prepareShop(
  integrations: ConfiguredIntegration[],
  { own, ...shared }: Omit<ShopContext, "ordersOnly"> & { own?: Shop },
): Promise<OpenShop> {
  const [source, second] = integrations.filter(({ integration }) => integration.orders);
  if (source && (second ?? own)) {
    const both = `${source.name} and ${second?.name ?? "shop"}`;
    throw new SetupError(`The options give both ${both}, and orders have one source.`);
  }
  const payer = integrations.find(({ integration }) => integration.payments);
  const context = { ...shared, ordersOnly: payer !== undefined };
  const pay = await payer?.integration.payments?.(payer.options, context);
  const orders = own ? () => own : await source?.integration.orders?.(source.options, context);
  if (pay) return (book) => pay(orders?.(book));
  if (!orders) throw new SetupError("The options give no shop.");
  return orders;
}
