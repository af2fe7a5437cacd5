export { checkHttpShop, type HttpShopCheck } from "./check.ts";
export type { HttpShopOptions } from "./client.ts";
export { createHttpShop } from "./http-shop.ts";
