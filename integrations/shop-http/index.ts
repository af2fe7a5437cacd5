import { baseUrl, bearer } from "../../domain/variables.ts";
import { defineIntegration } from "../integration.ts";
import { checkHttpShop } from "./check.ts";
import { createHttpShop } from "./http-shop.ts";

/** The shop's own system, over the contract in docs/shop-contract.yaml. */
export interface ShopApi {
  url: string;
  token: string;
}

export const shopApi = defineIntegration({
  variables: { SHOP_URL: baseUrl("https://shop.example.com/desk"), SHOP_TOKEN: bearer },
  needs: ["SHOP_URL", "SHOP_TOKEN"],
  fromVariables: ({ SHOP_URL: url, SHOP_TOKEN: token }): ShopApi => ({ url, token }),
  title: ({ url }) => url,

  check: (api, { timeoutMs, ordersOnly, customerId }) =>
    checkHttpShop({ ...api, timeoutMs, ordersOnly, customerId }),

  orders(api, { timeoutMs }) {
    const shop = createHttpShop({ ...api, timeoutMs });
    return () => shop;
  },
});
