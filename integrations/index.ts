import { chatwoot } from "./chatwoot/index.ts";
import { email } from "./email/index.ts";
import type { Integration } from "./integration.ts";
import { shopFile } from "./shop-file/index.ts";
import { shopApi } from "./shop-http/index.ts";
import { shopify } from "./shopify/index.ts";
import { stripe } from "./stripe/index.ts";
import { webhook } from "./webhook/index.ts";

/** Every service. A name is stored with its deliveries, and is the path of its webhook. */
const LIST = { shopFile, shopApi, shopify, stripe, chatwoot, email, webhook };

export const INTEGRATIONS: Record<string, Integration> = LIST;

/** The options of those that are in use, by name. */
export type IntegrationOptions = {
  [Name in keyof typeof LIST]?: (typeof LIST)[Name] extends Integration<infer Options>
    ? Options
    : never;
};

export interface ConfiguredIntegration {
  name: string;
  integration: Integration;
  options: unknown;
}

/** Those that have options, in the order of the list. */
export function configured(given: Record<string, unknown>): ConfiguredIntegration[] {
  return Object.entries(INTEGRATIONS)
    .map(([name, integration]) => ({ name, integration, options: given[name] }))
    .filter(({ options }) => options !== undefined);
}
