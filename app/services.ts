import type { Shop } from "../domain/shop.ts";
import {
  type ConfiguredIntegration,
  configured,
  type IntegrationOptions,
} from "../integrations/index.ts";
import { isShop } from "../integrations/shops.ts";
import { DEMO_SHOP } from "./paths.ts";

export interface ServiceOptions {
  /**
   * The path of a shop file, the shop's own system, or a back end of your own. With no `stripe`
   * either, the default is the demo shop.
   */
  shop?: IntegrationOptions["shopFile" | "shopApi"] | Shop;
  /** Gives the charges, invoices and subscriptions, and pays refunds. `shop` then gives orders. */
  stripe?: IntegrationOptions["stripe"];
  /** The ways in which the desk reaches people outside its own chat. */
  channels?: Pick<IntegrationOptions, "chatwoot" | "email" | "webhook"> & {
    /** Where staff reach the desk, for links to the console. */
    publicUrl?: string;
  };
  /** Any service, by its name in the list of integrations. The options above win over it. */
  integrations?: IntegrationOptions;
}

export interface Services {
  integrations: ConfiguredIntegration[];
  /** The user's own back end. */
  own?: Shop;
  demo: boolean;
}

export function servicesOf({ shop, stripe, channels, integrations }: ServiceOptions): Services {
  const given: Record<string, unknown> = { ...integrations };
  for (const [name, options] of Object.entries({ ...channels, stripe })) {
    if (options) given[name] = options;
  }
  let own: Shop | undefined;
  if (typeof shop === "string") given.shopFile = shop;
  else if (shop && "account" in shop) own = shop;
  else if (shop) given.shopApi = shop;

  const shops = configured(given).filter(isShop);
  const demo = !own && shops.every(({ options }) => options === DEMO_SHOP);
  return { integrations: configured(demo ? { ...given, shopFile: DEMO_SHOP } : given), own, demo };
}
