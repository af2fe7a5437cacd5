// The package's public names. Each is a promise to its users, so the list stays short.

import type { Router } from "express";
import type { Desk } from "./app/desk.ts";
import { labFor } from "./cli/lab.ts";
import { Feeds } from "./server/feeds.ts";
import { type Access, deskRoutes } from "./server/router.ts";
import { serve as listen, type ServeOptions as Options, type Server } from "./server/serve.ts";

export { defaultRoster } from "./agents/default-roster.ts";
export { addAgent, type Roster } from "./agents/roster.ts";
export {
  type ActionContext,
  type ActionDefinition,
  type ActionQuote,
  defineAction,
} from "./agents/tools/define-action.ts";
export { defineTool } from "./agents/tools/tool.ts";
export { createDesk, type Desk, type DeskOptions } from "./app/desk.ts";
export type { Address } from "./domain/address.ts";
export type { Ability, Change } from "./domain/change.ts";
export { DeskError } from "./domain/errors.ts";
export type { Product, Variant } from "./domain/product.ts";
export type {
  Account,
  Cancellation,
  ChangeWrite,
  Charge,
  Customer,
  Invoice,
  Order,
  OrderLine,
  OrderQuery,
  OrderStatus,
  PaymentMethod,
  Payout,
  RefundWrite,
  Shop,
  ShopWrite,
  Subscription,
} from "./domain/shop.ts";
export type { Answer, Caller } from "./domain/wire.ts";
export { connectMcp, type McpOptions } from "./integrations/mcp/connect.ts";

export type RouterOptions = Omit<Access, "lab">;
export type ServeOptions = Omit<Options, "lab">;

/** Serves the desk's pages and API on a port of their own. */
export function serve(desk: Desk, options: ServeOptions = {}): Promise<Server> {
  return listen(desk, { ...options, lab: labFor(desk) });
}

/**
 * The same, for your own Express app. It answers every request that reaches it, so mount it under a
 * path of its own, and before any body parser: webhooks are verified on their raw bytes.
 */
export function deskRouter(desk: Desk, options: RouterOptions = {}): Router {
  const feeds = new Feeds();
  desk.closing.addEventListener("abort", () => feeds.endAll());
  return deskRoutes(desk, { ...options, lab: labFor(desk) }, feeds);
}
